import { isLevel } from 'gridwise';
import {
  tellResult,
  namesWithDeparted,
  tellStall,
  tellTurn,
  tellWordEnding,
} from 'gridwise/internal';
import {
  describeList,
  scoreSheet,
  type SheetLine,
  type WordGame,
  type WordMove,
  type WordPosition,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { entryOf } from '../app/catalog.js';
import { Time, useClock } from '../app/clock.js';
import { rematchLink, stepsOf, useComputer, useHint, type Sitting } from '../app/matches.js';
import { namesOf } from '../app/players.js';
import { changePreferences, readPreferences } from '../app/preferences.js';
import { linkTo } from '../app/route.js';
import { copyLink } from '../app/share.js';
import { Resign } from '../ui/Dialog.js';
import { Action, Switch } from '../ui/fields.js';
import { Later } from '../ui/Later.js';
import { Heading, TaskState } from '../ui/messages.js';
import { Rules } from '../ui/Picture.js';
import { Glance, Status } from '../ui/Status.js';
import { positionLink } from './board-draft.js';
import { Challenge } from './Challenge.js';
import type { Coach } from './coach.js';
import { Downloads } from './Downloads.js';
import { tilesOf } from './looks.js';
import { LookUp } from './LookUp.js';
import { openStudy } from './reviewed.js';
import { choiceOf } from './rulesets.js';
import { Announcement, Hint, Scores, ScoreSheet, Unseen } from './sheet.js';
import { WordStage } from './WordStage.js';

interface Props extends Sitting<WordPosition, WordMove> {
  game: WordGame;
  /** A remote game can do without, since its server checks the words. */
  coach: Coach | undefined;
}

/** Hides a rack. The keyboard goes just before the button, so that a second Enter shows nothing. */
function Cover({ name, onReveal }: { name: string; onReveal: () => void }): VNode {
  const cover = useRef<HTMLDivElement>(null);
  useEffect(() => cover.current?.focus({ preventScroll: true }), []);
  return (
    <div class="rack cover" ref={cover} tabIndex={-1}>
      <button class="primary" onClick={onReveal}>
        Show the rack of {name}
      </button>
    </div>
  );
}

const isRuling = ({ kind }: SheetLine): boolean =>
  kind === 'withdrawal' || kind === 'challenge-bonus' || kind === 'lost-turn';

/** The lines of the last round, and of a challenge just before it with the play that it doubted. */
function lastRound(sheet: readonly SheetLine[], seats: number): readonly SheetLine[] {
  const turns = sheet.flatMap(({ move }, index) => (move ? index : []));
  const first = turns.slice(1 - seats).at(0) ?? 0;
  const isAfterChallenge = sheet.slice(Math.max(0, first - 1), first + 1).some(isRuling);
  return sheet.slice(isAfterChallenge ? turns.findLast((index) => index < first) : first);
}

function Footer({ coach, rules }: { coach: Coach | undefined; rules: string }): VNode {
  const entry = entryOf('words');
  return (
    <>
      {coach && <LookUp coach={coach} />}
      {entry && <Rules entry={entry} class="card" />}
      {coach && (
        <p class="aside">
          Words: {describeList(coach.list)}. <a href={linkTo('best', { rules })}>Choose a list</a>
        </p>
      )}
    </>
  );
}

export function WordTable({ game, match, setMatch, slot, coach, remote }: Props): VNode {
  const [allowOffensive, setAllowOffensive] = useState(
    () => readPreferences().allowOffensive ?? false,
  );
  const { position, players, history, seed, outcome } = match;
  const { turn, scores } = position;
  const lastPlay = game.challenge === 'void' ? undefined : position.lastPlay;
  const names = remote?.names ?? namesOf(players);
  const player = players[turn];
  const people = remote
    ? [remote.seat]
    : players.flatMap((each, seat) => (isLevel(each) ? [] : seat));
  // With several people at one screen, a rack shows from when its owner asks until the turn is over.
  const [revealed, setRevealed] = useState<WordPosition>();
  const last = history.at(-1);
  const isSameTurn = last?.move.kind === 'challenge' && last.seat === turn;
  const isRevealed = revealed === position || (isSameTurn && revealed === last.position);
  useLayoutEffect(() => setRevealed(isRevealed ? position : undefined), [position]);
  const viewer = people.length === 1 ? people[0] : isRevealed ? turn : -1;
  const isCovered = !remote && !outcome && !isLevel(player) && viewer < 0;
  const canMove = !outcome && viewer === turn && !remote?.isSending;
  const resigner = remote?.seat ?? (isLevel(player) ? -1 : turn);
  const view = useMemo(() => game.view(position, viewer), [position, viewer]);
  const ownTiming = useClock(match, setMatch, isCovered || remote !== undefined);
  const timing = remote?.timing ?? ownTiming;
  const latest = useRef(timing);
  latest.current = timing;
  // Against a friend the list only checks a play.
  const helper = remote ? undefined : coach;

  const reply = useComputer(match, timing.play, (signal) => {
    if (!helper || !isLevel(player)) return undefined;
    const seen = game.view(position, turn);
    return player === 'master'
      ? helper.search<WordMove>(signal, (api, id) => api.master(id, seen, seed, allowOffensive))
      : helper.ask<WordMove>((api) => api.choose(seen, player, seed, allowOffensive), signal);
  });
  const hint = useHint(view, (signal) =>
    helper?.search(signal, (api, id) =>
      api.hint(id, view, allowOffensive).then((best) => best.at(0)),
    ),
  );
  async function challenge(asked: WordMove): Promise<void> {
    const move = await helper?.ask<WordMove>((api) => api.challenge(view, asked));
    if (latest.current.now().position === position) await latest.current.play(move ?? asked);
  }
  const { back, on } = stepsOf(match);
  const sheet = useMemo(() => scoreSheet(match), [position]);
  const round = lastRound(sheet, players.length);
  const recent = round.map((line, index) => <Announcement key={index} line={line} names={names} />);
  const headline =
    remote?.trouble ?? (outcome ? tellResult(outcome.winner, names) : tellTurn(names[turn]));
  const warning = tellStall(game.ruleset, position);
  const rules = choiceOf(game.ruleset);
  // These are drawn once, and not again for each answer from the worker.
  const records = useMemo(
    () => (
      <>
        <ScoreSheet names={names} sheet={sheet} />
        {!outcome && <Unseen view={view} />}
      </>
    ),
    [view],
  );
  const footer = useMemo(() => <Footer coach={helper} rules={rules} />, [helper]);

  return (
    <div class="table wide">
      <Heading>Words</Heading>
      <Glance>
        {players.length === 2 && `${scores.join(' – ')} · `}
        {headline} {!outcome && <Time timing={timing} seat={turn} />}
      </Glance>
      <WordStage
        game={game}
        coach={game.challenge === 'void' ? coach : undefined}
        slot={slot}
        view={view}
        seat={outcome ? -1 : viewer}
        last={tilesOf(last?.move)}
        hinted={tilesOf(hint.value?.move)}
        onMove={canMove && !lastPlay?.endsGame ? timing.play : undefined}
        caption={
          <>
            {!outcome && round.some(({ kind }) => kind !== 'play') && (
              <p class="news" aria-hidden="true">
                {recent}
              </p>
            )}
            <p class={outcome ? '' : 'warning'}>
              {outcome ? tellWordEnding(match, names) : warning}
            </p>
          </>
        }
      >
        {isCovered && (
          <Cover name={names[turn]} key={history.length} onReveal={() => setRevealed(position)} />
        )}
        {canMove && (lastPlay ?? people.length > 1) && (
          <div class="actions spread">
            {lastPlay && (
              <Challenge
                key={history.length}
                game={game}
                view={view}
                onChallenge={(move) => void challenge(move)}
              />
            )}
            {lastPlay?.endsGame && (
              <button class="primary" onClick={() => void timing.play({ kind: 'pass' })}>
                Accept it, and end the game
              </button>
            )}
            {people.length > 1 && (
              <button
                onClick={() => {
                  setMatch(timing.now());
                  setRevealed(undefined);
                }}
              >
                Cover the rack
              </button>
            )}
          </div>
        )}
      </WordStage>
      <div class="panel">
        <section class="card" aria-label="Game">
          <Later startsDrawn>
            <Scores
              names={namesWithDeparted(position, names)}
              scores={scores}
              turn={outcome ? undefined : turn}
              timeOf={(seat) => <Time timing={timing} seat={seat} />}
            />
            <Status now={headline} recent={recent}>
              {hint.value && <Hint rating={hint.value} />}
            </Status>
          </Later>
          {reply.error && <TaskState task={reply} label="Thinking" />}
          <div class="actions spread">
            {outcome && (
              <button class="primary" onClick={() => openStudy(slot, match)}>
                Review
              </button>
            )}
            {!remote && (
              <>
                {!outcome && <Action onClick={canMove && hint.ask}>Hint</Action>}
                <Action onClick={back && (() => setMatch(back))}>Undo</Action>
                <Action onClick={on && (() => setMatch(on))}>Redo</Action>
              </>
            )}
            {!outcome && remote?.seat !== -1 && (
              <Resign
                name={names[resigner] ?? ''}
                onResign={
                  resigner < 0 || position.departed?.includes(resigner)
                    ? undefined
                    : () => timing.resign(resigner)
                }
              />
            )}
            {remote?.rematch ?? (
              <a
                class="button"
                href={rematchLink(match, { rules, challenge: game.setup.challenge })}
              >
                Rematch
              </a>
            )}
          </div>
          <TaskState task={hint} label="Looking for a hint" />
        </section>
        <Later>{records}</Later>
        {(outcome ?? !remote) && (
          <Downloads match={match}>
            <button class="quiet" onClick={() => void copyLink(positionLink(game, view))}>
              Copy link
            </button>
          </Downloads>
        )}
        {footer}
        {!remote && (
          <Switch
            label="Let hints and the computer use offensive words"
            isOn={allowOffensive}
            onChange={(isOn) => {
              setAllowOffensive(isOn);
              changePreferences({ allowOffensive: isOn });
            }}
          />
        )}
      </div>
    </div>
  );
}

import { isLevel } from 'gridwise';
import {
  movesOf,
  namesWithDeparted,
  remarkOn,
  tellResult,
  tellStall,
  tellTurn,
  tellWordEnding,
  wordHints,
} from 'gridwise/internal';
import {
  bagSize,
  describeList,
  scoreSheet,
  type SheetLine,
  type WordGame,
  type WordMove,
  type WordPosition,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { entryOf } from '../../boards/catalog.js';
import { tilesOf } from '../../boards/looks.js';
import { Rules } from '../../boards/Picture.js';
import { namesOf } from '../../boards/players.js';
import { Scores } from '../../boards/Scores.js';
import { WordStage } from '../../boards/WordStage.js';
import { Downloads } from '../../panels/Downloads.js';
import { HintButton } from '../../panels/HintButton.js';
import { LookUp, Meanings } from '../../panels/LookUp.js';
import { Announcement, ScoreSheet, Unseen } from '../../panels/sheet.js';
import { checkerOf, type Coach } from '../../services/coach.js';
import { draftKeeper } from '../../store/games.js';
import { choiceOf } from '../../store/rulesets.js';
import { settings, vocabularyOf } from '../../store/settings.js';
import { positionLink } from '../../store/word-games.js';
import { Arena } from '../../ui/Arena.js';
import { Action } from '../../ui/fields.js';
import { copyLink } from '../../ui/files.js';
import { Heading, TaskState } from '../../ui/messages.js';
import { linkTo } from '../../ui/route.js';
import { Status } from '../../ui/Status.js';
import { Challenge } from './Challenge.js';
import { Time, useClock } from './clock.js';
import { Cover, useViewer } from './Cover.js';
import { Ending, Resign } from './Ending.js';
import {
  CoachSwitch,
  HelpText,
  isAgainstComputer,
  SecondChance,
  useCoaching,
  useHint,
} from './help.js';
import { stepsOf, useComputer, useCues, type Sitting } from './sitting.js';

interface Props extends Sitting<WordPosition, WordMove> {
  game: WordGame;
  /** A remote game can do without, since its server checks the words. */
  coach: Coach | undefined;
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

const HINT_LABELS = ['Hint', 'Tiles?', 'Lay it'];

export function WordTable({ game, coach, ...sitting }: Props): VNode {
  const { id, match, setMatch, remote } = sitting;
  const chosen = settings.use();
  const { allowOffensive = false } = chosen;
  const { position, players, history, seed, outcome } = match;
  const { turn, scores } = position;
  const lastPlay = game.challenge === 'void' ? undefined : position.lastPlay;
  const names = remote?.names ?? namesOf(players);
  const player = players[turn];
  const people = remote
    ? [remote.seat]
    : players.flatMap((each, seat) => (isLevel(each) ? [] : seat));
  const own = people.length === 1 ? people[0] : -1;
  const [viewer, showRack] = useViewer(match, people);
  const isCovered = !remote && !outcome && !isLevel(player) && viewer < 0;
  const canMove = !outcome && viewer === turn && !remote?.isBlocked;
  const resigner = remote?.seat ?? (isLevel(player) ? -1 : turn);
  const view = useMemo(() => game.view(position, viewer), [position, viewer]);
  // Against a friend the list only checks a play, until the game is over.
  const helper = remote && !outcome ? undefined : coach;
  const sheet = useMemo(() => scoreSheet(match), [position]);

  const coaching = useCoaching(sitting, async (_, signal) => {
    const options = { turns: [movesOf(match).length], knows: vocabularyOf(chosen) };
    const review = await helper?.search(signal, (api, search) =>
      api.review(search, match.toJSON(), options),
    );
    const graded = review?.turns.at(-1);
    return graded?.seat === own ? remarkOn(graded) : undefined;
  });
  const ownTiming = useClock(match, setMatch, isCovered || remote !== undefined || coaching.isHeld);
  const timing = remote?.timing ?? ownTiming;
  const latest = useRef(timing);
  latest.current = timing;
  useCues(match, own);
  const reply = useComputer(
    match,
    timing.play,
    (signal) => {
      if (remote ?? !isLevel(player)) return undefined;
      const seen = game.view(position, turn);
      return player === 'master'
        ? helper?.search<WordMove>(signal, (api, search) =>
            api.master(search, seen, seed, allowOffensive),
          )
        : helper?.ask<WordMove>((api) => api.choose(seen, player, seed, allowOffensive), signal);
    },
    coaching.isHeld,
  );
  const hinting = useHint(
    view,
    (signal) =>
      helper?.search<WordMove>(signal, (api, search) =>
        api.hint(search, view, { knows: vocabularyOf(chosen) }),
      ),
    (move) => wordHints(game.ruleset, view.board, move),
  );
  function play(move: WordMove): unknown {
    coaching.watch();
    return timing.play(move);
  }
  async function challenge(asked: WordMove): Promise<void> {
    const move = await helper?.ask<WordMove>((api) => api.challenge(view, asked));
    if (latest.current.now().position === position) await latest.current.play(move ?? asked);
  }
  const { back, on } = stepsOf(match);
  const takeBack = back && (() => setMatch(back));
  const isOffered = coaching.remark?.isBad === true;
  const recent = lastRound(sheet, players.length).map((line, index) => (
    <Announcement key={index} line={line} names={names} />
  ));
  const headline =
    remote?.trouble ?? (outcome ? tellResult(outcome.winner, names) : tellTurn(names[turn]));
  const entry = entryOf('words');

  const head = (
    <>
      <Heading isUnseen>Words</Heading>
      <Scores
        names={namesWithDeparted(position, names)}
        scores={scores}
        turn={outcome ? undefined : turn}
        timeOf={match.clock && ((seat) => <Time timing={timing} seat={seat} />)}
        bag={bagSize(view)}
      />
      <Status
        now={`${remote?.seat === -1 ? 'You are watching. ' : ''}${headline}`}
        recent={recent}
      />
    </>
  );
  const more = (
    <>
      <div class="actions spread">
        {!remote && <Action onClick={takeBack}>Undo</Action>}
        {!remote && <Action onClick={on && (() => setMatch(on))}>Redo</Action>}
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
      </div>
      {!outcome && !remote && isAgainstComputer(players) && <CoachSwitch />}
      <ScoreSheet names={names} sheet={sheet} />
      {!outcome && <Unseen view={view} />}
      {/* What one player looked up tells of their rack. */}
      {helper && <LookUp key={viewer} coach={helper} />}
      {entry && <Rules entry={entry} class="card" />}
      {(outcome ?? !remote) && (
        <Downloads match={match}>
          <button
            class="quiet"
            onClick={() => void copyLink(positionLink(game, view, coach?.list))}
          >
            Copy link
          </button>
        </Downloads>
      )}
      {remote?.links}
      {helper && (
        <p class="aside">
          Words: {describeList(helper.list)}. <a href={linkTo('settings')}>Settings</a>
        </p>
      )}
    </>
  );
  return (
    <Meanings coach={helper}>
      <Arena class="crossword" head={head} more={more} moment={position}>
        <WordStage
          game={game}
          check={game.challenge === 'void' ? checkerOf(coach) : undefined}
          keeper={id === undefined ? undefined : draftKeeper(id)}
          view={view}
          seat={(outcome ?? isOffered) ? -1 : viewer}
          last={tilesOf(history.at(-1)?.move)}
          hint={hinting.hint}
          toLay={hinting.move?.kind === 'play' ? hinting.move.tiles : undefined}
          onMove={canMove && !lastPlay?.endsGame ? play : undefined}
          tools={
            !remote && (
              <HintButton
                onClick={canMove && hinting.next}
                label={HINT_LABELS[hinting.stepsShown]}
              />
            )
          }
          caption={
            <>
              {reply.error && <TaskState task={reply} label="Thinking" />}
              <HelpText hinting={hinting} coaching={coaching} />
              <p class="warning">{tellStall(game.ruleset, position)}</p>
            </>
          }
        >
          {outcome && (
            <Ending
              sitting={sitting}
              own={own}
              result={headline}
              why={tellWordEnding(match, names, { hasResult: false })}
              terms={{ rules: choiceOf(game.ruleset), challenge: game.setup.challenge }}
            />
          )}
          {isOffered && takeBack && <SecondChance coaching={coaching} onTakeBack={takeBack} />}
          {isCovered && (
            <Cover name={names[turn]} key={history.length} onReveal={() => showRack(true)} />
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
                    showRack(false);
                  }}
                >
                  Cover the rack
                </button>
              )}
            </div>
          )}
        </WordStage>
      </Arena>
    </Meanings>
  );
}

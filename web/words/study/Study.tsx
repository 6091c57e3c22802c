import { Match } from 'gridwise';
import { beforeTurn, lineAsPlayed, lineKey, movesOf, turnsOf } from 'gridwise/internal';
import {
  readRecord,
  tryMoves,
  type WordGame,
  type WordMove,
  type WordRating,
  type WordRecord,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { GameSlot } from '../../app/games.js';
import { useStoredMatch } from '../../app/matches.js';
import { namesOf } from '../../app/players.js';
import { linkTo, rewriteAddress } from '../../app/route.js';
import { copyLink } from '../../app/share.js';
import { Stepper } from '../../ui/fields.js';
import { After, Later } from '../../ui/Later.js';
import { lessonPlace } from '../../ui/lesson-place.js';
import { Heading, Opened } from '../../ui/messages.js';
import { positionLink } from '../board-draft.js';
import { useCoach } from '../coach.js';
import { Downloads } from '../Downloads.js';
import { tilesOf } from '../looks.js';
import { LookUp } from '../LookUp.js';
import { Plays } from '../Plays.js';
import { readReviewed, type StudyExtras, type WordMatch, type WordSource } from '../reviewed.js';
import { Unseen } from '../sheet.js';
import { WordStage } from '../WordStage.js';
import { Caption } from './Caption.js';
import { useGrades } from './grades.js';
import { Overview } from './Overview.js';
import { Terms, Warnings } from './Terms.js';
import { ThisTurn } from './ThisTurn.js';
import { Turns } from './Turns.js';
import { mistakesIn, WordLesson } from './WordLesson.js';

interface Props {
  slot: GameSlot;
  record: WordRecord;
  first: WordMatch;
  firstAt: number;
  told: readonly string[];
}

function open(params: URLSearchParams, source: WordSource | undefined): Props {
  const slot = new GameSlot(source ? undefined : (params.get('id') ?? undefined));
  const given = source ?? { saved: slot.read() };
  const record = source ? readReviewed(source) : readRecord(slot.read());
  if (source) slot.keep<StudyExtras>({ isStudy: true, warnings: record.warnings });
  const told = slot.extras<StudyExtras>().told ?? movesOf(record.match);
  if (record.match.isRecorded) slot.keep<StudyExtras>({ told });
  // A record is read on its main line, but the study opens in the line that it was left in.
  const isAside = 'saved' in given && given.saved.at !== undefined;
  const first = isAside ? Match.restore(record.match.game, given.saved) : record.match;
  return { slot, record, first, told, firstAt: Math.floor(Number(params.get('at'))) || 1 };
}

function StudyBoard({ slot, record, first, firstAt, told }: Props): VNode {
  const [match, setMatch] = useStoredMatch(first, slot);
  const [{ warnings = [], sheet, wordList }, setKept] = useState(() => slot.extras<StudyExtras>());
  const [wantedAt, setWantedAt] = useState(firstAt);
  const [isLearning, setIsLearning] = useState(() => lessonPlace() !== undefined);
  const game = match.game as WordGame;
  const { ruleset } = record;
  const names = namesOf(match.players);
  const turns = useMemo(() => turnsOf(match, told), [lineKey(match)]);
  const asPlayed = useMemo(() => lineAsPlayed(match, told), [lineKey(match.mainLine())]);
  // One past the last turn is the end of the line.
  const at = Math.max(1, Math.min(wantedAt, turns.length + 1));
  const turn = turns.at(at - 1);
  const position = turn?.line.position ?? match.position;
  const view = useMemo(() => game.view(position, position.turn), [position]);
  const coach = useCoach(ruleset, wordList ?? record.wordList);
  const grades = useGrades(coach.value, slot.id, asPlayed, { match, turns });
  const [preview, setPreview] = useState<{ view: object; rating?: WordRating }>();
  const chosen = preview?.view === view ? preview.rating : undefined;
  function writeAddress(to: number): void {
    const link = linkTo('review', { id: slot.isStored ? slot.id : undefined, at: String(to) });
    rewriteAddress(link, slot.isStored ? undefined : { saved: match.toJSON() });
  }
  useLayoutEffect(() => writeAddress(at), [at, match]);

  /** The address goes first. After the render, a change of it would restyle the page on the spot. */
  function setAt(to: number): void {
    writeAddress(to);
    setWantedAt(to);
  }

  function show(next: WordMatch, to = at): void {
    setMatch(next);
    setAt(to);
    setPreview(undefined);
  }
  const onTry = (moves: readonly (WordMove | string)[], step = 0): void =>
    show(tryMoves(beforeTurn(match, turn), moves).redo(Infinity), at + step);
  const played = useMemo(() => {
    const { move, text = '' } = turn?.line ?? {};
    return move && move.kind !== 'challenge' && !game.check(view, move)
      ? { move, text, isTried: turn?.isTried === true }
      : undefined;
  }, [view, turn?.key]);
  const unseen = useMemo(() => !position.ending && <Unseen view={view} />, [view]);
  const mistakes = mistakesIn(asPlayed, grades);

  if (isLearning && coach.value && grades.isReady && mistakes.length > 0) {
    const props = { game, coach: coach.value, line: asPlayed, names, grades };
    return <WordLesson {...props} onClose={() => setIsLearning(false)} />;
  }
  return (
    <div class="table wide study three">
      <Heading>Analysis board</Heading>
      <After>
        <WordStage
          game={game}
          coach={coach.value}
          isTrial
          slot={slot}
          view={view}
          seat={position.ending ? -1 : position.turn}
          last={tilesOf(turns[at - 2]?.line.move).filter(
            ({ row, column }) => view.board[row][column],
          )}
          shown={tilesOf(chosen?.move ?? turn?.line.move)}
          onMove={position.ending ? undefined : (move) => onTry([move])}
          onTryShown={chosen && (() => onTry([chosen.move]))}
          caption={<Caption {...{ match, names, view, turn, chosen, grades }} />}
        >
          <Stepper at={at - 1} count={turns.length} onStep={(to) => setAt(to + 1)} />
        </WordStage>
      </After>
      <div class="panel">
        <After>
          <Warnings warnings={warnings} />
          <ThisTurn
            ruleset={ruleset}
            match={match}
            names={names}
            turns={turns}
            at={at}
            grades={grades}
            onChange={show}
          />
        </After>
        <After>
          <Plays
            coach={coach}
            view={view}
            played={played}
            chosen={chosen}
            onChoose={(rating) => setPreview({ view, rating })}
            onTry={onTry}
          />
        </After>
      </div>
      <div class="panel">
        <Later>
          <Overview
            names={names}
            turns={turns}
            played={asPlayed.turns}
            scores={match.position.scores}
            grades={grades}
            at={at}
            onStep={setAt}
            onLearn={mistakes.length > 0 ? () => setIsLearning(true) : undefined}
          />
        </Later>
        <Later>
          <Turns match={match} names={names} turns={turns} grades={grades} at={at} onStep={setAt} />
        </Later>
        <Later>{unseen}</Later>
        <After>
          <LookUp coach={coach.value} />
          <Terms
            match={match}
            ruleset={ruleset}
            coach={coach}
            named={record.wordList}
            onUse={(name) => {
              slot.keep<StudyExtras>({ wordList: name });
              setKept(slot.extras<StudyExtras>());
            }}
          />
          <Downloads match={match}>
            {sheet && (
              <a class="button quiet" href={linkTo('record', { id: slot.id })}>
                Edit the score sheet
              </a>
            )}
            <a class="button quiet" href={positionLink(game, view)}>
              Edit this position
            </a>
            <button class="quiet" onClick={() => void copyLink(positionLink(game, view))}>
              Copy link
            </button>
          </Downloads>
        </After>
      </div>
    </div>
  );
}

/** The analysis board, for a stored game or for one that has just been opened. */
export function Study({
  params,
  source,
}: {
  params: URLSearchParams;
  source: WordSource | undefined;
}): VNode {
  return (
    <Opened params={params} open={() => open(params, source)}>
      {(props) => (
        <After>
          <StudyBoard {...props} />
        </After>
      )}
    </Opened>
  );
}

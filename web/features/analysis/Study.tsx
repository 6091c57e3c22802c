import { beforeTurn, lineKey, movesOf, turnsOf } from 'gridwise/internal';
import {
  bagSize,
  readRecord,
  tryMoves,
  type WordGame,
  type WordMove,
  type WordRating,
  type WordRecord,
} from 'gridwise/words';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { tilesOf } from '../../boards/looks.js';
import { namesOf } from '../../boards/players.js';
import { Scores } from '../../boards/Scores.js';
import { WordStage } from '../../boards/WordStage.js';
import { Downloads } from '../../panels/Downloads.js';
import { LookUp, Meanings } from '../../panels/LookUp.js';
import { Unseen } from '../../panels/sheet.js';
import { checkerOf } from '../../services/coach.js';
import { games } from '../../store/database.js';
import { struckWords } from '../../store/entries.js';
import { changeGame, draftKeeper, useGame } from '../../store/games.js';
import { IN_OWN_LINE } from '../../store/links.js';
import { useCoach } from '../../store/lists.js';
import { studiedMatch, useStudiedMatch } from '../../store/matches.js';
import { namesIn } from '../../store/rows.js';
import { savedIn } from '../../store/saved.js';
import { positionLink, type WordMatch } from '../../store/word-games.js';
import { Arena } from '../../ui/Arena.js';
import { Stepper } from '../../ui/fields.js';
import { copyLink } from '../../ui/files.js';
import { Heading, Opened } from '../../ui/messages.js';
import { linkTo, readNotes, rewriteAddress } from '../../ui/route.js';
import { useListing } from './analysis.js';
import { Caption } from './Caption.js';
import { useGrades } from './grades.js';
import { Overview } from './Overview.js';
import { Plays } from './Plays.js';
import { useDroppedRecords } from './Review.js';
import { Terms, Warnings } from './Terms.js';
import { ThisTurn } from './ThisTurn.js';
import { Turns } from './Turns.js';

interface Props {
  id: string;
  record: WordRecord;
  first: WordMatch;
  firstAt: number;
}

function open(params: URLSearchParams): Props {
  const id = params.get('id') ?? '';
  const saved = savedIn(id);
  const record = readRecord(saved);
  const line = readNotes() === IN_OWN_LINE ? games.get(id)?.line : undefined;
  const first = studiedMatch(record.match.game, saved, line).redo(Infinity);
  return { id, record, first, firstAt: Math.floor(Number(params.get('at'))) || 1 };
}

function StudyBoard({ id, record, first, firstAt }: Props): VNode {
  const [stored, setMatch, asWasPlayed] = useStudiedMatch(id, first);
  const match = useMemo(() => stored.redo(Infinity), [stored]);
  const row = useGame(id);
  const { warnings = [], sheet, wordList, origin } = row ?? {};
  const [wantedAt, setAt] = useState(firstAt);
  const game = match.game as WordGame;
  const { ruleset } = record;
  const names = row ? namesIn(row) : namesOf(match.players);
  const playedLine = useMemo(
    () => ({ match: asWasPlayed, turns: turnsOf(asWasPlayed) }),
    [lineKey(asWasPlayed)],
  );
  const turns = useMemo(() => turnsOf(match, movesOf(asWasPlayed)), [lineKey(match), playedLine]);
  // One past the last turn is the end of the line.
  const at = Math.max(1, Math.min(wantedAt, turns.length + 1));
  const turn = turns.at(at - 1);
  const position = turn?.line.position ?? match.position;
  const view = useMemo(() => game.view(position, position.turn), [position]);
  const coach = useCoach(ruleset, wordList ?? record.wordList);
  // A position from Best play keeps out the words that were struck there.
  const [without] = useState(() =>
    origin === 'scratch' ? struckWords.read()[ruleset.name] : undefined,
  );
  const grades = useGrades(coach.value, id, playedLine, { match, turns }, without);
  const [preview, setPreview] = useState<{ view: object; rating?: WordRating }>();
  const chosen = preview?.view === view ? preview.rating : undefined;
  useDroppedRecords();
  useLayoutEffect(() => changeGame(id, { line: first.events.map(({ text }) => text) }), []);
  useLayoutEffect(
    () => rewriteAddress(linkTo('review', { id, at: String(at) }), IN_OWN_LINE),
    [at],
  );

  function show(next: WordMatch, to = at): void {
    setMatch(next);
    setAt(to);
    setPreview(undefined);
  }

  const onTry = (moves: readonly (WordMove | string)[], step = 0): void =>
    show(tryMoves(beforeTurn(match, turn), moves).redo(Infinity), at + step);

  const played = useMemo(() => {
    const { move, text = '' } = turn?.line ?? {};
    return move && move.kind !== 'challenge' && !turn?.isWithdrawn && !game.check(view, move)
      ? { move, text, isTried: turn?.isTried === true }
      : undefined;
  }, [view, turn?.key]);
  const listing = useListing(coach.value, view, { played: played?.move, without });
  const link = (): string => positionLink(game, view, coach.value?.list);

  const head = (
    <>
      <Heading isUnseen>Analysis board</Heading>
      <Scores
        names={names}
        scores={position.scores}
        turn={position.ending ? undefined : position.turn}
        bag={bagSize(view)}
      />
    </>
  );
  const more = (
    <>
      <Warnings warnings={warnings} />
      <ThisTurn
        ruleset={ruleset}
        match={match}
        turns={turns}
        at={at}
        canDelete={origin === 'file' && !sheet && match.isRecorded}
        onChange={show}
      />
      <Plays
        coach={coach}
        view={view}
        listing={listing}
        played={played}
        chosen={chosen}
        onChoose={(rating) => setPreview({ view, rating })}
        onTry={onTry}
      />
      <Overview
        names={names}
        turns={turns}
        played={playedLine.turns}
        scores={match.position.scores}
        grades={grades}
        at={at}
        onStep={setAt}
        storyLink={playedLine.turns.length > 0 ? linkTo('story', { id }) : undefined}
      />
      <Turns match={match} names={names} turns={turns} grades={grades} at={at} onStep={setAt} />
      {!position.ending && <Unseen view={view} />}
      <LookUp coach={coach.value} />
      <Terms
        match={asWasPlayed}
        ruleset={ruleset}
        coach={coach}
        named={record.wordList}
        onUse={(name) => changeGame(id, { wordList: name })}
      />
      <Downloads match={asWasPlayed}>
        {sheet && (
          <a class="button quiet" href={linkTo('record', { id })}>
            Edit the score sheet
          </a>
        )}
        <a class="button quiet" href={link()}>
          Edit this position
        </a>
        <button class="quiet" onClick={() => void copyLink(link())}>
          Copy link
        </button>
      </Downloads>
    </>
  );

  return (
    <Meanings coach={coach.value}>
      <Arena
        class="crossword study"
        head={head}
        more={more}
        moment={[at, chosen?.text, lineKey(match)].join()}
      >
        <WordStage
          game={game}
          check={checkerOf(coach.value)}
          purpose="trial"
          keeper={draftKeeper(id)}
          view={view}
          seat={position.ending ? -1 : position.turn}
          last={tilesOf(turns[at - 2]?.line.move).filter(
            (square) => view.board[square.row][square.column],
          )}
          shown={tilesOf(chosen?.move ?? turn?.line.move)}
          onMove={position.ending ? undefined : (move) => onTry([move])}
          onTryShown={chosen && (() => onTry([chosen.move]))}
          caption={<Caption {...{ match, names, view, turn, chosen, grades }} />}
        >
          <Stepper at={at - 1} count={turns.length} onStep={(to) => setAt(to + 1)} />
        </WordStage>
      </Arena>
    </Meanings>
  );
}

/** The analysis board, for a stored word game. */
export function Study({ params }: { params: URLSearchParams }): VNode {
  return (
    <Opened params={params} open={() => open(params)}>
      {(props) => <StudyBoard {...props} />}
    </Opened>
  );
}

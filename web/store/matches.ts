import { Match, type Game, type SavedGame } from 'gridwise';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { useSource } from '../ui/signal.js';
import { attempt } from '../ui/text.js';
import { games } from './database.js';
import { isSameJson, saveGame, standingOf } from './games.js';
import type { GameRow } from './rows.js';

type Held<Position, Move> = [Match<Position, Move>, (match: Match<Position, Move>) => void];

/** The match that `open` makes of a row, kept for as long as the row's game is the one that was last stored from here. */
function useRowAs<Position, Move>(
  id: string,
  first: Match<Position, Move>,
  open: (row: GameRow & { saved: SavedGame }) => Match<Position, Move>,
  store: (match: Match<Position, Move>) => { saved: SavedGame } & Partial<GameRow>,
): Held<Position, Move> {
  const saved = useSource(games, () => games.get(id)?.saved);
  const held = useRef({ saved, match: first });
  const [, redraw] = useState({});
  const row = games.get(id);
  if (row && saved && saved !== held.current.saved) {
    const { match } = held.current;
    held.current = {
      saved,
      match: isSameJson(saved, held.current.saved) ? match : open({ ...row, saved }),
    };
  }
  return [
    held.current.match,
    (match) => {
      const base = held.current.saved;
      const { saved: next, ...more } = store(match);
      held.current = { saved: next, match };
      saveGame(id, base, next, more);
      redraw({});
    },
  ];
}

/** A game that is being played. It is stored at each change, and follows other tabs. */
export function usePlayedMatch<Position, Move>(
  id: string,
  first: Match<Position, Move>,
): Held<Position, Move> {
  const held = useRowAs(
    id,
    first,
    ({ saved }) => Match.restore(first.game, saved).mainLine(),
    (match) => ({ saved: match.toJSON(), standing: standingOf(match), line: undefined }),
  );
  useLayoutEffect(() => {
    if (!games.get(id)?.saved) held[1](first);
  }, []);
  return held;
}

/** The match at the end of those of the `played` events that its main line still has. What was tried after them is undone. */
export function asPlayed<Position, Move>(
  match: Match<Position, Move>,
  played: readonly string[],
): Match<Position, Move> {
  const main = match.undo(Infinity).redo(Infinity);
  const parting = main.events.findIndex(({ text }, index) => text !== played[index]);
  return parting < 0 ? main : main.undo(main.events.length - parting);
}

/** A stored game, standing where its analysis was left. */
export function studiedMatch<Position, Move>(
  game: Game<Position, Move>,
  saved: SavedGame,
  line?: readonly string[],
): Match<Position, Move> {
  const match = Match.restore(game, saved);
  const followed =
    line &&
    attempt(() => line.reduce((soFar, text) => soFar.branch(text), match.undo(Infinity))).value;
  return followed ?? match;
}

/**
 * A game that is being studied, and the same at the end of what was played. No move that is tried ever
 * counts as played. `origin` is for a row that is made by the first change.
 */
export function useStudiedMatch<Position, Move>(
  id: string,
  first: Match<Position, Move>,
  origin?: GameRow['origin'],
): [...Held<Position, Move>, played: Match<Position, Move>] {
  const played = useRef(
    games.get(id)?.saved?.moves ?? first.undo(Infinity).redo(Infinity).toJSON().moves,
  );
  const [match, setMatch] = useRowAs(
    id,
    first,
    ({ saved, line }) => {
      played.current = saved.moves;
      return studiedMatch(first.game, saved, line);
    },
    (next) => {
      const game = asPlayed(next, played.current);
      return {
        saved: game.toJSON(),
        standing: { ...games.get(id)?.standing, ...standingOf(game) },
        line: next.events.map(({ text }) => text),
        ...(origin && { origin }),
      };
    },
  );
  return [match, setMatch, useMemo(() => asPlayed(match, played.current), [match])];
}

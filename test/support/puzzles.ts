import { loadVocabulary } from 'gridwise/node';
import type { Puzzle } from 'gridwise/practice';
import type { WordGame, WordPlay, WordPosition } from 'gridwise/words';
import { plainGenerator } from './plain-plays.js';

interface PlainPlay {
  readonly text: string;
  readonly move: WordPlay;
  readonly score: number;
  readonly word: string;
}

/** By the plain generator, the plays that form only everyday words or those on the board. Best first. */
export function everydayPlays(game: WordGame): (position: WordPosition) => PlainPlay[] {
  const generate = plainGenerator(game);
  const { graded } = loadVocabulary() as unknown as { graded: { en: { lists: string[] } } };
  const everyday = new Set(graded.en.lists.slice(0, 3).join(' ').split(' '));
  return (position) => {
    const { board } = position;
    const lines = [...board, ...board[0].map((_, column) => board.map((row) => row[column]))];
    const seen = lines.flatMap((line) =>
      line
        .map((tile) => tile || ' ')
        .join('')
        .toUpperCase()
        .split(' '),
    );
    return [...generate(position)]
      .flatMap(([text, score]) => {
        const move = game.notation.parseMove(text, position) as WordPlay;
        const words = game.score(position, move).words.map(({ word }) => word.toUpperCase());
        return words.every((word) => everyday.has(word) || seen.includes(word))
          ? { text, move, score, word: words[0] }
          : [];
      })
      .sort((a, b) => b.score - a.score);
  };
}

/** What the answers of a `score` or `bingo` puzzle must be. There are none if the top score is not clear. */
export function answersAmong(plays: readonly PlainPlay[], { kind }: Puzzle): string[] {
  const [top] = plays;
  const isClear = plays.every(({ word, score }) => word === top.word || score <= top.score - 10);
  return plays
    .filter(({ move, score }) =>
      kind === 'bingo' ? move.tiles.length === 7 : isClear && score === top.score,
    )
    .map(({ text }) => text)
    .sort();
}

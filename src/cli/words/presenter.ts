import { randomInt } from 'node:crypto';
import { GridwiseError, type Match } from '../../index.js';
import { counted } from '../../input/text.js';
import {
  HINT,
  namesWithDeparted,
  tellStall,
  tellWordEnding,
  tellWordMove,
} from '../../internal.js';
import {
  describeList,
  bagSize,
  blankOf,
  formatTiles,
  recordOf,
  scoreSheet,
  writeGcg,
  type ChallengeRule,
  type Lexicon,
  type WordEngine,
  type WordGame,
  type WordMove,
  type WordPosition,
} from '../../words.js';
import { colors, table } from '../output.js';
import type { Presenter } from '../play/presenter.js';
import { wrapList } from '../wrap.js';
import { analysisLines, follow } from './analysis.js';
import { describeLookUp, drawBoard, drawRack, signed, WORD_MOVE_HELP } from './draw.js';

const MOVES_LISTED = 20;

const WRONG_CHALLENGES: Record<Exclude<ChallengeRule, 'void'>, string> = {
  single: 'A wrong challenge costs nothing.',
  double: 'A wrong challenge costs the turn.',
  '5pt': 'A wrong challenge gives its player 5 points.',
  '5pt-word': 'You may name the words: a wrong challenge gives its player 5 points for each.',
  '10pt': 'A wrong challenge gives its player 10 points.',
  triple: 'Whoever is wrong about it loses the game.',
};

function describeUnseen(view: WordPosition): string[] {
  const groups = [...new Set(view.pool)].map((tile) =>
    formatTiles(view.pool.filter((each) => each === tile)),
  );
  return wrapList(`Unseen (${view.pool.length}, of which ${bagSize(view)} in the bag):`, groups);
}

/** The lines of the score sheet that follow the last turn. */
function closingLines(match: Match<WordPosition, WordMove>, names: readonly string[]): string[] {
  const sheet = scoreSheet(match);
  const rows = sheet
    .slice(sheet.findLastIndex(({ move }) => move) + 1)
    .filter(({ score }) => score !== 0 && match.position.loser === undefined)
    .map(({ seat, text, score }) => [' ', names[seat], text, signed(score)]);
  return [...table(rows, 'lllr'), colors.bold(tellWordEnding(match, names))];
}

function describeShown({ racks, turn }: WordPosition, names: readonly string[]): string[] {
  return racks.flatMap((rack, seat) =>
    seat !== turn && rack.length > 0 ? `${names[seat]} has shown ${formatTiles(rack)}.` : [],
  );
}

function challengeHelp({ challenge }: WordGame, view: WordPosition): string[] {
  const how = challenge === '5pt-word' ? 'challenge, or challenge WORD' : 'challenge';
  if (view.lastPlay?.endsGame)
    return [`That was the last play. Type pass to let it stand, or ${how}.`];
  return view.lastPlay ? [`If you doubt a word of that play, type ${how}.`] : [];
}

function shuffled(rack: readonly string[]): string[] {
  const left = [...rack];
  return rack.flatMap(() => left.splice(randomInt(left.length), 1));
}

function rulesOf(game: WordGame, lexicon: Lexicon): string[] {
  const { rackSize, bonus, start, minBagToExchange, tiles, goingOut } = game.ruleset;
  const first = start === 'any' ? 'may go anywhere' : `covers ${start.toUpperCase()}`;
  const end =
    goingOut === 'last-round'
      ? 'a round after the bag is empty'
      : 'when the bag and a rack are empty';
  const [{ letter }] = tiles;
  return [
    'Lay tiles in one row or column so that every word they form is in the list.',
    `The first play ${first}, and each later one touches a tile on the board.`,
    `Premium squares count for new tiles only. All ${rackSize} tiles at once earn ${bonus} more.`,
    `A blank (?) is any letter, and scores 0. As ${letter}, it shows as ${blankOf(game.ruleset, letter)}.`,
    `You may pass, or exchange tiles while the bag holds ${minBagToExchange} or more.`,
    `The game ends ${end}, or after a run of scoreless turns.`,
    ...(game.challenge === 'void'
      ? []
      : [
          'A word outside the list stands, unless the next player challenges it off.',
          WRONG_CHALLENGES[game.challenge],
        ]),
    `The words are those of ${describeList(lexicon)}.`,
  ];
}

export function wordPresenter(
  game: WordGame,
  lexicon: Lexicon,
  engine: WordEngine,
): Presenter<WordPosition, WordMove> {
  const { ruleset } = game;
  const rackLine = (rack: readonly string[]): string => `Rack: ${drawRack(ruleset, rack)}`;
  return {
    game,
    engine,
    rules: rulesOf(game, lexicon),
    moveHelp: WORD_MOVE_HELP,
    commands: {
      exchange: {
        usage: 'exchange TILES',
        description: 'swap these tiles for new ones; ? is a blank',
      },
      pass: { usage: 'pass', description: 'give up the turn' },
      ...(game.challenge !== 'void' && {
        challenge: { usage: 'challenge', description: 'doubt the words of the play just made' },
      }),
      shuffle: {
        usage: 'shuffle',
        description: 'show your rack in another order',
        run: (_, view) => [rackLine(shuffled(view.racks[view.turn]))],
      },
      check: {
        usage: 'check WORD',
        description: 'look a word up',
        run(argument) {
          if (!argument) throw new GridwiseError('bad-word', 'name a word to check');
          return argument.split(/[\s,]+/).map((word) => describeLookUp(lexicon, word));
        },
      },
    },
    hasSecrets: true,
    isForced: () => false,
    seatName: (seat) => `Player ${seat + 1}`,
    draw(match, viewer, names) {
      const view = game.view(match.position, viewer);
      const last = match.events.findLast(({ move }) => move);
      const board = drawBoard(
        ruleset,
        view.board,
        last?.move?.kind === 'play' ? last.move.tiles : [],
      );
      const scores = namesWithDeparted(view, names).map((name, seat) => [
        seat === view.turn && !view.ending ? '>' : ' ',
        name,
        String(view.scores[seat]),
      ]);
      const closing = view.ending
        ? closingLines(match, names)
        : [
            ...describeUnseen(view),
            ...describeShown(view, names),
            ...[tellStall(ruleset, view) ?? []].flat(),
            rackLine(view.racks[view.turn]),
            ...challengeHelp(game, view),
          ];
      return [
        ...board,
        '',
        ...table(scores, 'llr'),
        ...(last ? [`Last: ${tellWordMove(game, last, names)}`] : []),
        ...closing,
      ];
    },
    readMove: (text, view) => game.parseTypedMove(text, view),
    announce: (event, names) => tellWordMove(game, event, names),
    async hint(view) {
      if (view.lastPlay?.endsGame) return challengeHelp(game, view);
      const followed = await follow((signal) => engine.advise(view, { ...HINT, signal }));
      return ['Hint, best first:', ...analysisLines(view, followed)];
    },
    listMoves(view) {
      const { count, plays } = game.plays(view, MOVES_LISTED);
      if (view.lastPlay?.endsGame) return challengeHelp(game, view);
      if (count === 0) return ['You have no play: exchange or pass.'];
      const label = `${counted(count, 'play')}${count > plays.length ? `; the top ${plays.length}` : ''}:`;
      return wrapList(
        label,
        plays.map(({ text, score }) => `${text} ${score}`),
        ', ',
      );
    },
    exportAs: (path, match) => (/\.gcg$/i.test(path) ? writeGcg(recordOf(match)) : undefined),
  };
}

// A match as GCG has it.
import { GridwiseError } from '../../../../input/errors.js';
import type { Match } from '../../../../core/Match.js';
import { formatTiles } from '../../board/letters.js';
import { tileSetOfList } from '../../lexicon/list-names.js';
import { presetFor } from '../../notation/cgp-rules.js';
import { formatMove } from '../../notation/move-text.js';
import { namesOf, rulesetByNames } from '../../notation/rule-names.js';
import { withSideNotes } from '../../record/line.js';
import { parseWordSetup, type WordSetup } from '../../record/setup.js';
import { scoreSheet, type SheetLine } from '../../record/sheet.js';
import { isLastCall } from '../../rules/challenges.js';
import { isEmpty, type WordMove, type WordPosition } from '../../rules/position.js';
import { PRESET_NAMES, presetRuleset } from '../../rules/presets.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import {
  descriptionPragmas,
  LOST_CHALLENGE_MARK,
  type Departure,
  type Description,
} from './description.js';
import { gcgPlayers } from './players.js';
import { namesRack, parseSource, playersOf, withoutLines, withSourceLines } from './source.js';
import type { GcgEvent, GcgRecord, Pragma } from './types.js';

const FIXED_ACTIONS: Partial<Record<SheetLine['kind'], string>> = {
  'lost-turn': '-',
  withdrawal: '--',
  'challenge-bonus': '(challenge)',
  'time-penalty': '(time)',
};

/** MAGPIE finds a pragma or an event even in mid-line, so in a note a space defuses their marks. */
const LOOKALIKES =
  /#(?=player|title|description|id|rack|character-|note|lexicon|game-type|tile-|board-)|>(?=\S+:\s)/g;

function notePragmas(...texts: (string | false | undefined)[]): Pragma[] {
  return texts.flatMap((text) =>
    text ? { name: 'note', text: text.replace(LOOKALIKES, '$& ') } : [],
  );
}

function isDeparture({ kind, after }: SheetLine): boolean {
  return (kind === 'resignation' || kind === 'out-of-time') && !after.ending;
}

function eventOf(ruleset: Ruleset, line: SheetLine): GcgEvent[] {
  const { kind, seat, score, total, position, after, move, tiles = [], note } = line;
  if (kind === 'resignation' || kind === 'out-of-time') return [];
  const action =
    FIXED_ACTIONS[kind] ??
    (move
      ? formatMove(tablesOf(ruleset).alphabet, position.board, move, true)
      : `(${formatTiles(tiles)})`);
  const rack = kind === 'rack-penalty' ? tiles : (move ? position : after).racks[seat];
  return [
    {
      kind: kind === 'lost-turn' ? 'pass' : kind,
      seat,
      rack: kind === 'rack-points' ? '' : formatTiles(rack),
      action,
      score,
      total,
      trailer: '',
      pragmas: notePragmas(kind === 'lost-turn' && LOST_CHALLENGE_MARK, note),
    },
  ];
}

/** @param written The header of the file that the match was read from. */
function headerOf(setup: WordSetup, rest: Description, written: readonly Pragma[]): Pragma[] {
  const { ruleset, lexicon, challenge, wordList = lexicon?.name, variant } = setup;
  const { board = 'custom', tileSet = 'custom' } = namesOf(ruleset);
  const preset = PRESET_NAMES.find((name) => presetRuleset(name) === ruleset);
  const isNamed = preset !== undefined && rulesetByNames({ board, tileSet }) === ruleset;
  const textOf = (wanted: string): string | undefined =>
    written.find(({ name, text }) => name === wanted && text)?.text;
  const writtenList = textOf('lexicon');
  // MAGPIE refuses the name of a list that it does not have, and takes its tiles from that name.
  const list = wordList?.replace(/\.(kwg|txt)$/i, '') ?? '';
  const isKnownList =
    tileSetOfList(list) === tileSet.replace('_super', '') && /[A-Z]{2}/.test(list);
  // What the file said of its board and tiles stands, unless the game now has others.
  const implied = presetFor({
    board: textOf('board-layout'),
    tileSet: textOf('tile-distribution'),
    wordList: writtenList,
  });
  const isImplied =
    implied && JSON.stringify(namesOf(implied)) === JSON.stringify(namesOf(ruleset));
  const equipment = [
    { name: 'board-layout', text: board },
    { name: 'tile-distribution', text: tileSet },
  ];
  return [
    ...descriptionPragmas({
      rules: isNamed ? undefined : (preset ?? ruleset),
      challenge,
      words: isKnownList || writtenList ? undefined : wordList,
      ...rest,
    }),
    ...(isKnownList && !writtenList ? [{ name: 'lexicon', text: list }] : []),
    ...(variant && !textOf('game-type') ? [{ name: 'game-type', text: variant }] : []),
    ...(isImplied ? [] : equipment),
    ...written.filter(({ name }) => isImplied || !equipment.some((each) => each.name === name)),
  ];
}

/** The mover's rack, unless the game is over. */
function rackPragmas({ ending, racks, turn }: WordPosition): Pragma[] {
  return ending || racks[turn].length === 0
    ? []
    : [{ name: `rack${turn + 1}`, text: formatTiles(racks[turn]) }];
}

/**
 * A match's main line and its notes, as a record for `writeGcg`. It shows every rack so far. A match
 * that was read from GCG keeps all else that its file said.
 */
export function recordOf(match: Match<WordPosition, WordMove>): GcgRecord {
  const main = withSideNotes(match.mainLine());
  const saved = main.toJSON();
  const setup = parseWordSetup(saved);
  const source = saved.source === undefined ? undefined : parseSource(saved.source);
  const { position: first, note } = main.undo(Infinity);
  if (!isEmpty(first.board) || first.scores.some((score) => score !== 0))
    throw new GridwiseError('not-from-start', 'GCG can hold only a game that began at the opening');

  const whole = scoreSheet(main);
  const sheet = whole.filter((line) => !isDeparture(line));
  const left = whole.filter(isDeparture).map((line, index): Departure => ({
    player: line.seat + 1,
    reason: line.kind === 'resignation' ? line.kind : 'time',
    after: whole.indexOf(line) - index,
    note: line.note,
  }));
  const last = sheet.at(-1);
  const own = sheet.flatMap((line) => eventOf(setup.ruleset, line));
  const hasForfeit = own.length < sheet.length;
  const { events, goesFurther } = source
    ? withSourceLines(own, source, (index) => isLastCall(sheet[index].after))
    : { events: own, goesFurther: true };
  const description = {
    solo: main.game.seats === 1 || undefined,
    left: left.length > 0 ? left : undefined,
    resigned: last?.kind === 'resignation' ? last.seat + 1 : undefined,
    outOfTime: last?.kind === 'out-of-time' ? last.seat + 1 : undefined,
    note:
      [note, hasForfeit && events.length === 0 && last?.note].filter(Boolean).join('\n') ||
      undefined,
  };
  const pragmas = headerOf(setup, description, withoutLines(source?.pragmas ?? []));

  const final = events.pop();
  const isRackNews = goesFurther || !main.events.at(-1)?.move;
  const closing = [
    ...notePragmas(hasForfeit && final && last?.note),
    ...rackPragmas(main.position).filter(
      ({ text }) => isRackNews && !namesRack(final?.pragmas ?? pragmas, text),
    ),
  ];
  if (final) events.push({ ...final, pragmas: [...final.pragmas, ...closing] });
  else pragmas.push(...closing);
  return { players: source ? playersOf(source) : gcgPlayers(main.players), pragmas, events };
}

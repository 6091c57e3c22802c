import { GridwiseError } from '../../../../input/errors.js';
import { Match } from '../../../../core/Match.js';
import { newSave } from '../../../../core/saved-game.js';
import { savedLineOf } from '../../../../core/saved-lines.js';
import { acceptContent, type FileContent } from '../../../../input/content.js';
import { inContext } from '../../../../input/context.js';
import { LARGEST_RECORD } from '../../../../input/limits.js';
import { checkOptions } from '../../../../input/options.js';
import { composed, quote } from '../../../../input/text.js';
import { words, type WordGame } from '../../game.js';
import { isClassicVariant } from '../../notation/rule-names.js';
import { afterLastCall } from '../../record/closing.js';
import type { WordMatch } from '../../record/parts.js';
import type { WordSetup } from '../../record/setup.js';
import { scoreSheet, turnsOn } from '../../record/sheet.js';
import { buildPosition } from '../../rules/build-position.js';
import { turnsLeftIn } from '../../rules/endings.js';
import { knowing } from '../../rules/position.js';
import { parseRuleset } from '../../rules/ruleset-file.js';
import { tablesOf, type Ruleset } from '../../rules/ruleset.js';
import type { Description } from './description.js';
import { decodeGcg } from './encoding.js';
import { descriptionIn, findPragma, rulesetOf } from './rules.js';
import { parseGcgLines } from './sort-lines.js';
import { sourceOf } from './source.js';
import { statementsOf } from './statements.js';
import type { GcgLines } from './syntax.js';
import { Transcriber } from './Transcriber.js';
import type { RecordedTurn, Replay } from './types.js';

/**
 * Where a tile has several letters, a bare `RR` is two tiles in newer files and one in older ones.
 * So both are tried, and the reading with fewer slips wins, and then the one with fuller racks.
 */
function transcribe(game: WordGame, lines: GcgLines, isOurs: boolean): Transcriber {
  if (tablesOf(game.ruleset).alphabet.longestLetter === 1)
    return new Transcriber(game, lines, true);
  const looksNew =
    isOurs || lines.events.some(({ rack, action }) => `${rack}${action}`.includes('['));
  const faults: unknown[] = [];
  const readings = [looksNew, !looksNew].flatMap((bracketsAlways) => {
    try {
      return new Transcriber(game, lines, bracketsAlways);
    } catch (error) {
      if (!(error instanceof GridwiseError)) throw error;
      faults.push(error);
      return [];
    }
  });
  if (readings.length === 0) throw faults[0];
  const unknown = ({ entered }: Transcriber): number =>
    entered.reduce((sum, { move, position, seat }) => sum + (move ? position.hidden[seat] : 0), 0);
  return readings.sort(
    (a, b) => a.warnings.length - b.warnings.length || unknown(a) - unknown(b),
  )[0];
}

type Origin = Pick<WordSetup, 'wordList' | 'variant'>;

function matchOf(
  game: WordGame,
  { players }: GcgLines,
  transcript: Transcriber,
  description: Description,
  origin: Origin,
): WordMatch {
  const { resigned, outOfTime } = description;
  const note = [description.note, transcript.note].filter(Boolean).join('\n');
  const names = players.map(({ nickname, name }) => name || nickname);
  const start = game.notation.formatPosition(
    buildPosition(game.ruleset, { racks: names.map(() => []) }),
  );
  const line = savedLineOf(transcript.entered);
  const match = Match.restore(game, {
    ...newSave(game.id, { ...game.setup, ...origin }, names, start),
    ...line,
    notes: { ...line.notes, ...(note && { 0: note }) },
    recorded: true,
    source: sourceOf({ players, pragmas: transcript.pragmas, events: transcript.events }),
  });
  if (match.outcome) return match;
  // No line follows the last play of a last round, to show that it stood.
  if (turnsLeftIn(game.ruleset, match.position) === 0 && (resigned ?? outOfTime) === undefined)
    return afterLastCall(match);
  if (resigned !== undefined) return match.resign(resigned - 1);
  return outOfTime === undefined ? match : match.forfeit('time', outOfTime - 1);
}

function recordedTurns(game: WordGame, match: WordMatch, lines: readonly number[]): RecordedTurn[] {
  return turnsOn(scoreSheet(match)).map(({ line, move: made, withdrawn }, index) => {
    const { seat, position: whole } = line;
    const racks = whole.racks.map((rack, each) => (each === seat ? rack : []));
    const position = { ...whole, ...knowing(game.ruleset, whole, racks), lastPlay: undefined };
    const move = made.kind === 'challenge' ? ({ kind: 'pass' } as const) : made;
    const text = game.notation.formatMove(move, position);
    return { seat, position, move, text, line: lines[index], withdrawn };
  });
}

interface Replayed {
  readonly replay: Replay;
  readonly match: WordMatch;
}

function replayLines(lines: GcgLines, given: Ruleset | undefined): Replayed {
  const { players } = lines;
  const description = descriptionIn(lines);
  const { ruleset: named, warning } = given
    ? { ruleset: given, warning: undefined }
    : rulesetOf(lines);
  const { resigned, outOfTime, left = [] } = description;
  // Such a record shows the rule that it was played under.
  const endsEarly = (resigned ?? outOfTime) !== undefined && players.length - left.length > 2;
  const ruleset = endsEarly ? parseRuleset({ ...named, forfeitEndsGame: true }) : named;
  const game = words({
    lexicon: null,
    ruleset,
    seats: players.length,
    challenge: description.challenge,
  });
  const transcript = transcribe(game, lines, description.line > 1);

  const warnings = [...lines.warnings, ...(warning ? [warning] : []), ...transcript.warnings];
  const type = findPragma(lines, 'game-type');
  const variant = type && !isClassicVariant(type.text) ? type : undefined;
  if (variant) {
    const message = `the variant ${quote(variant.text)} is not supported, so no move is graded`;
    warnings.push({ line: variant.line, message });
  }
  const origin = {
    wordList: findPragma(lines, 'lexicon')?.text ?? description.words,
    variant: variant?.text,
  };
  const match = inContext(description.line, () =>
    matchOf(game, lines, transcript, description, origin),
  );
  return {
    match,
    replay: {
      players,
      pragmas: transcript.pragmas,
      events: transcript.events,
      ruleset,
      turns: recordedTurns(game, match, transcript.turnLines),
      position:
        game.challenge === 'void' ? { ...match.position, lastPlay: undefined } : match.position,
      warnings: warnings.sort((a, b) => a.line - b.line),
    },
  };
}

function firstQuotation(text: string): number | undefined {
  for (const { number, mayBeQuoted } of statementsOf(text)) if (mayBeQuoted) return number;
  return undefined;
}

/** The game without the lines that its notes may quote, if it goes on below the first of them. */
function replayQuoting(text: string, given: Ruleset | undefined): Replayed | undefined {
  const line = firstQuotation(text);
  if (line === undefined) return undefined;
  try {
    const lines = parseGcgLines(text, true);
    if (!lines.events.some((event) => event.line > line)) return undefined;
    const message = 'this indented line does not fit the game, so it is kept in the note above it';
    return replayLines({ ...lines, warnings: [...lines.warnings, { line, message }] }, given);
  } catch (error) {
    if (error instanceof GridwiseError) return undefined;
    throw error;
  }
}

/** An event that is indented under a note is an event, unless the game shows that it is quoted. */
export function replayGcg(content: FileContent, given: Ruleset | undefined): Replayed {
  const text = composed(decodeGcg(acceptContent(content, LARGEST_RECORD, 'a game record')));
  try {
    return replayLines(parseGcgLines(text), given);
  } catch (error) {
    const replayed = error instanceof GridwiseError && replayQuoting(text, given);
    if (replayed) return replayed;
    throw error;
  }
}

/**
 * Reads a GCG record, replays it and recomputes every score. It needs no word list. A slip that
 * leaves the game clear is a warning; anything else throws a `GridwiseError` with its line.
 * Without a `ruleset` it takes the one that the record names or implies, or the classic rules.
 */
export function readGcg(
  content: FileContent,
  options: { readonly ruleset?: Ruleset } = {},
): Replay {
  return replayGcg(content, checkOptions(options, ['ruleset']).ruleset).replay;
}

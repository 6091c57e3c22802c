// Every sentence of the coach is written here, from facts.
import { isCostly, NOT_REVIEWED, type Grade } from '../../../core/engine.js';
import type { Remark } from '../../../core/telling.js';
import { counted, listed } from '../../../input/text.js';
import { formatTiles } from '../board/letters.js';
import { BLANK } from '../rules/Alphabet.js';
import type { Both, Fact, Lack, MistakeKind, Named, Premium } from './facts.js';

const LACKS: Record<Lack, string> = {
  challenge: 'whether to challenge is graded only by the players’ own list',
  'rack-unknown': 'the rack is not known',
  'rack-partly-known': 'the rack is only partly known',
  'exchange-unknown': 'the exchanged tiles are not known',
  'no-word-list': 'no word list',
  'other-variant': 'the variant is not supported',
  'not-reviewed': NOT_REVIEWED.reason,
};

const COUNTS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
/** A cost in points up to this is "only" that. */
const SMALL_PRICE = 6;
const TIMES = ['', '', 'double', 'triple', 'quadruple'];

type Of<Code> = Extract<Fact, { code: Code }>;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
export const wholePercent = (share: number): string => `${Math.round(100 * share)}%`;
const points = (count: number): string => counted(Math.round(count), 'point');
const inWords = (count: number): string => COUNTS.at(count) ?? String(count);
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const theTile = (tile: string): string =>
  tile === BLANK ? 'the blank' : `the ${formatTiles([tile.toUpperCase()])}`;
const tilesText = (tiles: readonly string[]): string => formatTiles(tiles) || 'nothing';

/** "a blank", "an S". */
export function aTile(tile: string): string {
  if (tile === BLANK) return 'a blank';
  return `${/^[AEFHILMNORSX]/.test(tile.normalize('NFD')) ? 'an' : 'a'} ${formatTiles([tile])}`;
}

function nameOf({ kind, word }: Named): string {
  return kind === 'play' ? word : kind === 'exchange' ? `exchanging ${word}` : 'passing';
}

const placed = ({ word, text }: Named): string => `${word} at ${text.split(' ')[0]}`;

/** Two plays of one word go by their squares too, and on the same squares by where a blank goes. */
function namesOf({ best, played }: Both<Named>): Both<string> {
  if (best.kind !== 'play' || best.word !== played.word)
    return { best: nameOf(best), played: nameOf(played) };
  return placed(best) === placed(played)
    ? { best: best.text, played: played.text }
    : { best: placed(best), played: placed(played) };
}

function premiumText({ square, letter, word }: Premium): string {
  return `the ${word > 1 ? `${TIMES[word]} word` : `${TIMES[letter]} letter`} at ${square.toUpperCase()}`;
}

/** How the scores compare, where the better move's case is not its score. */
function price({ best, played }: Both<Named>): string {
  const cost = played.score - best.score;
  if (best.kind !== 'play' || cost < 0) return '';
  return cost === 0
    ? ' for the same score'
    : ` for ${cost <= SMALL_PRICE ? 'only ' : ''}${points(cost)} less`;
}

function chanceSentence(
  { chances, isTooClose }: Of<'chance'>,
  { best, played }: Both<string>,
): string {
  const shown = chances.best - chances.played < 0.02 ? percent : wholePercent;
  return `${best} wins ${shown(chances.best)} of the time, and ${played} ${shown(chances.played)}${isTooClose ? ', which is too close to call' : ''}`;
}

function scoreSentence(fact: Of<'score'>, { best, played }: Both<string>): string {
  const { premium, words } = fact;
  const how = premium
    ? `, ${premium.word > 1 ? 'on' : `with ${theTile(premium.tile)} on`} ${premiumText(premium)}`
    : words
      ? `, by making ${inWords(words)} words at once`
      : '';
  if (fact.played.kind !== 'play')
    return `${best} scores ${fact.best.score}${how}, which is too much to give up by ${played}`;
  return `${best} scores ${fact.best.score}${how}, against ${fact.played.score} for ${played}`;
}

function leaveSentence(fact: Of<'leave'>, { best, played }: Both<string>): string {
  const [better, worse] = [fact.leaves.best, fact.leaves.played].map(tilesText);
  const instead =
    fact.leaves.best.length > 0
      ? `${best} keeps ${better}${price(fact)}`
      : `${best} clears the rack`;
  switch (fact.flaw) {
    case 'tile':
      return `${played} keeps ${theTile(fact.tiles[0])}, which is hard to play; ${instead}`;
    case 'copies':
      return `${played} keeps ${inWords(fact.tiles.length)} ${formatTiles([fact.tiles[0]])}’s; ${instead}`;
    case 'none':
      return `${played} keeps ${worse}; ${instead}, ${fact.leaves.best.length > 0 ? 'a leave that' : 'which'} is about ${points(fact.points)} better`;
    default:
      return `${played} keeps ${worse}, too many ${fact.flaw}; ${instead}`;
  }
}

function laneSentence({ spot, replies }: Of<'lane'>, { best, played }: Both<string>): string {
  const means = `the reply averages ${Math.round(replies.played.score)}, against ${Math.round(replies.best.score)} after ${best}`;
  if (!spot) return `${played} leaves a more open board: ${means}`;
  const { premium, lane, isForBingos, opens, share } = spot;
  const what = isForBingos ? `a bingo lane in ${lane}` : premium ? premiumText(premium) : lane;
  return `${played} ${opens ? `opens ${what}` : `leaves ${what} open`}, where ${wholePercent(share)} of replies gain: ${means}`;
}

function nextSentence({ hook, turns }: Of<'next'>, { best, played }: Both<string>): string {
  const means = `the next turn averages ${Math.round(turns.best.score)}, against ${Math.round(turns.played.score)} after ${played}`;
  return hook
    ? `${best} sets up ${hook.word} at ${hook.square.toUpperCase()} for ${theTile(hook.tile)} that it keeps: ${means}`
    : `${best} leaves more to follow: ${means}`;
}

function challengeSentence({
  code,
  words,
  points: cost,
  lostTurn,
}: Of<'missed-challenge' | 'wrong-challenge'>): string {
  const subject = `${listed(words)} ${words.length > 1 ? 'are' : 'is'}`;
  if (code === 'missed-challenge')
    return `${subject} not in the list: a challenge would have taken ${points(cost)} off the board`;
  return `${subject} good, and the challenge cost ${lostTurn ? 'the turn' : cost > 0 ? points(cost) : 'nothing'}`;
}

function resultText(lead: number): string {
  return lead === 0 ? 'ties' : `${lead > 0 ? 'wins' : 'loses'} by ${Math.abs(lead)}`;
}

/** With no capital or full stop. */
function sentenceOf(fact: Exclude<Fact, { code: Lack | 'unproven' }>): string {
  if (fact.code === 'phony') {
    const subject =
      fact.words.length > 0
        ? `${listed(fact.words)} ${fact.words.length > 1 ? 'are' : 'is'} not in the list`
        : undefined;
    if (fact.stood)
      return `${subject ?? 'the play is a phony'}, and a challenge would have cost the turn and its ${points(fact.score)}`;
    return `${subject ? `${subject}, and ` : ''}the play was challenged off`;
  }
  if (fact.code === 'instead')
    return fact.best.kind === 'play'
      ? `${placed(fact.best)} was there for ${fact.best.score}`
      : `${nameOf(fact.best)} was better`;
  if (!('best' in fact)) return challengeSentence(fact);
  const names = namesOf(fact);
  const { best, played } = names;
  switch (fact.code) {
    case 'bingo':
      return `${best} was a bingo, for ${fact.best.score}`;
    case 'score':
      return scoreSentence(fact, names);
    case 'spent':
      return `${played} spends ${theTile(fact.tile)}, which is worth about ${points(fact.worth)} on the rack; ${best} keeps it${price(fact)}`;
    case 'leave':
      return leaveSentence(fact, names);
    case 'opening':
      return `${played} puts a vowel beside a letter premium, which invites a big reply`;
    case 'lane':
      return laneSentence(fact, names);
    case 'next':
      return nextSentence(fact, names);
    case 'ahead':
      return `with a lead of ${fact.lead}, close the board: ${best} allows a bingo ${wholePercent(fact.bingos.best)} of the time, against ${wholePercent(fact.bingos.played)} after ${played}`;
    case 'behind':
      return `from ${-fact.lead} behind, play for a bingo: ${best} leads to one ${wholePercent(fact.bingos.best)} of the time, against ${wholePercent(fact.bingos.played)} after ${played}`;
    case 'goes-out':
      return `${best} goes out ${fact.turns === 1 ? 'at once' : fact.turns === 2 ? 'in two turns' : 'sooner'}`;
    case 'catches':
      return `${best} leaves them with ${listed(fact.tiles.map(theTile))}`;
    case 'stuck':
      return `after ${played}, ${listed(fact.tiles.map(theTile))} never ${fact.tiles.length > 1 ? 'get' : 'gets'} played`;
    case 'blocks':
      return `${best} blocks ${placed(fact.reply)}, which ${fact.goesOut ? 'goes out' : `scores ${fact.reply.score}`}`;
    case 'order':
      return `${best} should come first, since ${played} will still be there`;
    case 'spread':
      return `${best} gains ${points(fact.points)} more by the end of the game`;
    case 'ends-game':
      return `${names[fact.move]} ends the game`;
    case 'chance':
      return chanceSentence(fact, names);
    case 'draws':
      return `${best} wins with ${fact.wins.best} of the ${fact.of} possible draws, and ${played} with ${fact.wins.played}`;
    case 'result':
      return `with best play ${best} ${resultText(fact.leads.best)}, where ${played} ${resultText(fact.leads.played)}`;
  }
}

const isLack = (code: string): code is Lack => code in LACKS;

/** One or two sentences, such as "WAX spends the blank, which is worth about 25 points on the rack; WO keeps it." A lack is a phrase. */
export function describeFacts(facts: readonly Fact[]): string {
  const lack = facts.map(({ code }) => code).find(isLack);
  if (lack) return LACKS[lack];
  const told = facts
    .filter((fact): fact is Exclude<Fact, { code: Lack | 'unproven' }> => fact.code !== 'unproven')
    .slice(0, 2);
  const doubt = facts.some(({ code }) => code === 'unproven') ? ' (not proven)' : '';
  return told
    .map((fact, index) => `${capital(sentenceOf(fact))}${index === told.length - 1 ? doubt : ''}.`)
    .join(' ');
}

/** What a turn gave up, no surer than its grade: "24.0 points", "an estimated 7.9% chance to win". */
export function describeLoss(turn: {
  readonly loss: number | null;
  readonly winLoss?: number;
  readonly exact: boolean;
  readonly method: string;
}): string {
  const { loss, winLoss, exact, method } = turn;
  const doubt = exact || method === 'equity' ? '' : ' (not proven)';
  if (!winLoss) return `${(loss ?? 0).toFixed(1)} points${method === 'endgame' ? doubt : ''}`;
  if (method === 'endgame') return `${winLoss === 1 ? 'the win' : 'half the game'}${doubt}`;
  return `${exact ? 'a' : 'an estimated'} ${percent(winLoss)} chance to win`;
}

/** Why a try at a puzzle fails. */
export type Refutation = { readonly played: Named } & (
  | { readonly code: 'short'; readonly goal: number }
  | { readonly code: 'no-bingo'; readonly kept: readonly string[] }
  /** `lead` is the final one, after the best defence. That begins with `reply`, unless the game is over. */
  | { readonly code: 'no-win'; readonly reply?: Named; readonly lead: number }
  | { readonly code: 'fault'; readonly kind: MistakeKind; readonly loss: string }
);

const FAULTS: Record<MistakeKind, string> = {
  bingo: 'all your tiles can be played',
  score: 'there is a much higher score',
  leave: 'think about the tiles that it spends and keeps',
  defence: 'think about the reply that it allows',
  setup: 'think about your next turn',
  exchange: 'weigh a play against an exchange',
  endgame: 'think about how the last tiles will fall',
  phony: 'it is no word',
  challenge: 'look at the last play',
};

/** It names no better move, so that the player can try again. */
export function describeRefutation(fact: Refutation): string {
  const { played } = fact;
  const name = capital(nameOf(played));
  switch (fact.code) {
    case 'short':
      return `${name} scores ${played.score}, which is ${fact.goal - played.score} short of the top.`;
    case 'no-bingo':
      return `${name} leaves ${formatTiles(fact.kept)} on your rack.`;
    case 'fault':
      return `${name} gives up ${fact.loss}: ${FAULTS[fact.kind]}.`;
    case 'no-win': {
      const { reply, lead } = fact;
      const answer = reply?.kind === 'play' ? `play ${placed(reply)} for ${reply.score}` : 'pass';
      return `${name} ${resultText(lead)}${reply ? `: they ${answer}` : ''}.`;
    }
  }
}

/** What a coach says of a move that has just been made. It names no better one. */
export function remarkOn(
  turn: Parameters<typeof describeLoss>[0] & {
    readonly grade: Grade | null;
    readonly kind: MistakeKind | null;
  },
): Remark | undefined {
  const { grade, kind } = turn;
  if (kind && isCostly(grade))
    return { isBad: true, text: `That gives up ${describeLoss(turn)}: ${FAULTS[kind]}.` };
  if (grade === 'best') return { isBad: false, text: 'Well found: no move was better.' };
  return grade === 'good' ? { isBad: false, text: 'A good move.' } : undefined;
}

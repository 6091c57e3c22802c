// The report as one page that needs nothing else. It has no script, and names no folder of its maker's.
import { spokenMove } from '../games/words/notation/move-pieces.js';
import { wordScene } from '../draw/scene.js';
import { sceneSvg } from '../draw/svg.js';
import { formatTiles } from '../games/words/board/letters.js';
import { wholePercent } from '../games/words/coach/wording.js';
import { words } from '../games/words/game.js';
import type { Ruleset } from '../games/words/rules/ruleset.js';
import { markup, Markup } from '../input/markup.js';
import { counted, printable } from '../input/text.js';
import { PHASES } from './game.js';
import { MISTAKE_KINDS, type Habit, type Report, type ReportRow } from './report.js';
import { describeHabit, figuresOf, KIND_NAMES, PHASE_NAMES, signed } from './wording.js';

const MOST_WORDS = 150;

const STYLE = new Markup(`
:root{color-scheme:light dark;--ink:#24211c;--faint:#6b6558;--paper:#fffdf8;--card:#f4efe2;--good:#1d5c96;--bad:#b3400f}
@media(prefers-color-scheme:dark){:root{--ink:#eee9dd;--faint:#b3ac9c;--paper:#1b1a17;--card:#2a2823;--good:#7fb6e8;--bad:#f09a6c}}
body{font:16px/1.5 system-ui,sans-serif;color:var(--ink);background:var(--paper);max-width:62rem;margin:auto;padding:1rem 1rem 3rem;overflow-wrap:anywhere}
h1{margin-bottom:0}h2{margin-top:2.5rem}h3{margin:1.5rem 0 0}p{margin:.3rem 0}small,dt,th{color:var(--faint)}
.cards{display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:1rem;margin:.8rem 0}
.cards>*{background:var(--card);border-radius:.6rem;padding:.8rem;margin:0;break-inside:avoid}.halves{grid-template-columns:repeat(auto-fit,minmax(17rem,1fr))}
svg{width:100%;height:auto;display:block}dd{margin:0}.chart text{fill:var(--ink);font-size:13px}.good{fill:var(--good)}.bad{fill:var(--bad)}.luck{fill:var(--ink)}
.scroll{overflow-x:auto}table{border-collapse:collapse;width:100%;overflow-wrap:normal}td,th{padding:.25rem .6rem;text-align:right;border-bottom:1px solid var(--card)}
td:nth-child(-n+3),th:nth-child(-n+3){text-align:left}.words{word-spacing:.6em}`);

const shortName = (file: string): string => printable(file.split(/[/\\]/).at(-1) ?? '');

function turnCard(turn: Habit['turns'][number], ruleset: Ruleset): Markup {
  const { notation } = words({
    ruleset,
    lexicon: null,
    seats: turn.position.split(' ')[1].split('/').length,
  });
  const position = notation.parsePosition(turn.position);
  const board = sceneSvg(
    wordScene(ruleset, position.board, notation.parseMove(turn.best, position)),
  );
  return markup`<figure>${board}<figcaption><p><small>${shortName(turn.file)}, turn ${turn.turn}, holding ${formatTiles(turn.rack)}</small></p>
<p>Played <b>${spokenMove(turn.move)}</b>${turn.best !== turn.move && markup`; better was <b>${spokenMove(turn.best)}</b>`}.</p><p>${turn.reason}</p></figcaption></figure>`;
}

function barChart(title: string, bars: readonly (readonly [string, number])[]): Markup {
  const most = Math.max(...bars.map(([, value]) => value), 1);
  const rows = bars.map(([label, value], index) => {
    const [y, width] = [26 * index, Math.round((200 * value) / most)];
    return markup`<text x="112" y="${y + 16}" text-anchor="end">${label}</text><rect class="bad" x="120" y="${y + 3}" width="${width}" height="18" rx="3"/><text x="${126 + width}" y="${y + 16}">${value.toFixed(1)}</text>`;
  });
  const told = bars.map(([label, value]) => `${label} ${value.toFixed(1)}`).join(', ');
  return markup`<figure><figcaption><b>${title}</b></figcaption><svg class="chart" role="img" aria-label="${told}" viewBox="0 0 370 ${26 * bars.length}">${rows}</svg></figure>`;
}

/** A bar for each game's final lead, and a dot for its luck. */
function gamesChart(rows: readonly ReportRow[]): Markup {
  const leadOf = ({ score, opponentScore }: ReportRow): number => score - opponentScore;
  const most = rows.reduce(
    (top, row) => Math.max(top, Math.abs(leadOf(row)), Math.abs(row.luck)),
    50,
  );
  const step = Math.min(60, 840 / rows.length);
  const heightOf = (points: number): number => Math.round((90 * points) / most);
  const bars = rows.map((row, index) => {
    const [x, height] = [50 + step * index, heightOf(leadOf(row))];
    return markup`<g><title>${shortName(row.file)}: ${signed(leadOf(row))}, luck ${signed(row.luck)}</title><rect class="${height < 0 ? 'bad' : 'good'}" x="${x.toFixed(1)}" y="${100 - Math.max(0, height)}" width="${(0.8 * step).toFixed(1)}" height="${Math.max(1, Math.abs(height))}"/><circle class="luck" cx="${(x + 0.4 * step).toFixed(1)}" cy="${100 - heightOf(row.luck)}" r="${Math.min(4, Math.max(1, step / 3)).toFixed(1)}"/></g>`;
  });
  const ticks = [most, 0, -most].map(
    (points) =>
      markup`<text x="42" y="${105 - heightOf(points)}" text-anchor="end">${signed(points)}</text>`,
  );
  return markup`<svg class="chart" role="img" aria-label="The final lead and the luck of each game, as in the table below" viewBox="0 0 900 200">${ticks}${bars}</svg>`;
}

function gamesTable(rows: readonly ReportRow[]): Markup {
  const cells = rows.map(
    (row) =>
      markup`<tr><td>${shortName(row.file)}<td>${printable(row.opponent)}<td>${row.result ?? 'unfinished'}<td>${row.score}–${row.opponentScore}<td>${row.bingos}<td>${row.missedBingos}<td>${signed(row.luck)}<td>${row.meanLoss?.toFixed(1)}\n`,
  );
  return markup`<div class="scroll"><table><tr><th>Game<th>Opponent<th>Result<th>Score<th>Bingos<th>Missed<th>Luck<th>Lost a turn\n${cells}</table></div>`;
}

/** `rulesetOf` gives the rules of a file's game, for its boards. */
export function reportHtml(report: Report, rulesetOf: (file: string) => Ruleset): string {
  const { games, workOn, kinds, phases, winnable, rows } = report;
  const player = printable(report.player);
  const habits = workOn.map(
    (habit, index) =>
      markup`<h3>${index + 1}. ${KIND_NAMES[habit.kind]}</h3><p>${describeHabit(habit, games)}</p><div class="cards">${habit.turns.map((turn) => turnCard(turn, rulesetOf(turn.file)))}</div>\n`,
  );
  const byKind = MISTAKE_KINDS.filter((kind) => kinds[kind].count > 0).map(
    (kind) => [KIND_NAMES[kind], kinds[kind].loss / games] as const,
  );
  const byPhase = PHASES.filter((phase) => phases[phase].count > 0).map(
    (phase) => [PHASE_NAMES[phase], phases[phase].loss / phases[phase].count] as const,
  );
  const lostGames = winnable.map(
    ({ file, turn, win }) =>
      markup`<li>${shortName(file)}: ${wholePercent(win)} to win before turn ${turn}`,
  );
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${player}: a report on ${counted(games, 'game')}</title><style>${STYLE}</style>
<h1>${player}</h1><p><small>A Gridwise report on ${counted(games, 'game')}. Chances and luck are estimates.</small></p>
${habits.length > 0 && markup`<h2>To work on</h2><p><small>Each board marks the better move.</small></p>${habits}`}
<h2>In figures</h2><dl class="cards">${figuresOf(report).map(([label, text]) => markup`<div><dt>${label}</dt><dd>${text}</dd></div>`)}</dl>
${
  byKind.length > 0 &&
  markup`<div class="cards halves">${barChart(
    'Points lost in a game, by kind',
    byKind.toSorted((a, b) => b[1] - a[1]),
  )}${barChart('Points lost on a turn, by phase', byPhase)}</div>`
}
${lostGames.length > 0 && markup`<h2>Games that could have been won</h2><ul>${lostGames}</ul>`}
${report.words.length > 0 && markup`<h2>Words to study</h2><p class="words">${report.words.slice(0, MOST_WORDS).join(' ')}</p>`}
<h2>Game by game</h2><p><small>A bar is the final lead, and a dot the luck of the draws, in points.</small></p>${gamesChart(rows)}${gamesTable(rows)}
</html>
`.text;
}

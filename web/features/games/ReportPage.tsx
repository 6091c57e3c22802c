import { buildReport, reportCsv, reportHtml, type FiledGame } from 'gridwise/coach';
import {
  counted,
  dateOfDay,
  describeChange,
  describeHabit,
  evidenceFor,
  figuresOf,
  KIND_NAMES,
  localDay,
  lossOverTime,
  YOU,
} from 'gridwise/internal';
import { parseWordSetup, type MistakeKind, type Ruleset } from 'gridwise/words';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { WordLinks } from '../../boards/Words.js';
import { describeGame } from '../../panels/GameRows.js';
import { Meanings } from '../../panels/LookUp.js';
import { games } from '../../store/database.js';
import { addCards } from '../../store/deck.js';
import { useGames } from '../../store/games.js';
import { gameLinkOf, studyLink } from '../../store/links.js';
import { coachFor } from '../../store/lists.js';
import { digestsOf, ownWordGames } from '../../store/reviews.js';
import { savedIn } from '../../store/saved.js';
import { ownNames, settings, vocabularyOf } from '../../store/settings.js';
import { Chart } from '../../ui/Chart.js';
import { download } from '../../ui/files.js';
import { LinkCard } from '../../ui/LinkCard.js';
import { Heading } from '../../ui/messages.js';
import { notify } from '../../ui/notices.js';
import { linkTo, visit } from '../../ui/route.js';
import { classes, messageOf, sentence } from '../../ui/text.js';
import { WorkState } from './WorkState.js';

const PAGE = 20;

/** A figure that opens the turns behind it. */
function Figure({
  digests,
  topic,
  children,
}: {
  digests: readonly FiledGame[];
  topic: string;
  children: ComponentChildren;
}): VNode {
  const [shown, setShown] = useState(0);
  const all = shown > 0 ? evidenceFor(digests, topic) : [];
  return (
    <details onToggle={({ currentTarget }) => setShown(currentTarget.open ? PAGE : 0)}>
      <summary>{children}</summary>
      <ul class="stored">
        {all.slice(0, shown).map(({ file, turn, text }, index) => {
          const row = games.get(file);
          return (
            row && (
              <li key={index}>
                <a href={turn ? studyLink(row, turn) : gameLinkOf(row)}>
                  {text}{' '}
                  <span class="aside">
                    {describeGame(row).title}
                    {turn && `, turn ${turn}`}
                  </span>
                </a>
              </li>
            )
          );
        })}
      </ul>
      {shown > 0 && all.length === 0 && <p class="aside">No turn is behind this.</p>}
      {all.length > shown && <button onClick={() => setShown(shown + 4 * PAGE)}>Show more</button>}
    </details>
  );
}

function PractiseLink({ kind, isFirst }: { kind: MistakeKind; isFirst?: boolean }): VNode {
  return (
    <a
      class={classes({ button: true, primary: isFirst })}
      href={linkTo('puzzle', { habit: kind })}
      aria-label={`Practise ${KIND_NAMES[kind].toLowerCase()}`}
    >
      Practise
    </a>
  );
}

function Trend({ digests }: { digests: readonly FiledGame[] }): VNode | null {
  const values = lossOverTime(digests);
  const known = values.filter((value) => value !== null);
  if (known.length < 2) return null;
  const top = 2 * Math.max(1, Math.ceil(Math.max(...known) / 2));
  return (
    <section class="card" aria-labelledby="trend">
      <h2 id="trend">Over time</h2>
      <Chart
        label={`From the oldest games on: ${known.map((value) => value.toFixed(1)).join(', ')}.`}
        series={[{ values }]}
        ticks={[0, top / 2, top].map((value) => [value, String(value)] as const)}
        isJoined
      />
      <p class="aside">
        Points lost on a turn, in the order in which your games were played here or brought in.
        Lower is better.
      </p>
    </section>
  );
}

const rulesetOfGame = (id: string): Ruleset => parseWordSetup(savedIn(id)).ruleset;

function WordsToStudy({
  words: missed,
  ruleset,
}: {
  words: readonly string[];
  ruleset: Ruleset;
}): VNode {
  async function makeCards(): Promise<void> {
    const coach = await coachFor({ ruleset }, new AbortController().signal);
    addCards(await coach.ask((api) => api.cards(missed, { knows: vocabularyOf(settings.read()) })));
    visit(linkTo('cards'));
  }
  return (
    <section class="card" aria-labelledby="words">
      <h2 id="words">Words to study</h2>
      <p>
        <WordLinks words={missed.slice(0, 2 * PAGE)} />
        {missed.length > 2 * PAGE && `and ${missed.length - 2 * PAGE} more`}
      </p>
      <button
        onClick={() =>
          void makeCards().catch((error: unknown) => notify(sentence(messageOf(error))))
        }
      >
        Make cards of them
      </button>
    </section>
  );
}

/** In a download a game goes by its file, or by its players and date. Two of one name are numbered. */
function downloadReport(
  player: string,
  digests: readonly FiledGame[],
  format: 'html' | 'csv',
): void {
  const ids = new Map<string, string>();
  const named = digests.map((digest) => {
    const row = games.get(digest.file);
    const title = row
      ? (row.file ?? `${dateOfDay(localDay(row.started))} ${describeGame(row).title}`)
      : '';
    const file = ids.has(title) ? `${title} (${ids.size + 1})` : title;
    ids.set(file, digest.file);
    return { ...digest, file };
  });
  const report = buildReport(player, named);
  download(
    `report.${format}`,
    format === 'csv'
      ? reportCsv(report)
      : reportHtml(report, (file) => rulesetOfGame(ids.get(file) ?? '')),
  );
}

function Findings({ player, digests }: { player: string; digests: readonly FiledGame[] }): VNode {
  const report = buildReport(player, digests);
  const latest = digests[digests.length - 1].file;
  const ruleset = useMemo(() => rulesetOfGame(latest), [latest]);
  const others = (Object.keys(report.kinds) as MistakeKind[]).filter(
    (kind) => report.kinds[kind].count > 0 && !report.workOn.some((habit) => habit.kind === kind),
  );
  return (
    <Meanings ruleset={ruleset}>
      <p class="aside">
        {player}, over {counted(report.games, 'game')}. Two records of one game count once.
      </p>
      <h2>What to work on</h2>
      {report.workOn.length === 0 && <p>No mistake was found.</p>}
      {report.workOn.map((habit, place) => (
        <section key={habit.kind} class="card" aria-label={KIND_NAMES[habit.kind]}>
          <header class="task">
            <h3>{KIND_NAMES[habit.kind]}</h3>
            <PractiseLink kind={habit.kind} isFirst={place === 0} />
          </header>
          <p>{describeHabit(habit, report.games)}</p>
          <p class="aside">{describeChange(digests, habit.kind)}</p>
          <Figure digests={digests} topic={habit.kind}>
            The turns
          </Figure>
        </section>
      ))}
      <Trend digests={digests} />
      <section class="card figures" aria-labelledby="figures">
        <h2 id="figures">In figures</h2>
        {figuresOf(report).map(([label, text]) => (
          <Figure key={label} digests={digests} topic={label}>
            <strong>{label}</strong> {text}
          </Figure>
        ))}
        {others.map((kind) => (
          <div key={kind} class="task">
            <Figure digests={digests} topic={kind}>
              <strong>{KIND_NAMES[kind]}</strong> {counted(report.kinds[kind].count, 'turn')}
            </Figure>
            <PractiseLink kind={kind} />
          </div>
        ))}
      </section>
      {report.words.length > 0 && <WordsToStudy words={report.words} ruleset={ruleset} />}
      <div class="actions">
        <button onClick={() => downloadReport(player, digests, 'html')}>Download the page</button>
        <button onClick={() => downloadReport(player, digests, 'csv')}>Download CSV</button>
      </div>
    </Meanings>
  );
}

/** The report over all the player's word games. It grows as they are reviewed. */
export function ReportPage(): VNode {
  const rows = useGames();
  const chosen = settings.use();
  const digests = digestsOf(rows, chosen);
  return (
    <div class="narrow">
      <Heading>Your report</Heading>
      <WorkState rows={rows} />
      {digests.length > 0 && <Findings player={ownNames(chosen).at(0) ?? YOU} digests={digests} />}
      {ownWordGames(rows, chosen).length === 0 && (
        <LinkCard link={linkTo('games')} title="No game of yours is here yet">
          Finish a word game, or bring in your records
        </LinkCard>
      )}
    </div>
  );
}

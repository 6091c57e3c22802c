import { buildReport, reportCsv, reportHtml } from '../../coach.js';
import { GridwiseError } from '../../index.js';
import { writeWhole } from '../../node/io/write.js';
import { presetRuleset, type Ruleset } from '../../words.js';
import { exitInterrupted, untilInterrupted } from '../interrupt.js';
import { printJson, printLines } from '../output.js';
import { prepareOutput } from '../output-file.js';
import { sourcesIn } from '../sources.js';
import { Gathering } from '../words/Gathering.js';
import { reportLines } from '../words/report-text.js';
import { Reviewer, type ReviewerOptions } from '../words/Reviewer.js';

interface Options extends ReviewerOptions {
  readonly player?: readonly string[];
  readonly csv?: string;
  readonly html?: string;
  readonly missed?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export async function run(paths: readonly string[], options: Options): Promise<void> {
  const { csv, html, missed, force } = options;
  const outputs = [csv, html, missed].filter((path) => path !== undefined);
  if (new Set(outputs).size < outputs.length)
    throw new GridwiseError(
      'bad-option',
      '--csv, --html and --missed each need a file of their own',
    );
  for (const path of outputs) prepareOutput(path, force);
  const reviewer = new Reviewer(options);
  await reviewer.files.preload();
  const gathering = new Gathering(options, reviewer);
  const { result, stopped } = await untilInterrupted(async (signal) =>
    gathering.gather(await sourcesIn(paths), signal),
  ).finally(() => reviewer.close());

  const { player, own, spellings, games } = result;
  const { skipped, duplicates } = gathering;
  const report = buildReport(player, games);
  const rulesetOf = (file: string): Ruleset =>
    own.find(({ source }) => source.file === file)?.ruleset ?? presetRuleset();
  if (csv !== undefined) writeWhole(csv, reportCsv(report));
  if (html !== undefined) writeWhole(html, reportHtml(report, rulesetOf));
  if (missed !== undefined) writeWhole(missed, report.words.map((word) => `${word}\n`).join(''));
  if (options.json)
    printJson({ ...report, skipped, duplicates, spellings, ...(stopped && { stopped }) });
  else
    printLines([
      ...reportLines(report, skipped),
      ...(stopped ? ['Stopped before every game was reviewed.'] : []),
    ]);
  if (stopped) await exitInterrupted();
}

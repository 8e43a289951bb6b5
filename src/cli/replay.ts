import { basename } from 'node:path';
import type { Command } from 'commander';
import { replay, type ReplayChoices, type ReplayRow } from '../papers/attachments/replay';
import { mean, percent, ratesOf } from '../papers/metrics';
import { readSentMail } from './files';
import { addPaperOptions, classifierOption, MAILBOX_HELP, settingsFrom, type PaperOptions } from './options';
import { asText, printJson, printTable, withProgress } from './terminal';

export function addReplayCommand(program: Command): void {
  const command = program
    .command('replay')
    .description('score sent mail as if its files were forgotten, learning day by day')
    .argument('<mailbox...>', `each ${MAILBOX_HELP}`)
    .addOption(classifierOption())
    .option('--frozen', "never learn, as on a user's first day", false)
    .option('--mistakes', 'list the misses and false alarms, with date, subject and sentence')
    .option('--json', 'print one object for each message, or with --mistakes for each mistake')
    .action(replayMailboxes);
  addPaperOptions(command);
}

interface Summary {
  name: string;
  sent: number;
  withFile: number;
  /** In the order of RATE_HEADS. Undefined where the mailbox lacks the class that a rate is about. */
  rates: (number | undefined)[];
}

const RATE_HEADS = ['F', 'Caught', 'False alarms', 'Caught by notice', 'False notices'];

function summarize(name: string, rows: ReplayRow[]): Summary {
  const [warn, notice] = (['warn', 'notice'] as const).map((verdict) =>
    ratesOf(rows.map((row) => ({ positive: row.hasAttachment, predicted: row[verdict] }))),
  );
  const withFile = rows.filter(({ hasAttachment }) => hasAttachment).length;
  const [f1, caught, noticed] = withFile > 0 ? [warn.f1, warn.recall, notice.recall] : [];
  const [falseAlarms, falseNotices] = withFile < rows.length ? [warn.falseAlarms, notice.falseAlarms] : [];
  return { name, sent: rows.length, withFile, rates: [f1, caught, falseAlarms, noticed, falseNotices] };
}

/** Means over mailboxes, so that each person counts once. */
function overall(summaries: Summary[]): Summary {
  const rates = RATE_HEADS.map((_, column) => {
    const known = summaries.flatMap((summary) => summary.rates[column] ?? []);
    return known.length > 0 ? mean(known) : undefined;
  });
  const total = (count: 'sent' | 'withFile'): number => summaries.reduce((sum, summary) => sum + summary[count], 0);
  return { name: 'Total, mean', sent: total('sent'), withFile: total('withFile'), rates };
}

function printSummaries(summaries: Summary[]): void {
  const rows = [...summaries, ...(summaries.length > 1 ? [overall(summaries)] : [])].map((summary) => [
    summary.name,
    String(summary.sent),
    String(summary.withFile),
    ...summary.rates.map((rate, column) => (rate === undefined ? '-' : column ? percent(rate) : rate.toFixed(3))),
  ]);
  printTable([['Mailbox', 'Sent', 'With a file', ...RATE_HEADS], ...rows]);
}

function printMistake({ mistake, ...row }: ReplayRow, json?: boolean): void {
  if (!mistake) return;
  const { subject, sentence } = mistake;
  const [kind, date] = [row.warn ? 'false alarm' : 'miss', new Date(mistake.date).toISOString()];
  if (json) return printJson({ ...row, mistake: kind, date, subject, sentence });
  console.log(asText(`${date.slice(0, 10)}  ${kind} (score ${row.score.toFixed(2)})  ${subject || '(no subject)'}`));
  console.log(`  ${asText(sentence ? `“${sentence}”` : '(no text of its own)')}\n`);
}

/** One bad mailbox does not keep the others from their rows. */
async function replayMailboxes(
  paths: string[],
  options: PaperOptions & ReplayChoices & { json?: boolean },
): Promise<void> {
  const settings = { ...options, ...settingsFrom(options) };
  const summaries: Summary[] = [];
  const failures: string[] = [];
  for (const path of paths) {
    const mailbox = await readSentMail(path).catch((error: Error) => void failures.push(error.message));
    if (!mailbox) continue;
    const { messages, total } = mailbox;
    const rows: ReplayRow[] = [];
    await withProgress('Replaying', (onProgress) => {
      for (const row of replay(messages, settings)) onProgress(rows.push(row), total);
    });
    for (const row of rows) {
      if (options.mistakes) printMistake(row, options.json);
      else if (options.json) printJson(row);
    }
    summaries.push(summarize(basename(path), rows));
  }
  if (!options.json && summaries.length > 0) printSummaries(summaries);
  if (failures.length > 0) throw new Error(failures.join('; '));
}

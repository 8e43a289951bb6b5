import { basename } from 'node:path';
import type { Command } from 'commander';
import { PAPER_PARAMETERS } from '../core';
import { crossValidate, labelledByFiles } from '../papers/attachments/cross-validation';
import { attachmentReport, describeExperiment, resultsTable } from '../papers/attachments/report';
import { readSentMail, requireFolderOf, writeReport } from './files';
import { addPaperOptions, MAILBOX_HELP, settingsFrom, wholeNumberFrom, withExperimentOptions } from './options';
import type { ExperimentOptions, PaperOptions } from './options';
import { printJson, printNote, printTable, withProgress } from './terminal';

type EvaluateOptions = PaperOptions & ExperimentOptions & { newest: number };

/** Holds `evaluate` to about a minute, however large the export. */
const NEWEST_EVALUATED = 20_000;

export function addEvaluateCommand(program: Command): void {
  const command = withExperimentOptions(program.command('evaluate'))
    .description('cross-validate every classifier on sent mail')
    .argument('<mailbox>', MAILBOX_HELP)
    .option('--newest <n>', 'use at most this many sent messages', wholeNumberFrom(1), NEWEST_EVALUATED)
    .action(evaluate);
  addPaperOptions(command, PAPER_PARAMETERS);
}

async function evaluate(path: string, options: EvaluateOptions): Promise<void> {
  const { folds, seed, newest, report } = options;
  const experiment = { ...settingsFrom(options), folds, seed, learningCurve: report !== undefined };
  if (report) await requireFolderOf(report);
  const { messages, total } = await readSentMail(path, newest);
  if (total > newest) printNote(`${path}: using the newest ${newest} of ${total} sent messages; see --newest`);

  const examples = labelledByFiles([...messages]);
  const results = await withProgress('Cross-validating', (onProgress) =>
    crossValidate(examples, experiment, onProgress),
  );
  if (report) await writeReport(report, await attachmentReport(basename(path), results, experiment));
  if (options.json) {
    for (const { classifier, accuracy, precision, recall, f1, auc } of results) {
      printJson({ classifier, accuracy, precision, recall, f1, auc });
    }
  } else {
    console.log(`${describeExperiment(results, experiment)}\n`);
    printTable(resultsTable(results));
  }
}

import { createHash } from 'node:crypto';
import type { Command } from 'commander';
import { rawMessagesAt, type FileListeners } from '../mailbox/node/files';
import { stratifiedFolds } from '../papers/folds';
import { requireBogofilter, runBogofilter } from '../papers/junk/bogofilter';
import { runExperiment } from '../papers/junk/experiment';
import { Corpus, junkProbability, PAPER_THRESHOLD, trainFilter } from '../papers/junk/filter';
import { parseMail, type ReceivedMail } from '../papers/junk/mail';
import { loadFilter, requireRoomForFilter, saveFilter } from '../papers/junk/model-file';
import { CURVE_SHARES, renderReport, resultTable } from '../papers/junk/report';
import { percent } from '../papers/metrics';
import { readingMailbox, requireFolderOf, writeReport } from './files';
import { fraction, withExperimentOptions, type ExperimentOptions } from './options';
import { asText, printJson, printTable, withProgress } from './terminal';

function withLabelledMail(command: Command): Command {
  return command
    .requiredOption('--junk <path...>', 'folders or mboxes of junk')
    .requiredOption('--ham <path...>', 'folders or mboxes of legitimate mail');
}

export function addJunkCommands(program: Command): void {
  const junk = program.command('junk').description("Zhang and Yao's maximum-entropy junk filter");

  withExperimentOptions(withLabelledMail(junk.command('evaluate')))
    .description('cross-validate Naive Bayes and both maximum-entropy models')
    .option('--bogofilter', 'also run the installed bogofilter on the same folds')
    .action(evaluate);

  withLabelledMail(junk.command('train'))
    .description('train the enhanced model on your own mail')
    .requiredOption('--out <model>', 'the model file to write')
    .option('--json', 'print one object')
    .action(train);

  junk
    .command('check')
    .description('say of each message whether it is junk')
    .argument('<file...>', 'messages, folders or mboxes')
    .requiredOption('--model <model>', 'a file that `junk train` wrote')
    .option('--threshold <probability>', 'a message is junk above this', fraction, PAPER_THRESHOLD)
    .option('--json', 'print one object a line')
    .action(check);
}

interface LabelledPaths {
  junk: string[];
  ham: string[];
}

async function* junkMailAt(
  path: string,
  listeners: FileListeners,
): AsyncIterable<{ name: string; bytes: Uint8Array; mail: ReceivedMail }> {
  for await (const raw of rawMessagesAt(path, listeners)) {
    const [name, bytes] = [raw.name, raw.bytes()];
    const mail = await parseMail(bytes).catch((error: NodeJS.ErrnoException) => {
      // Only postal-mime's limits, such as EMAXPARTCOUNT, are the message's fault.
      if (!error.code?.startsWith('EMAX')) throw error;
      listeners.onSkip?.(`${name}: ${error.message}`);
    });
    if (mail) yield { name, bytes, mail };
  }
}

/** A second copy of a message is left out: it would be tested on a model that has learned the first. */
async function readCorpus(paths: LabelledPaths, least: number, onAdd?: (bytes: Uint8Array) => void): Promise<Corpus> {
  const corpus = new Corpus();
  const labels = new Map<string, boolean>();

  async function read(path: string, junk: boolean, listeners: FileListeners): Promise<void> {
    for await (const { name, bytes, mail } of junkMailAt(path, listeners)) {
      const digest = createHash('sha256').update(bytes).digest('base64');
      if (labels.get(digest) === !junk) throw new Error(`${name}: this message is given both as junk and as ham`);
      if (labels.has(digest)) continue;
      labels.set(digest, junk);
      corpus.add(mail, junk);
      onAdd?.(bytes);
    }
  }

  for (const label of ['junk', 'ham'] as const) {
    const junk = label === 'junk';
    for (const path of paths[label]) {
      await readingMailbox(path, (listeners) => read(path, junk, listeners));
    }
    const count = corpus.count(junk);
    if (count < least) throw new Error(`--${label} needs ${least} or more different messages, and has ${count}`);
  }
  return corpus;
}

function describe(corpus: Corpus): string {
  return `${corpus.count(true).toLocaleString('en')} junk and ${corpus.count(false).toLocaleString('en')} ham messages`;
}

async function evaluate(options: LabelledPaths & ExperimentOptions & { bogofilter?: boolean }): Promise<void> {
  const { report, bogofilter, seed } = options;
  if (report) await requireFolderOf(report);
  if (bogofilter) requireBogofilter();

  const raw: Uint8Array[] = [];
  const corpus = await readCorpus(options, options.folds, bogofilter ? (bytes) => raw.push(bytes) : undefined);
  const folds = stratifiedFolds(corpus.samples, ({ positive }) => positive, options.folds, seed);
  const shares = report ? CURVE_SHARES : [1];
  const byShare = await withProgress('Cross-validating', (onProgress) => runExperiment(folds, shares, onProgress));
  const peer = bogofilter
    ? await withProgress('Running bogofilter', (onProgress) => runBogofilter(folds, raw, onProgress))
    : [];
  const results = [...byShare[shares.length - 1], ...peer];

  const method = `${describe(corpus)}, ${options.folds} folds, seed ${seed}. In brackets: the change from Naive Bayes.`;
  if (report) await writeReport(report, await renderReport(method, results, byShare));
  if (options.json) {
    for (const { classifier, rates } of results) {
      printJson({ classifier, precision: rates.precision, recall: rates.recall, error: rates.error, f1: rates.f1 });
    }
  } else {
    console.log(`${method}\n`);
    printTable(resultTable(results));
  }
}

async function train(options: LabelledPaths & { out: string; json?: boolean }): Promise<void> {
  await requireFolderOf(options.out);
  await requireRoomForFilter(options.out);
  const corpus = await readCorpus(options, 1);
  const filter = trainFilter(corpus);
  await saveFilter(options.out, filter);
  const features = filter.weights.size;
  const summary = `Learned ${describe(corpus)}; wrote ${features.toLocaleString('en')} weights to ${options.out}`;
  if (options.json) printJson({ model: options.out, junk: corpus.count(true), ham: corpus.count(false), features });
  else console.log(asText(summary));
}

/** One unreadable file does not keep the others from their verdicts, but it does fail the command. */
async function check(paths: string[], options: { model: string; threshold: number; json?: boolean }): Promise<void> {
  const filter = await loadFilter(options.model);
  const failures: string[] = [];
  for (const path of paths) {
    try {
      for await (const { name, mail } of junkMailAt(path, { onSkip: (reason) => failures.push(reason) })) {
        const score = junkProbability(filter, mail);
        const junk = score > options.threshold;
        if (options.json) printJson({ file: name, score, junk });
        else console.log(`${junk ? 'junk' : 'ham '} ${percent(score).padStart(6)}  ${asText(name)}`);
      }
    } catch (error) {
      failures.push((error as Error).message);
    }
  }
  if (failures.length > 0) {
    throw new Error(failures[0] + (failures.length > 1 ? ` (and ${failures.length - 1} more not checked)` : ''));
  }
}

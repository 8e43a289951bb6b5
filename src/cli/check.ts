import type { Command } from 'commander';
import { config } from '../addon/config';
import { backlogExamples, describeVerdict, explainScore, judge, readMail } from '../core';
import type { Message, Verdict, WeightedFeature, Writing } from '../core';
import { draftAt, fileError } from '../mailbox/node/files';
import { Learner, type IncrementalName } from '../papers/attachments/learners';
import { readSentMail } from './files';
import { addPaperOptions, classifierOption, MAILBOX_HELP, settingsFrom, type PaperOptions } from './options';
import { asText, EXIT_WARNED, printJson } from './terminal';

interface CheckOptions extends PaperOptions {
  learn?: string;
  classifier: IncrementalName;
  explain?: boolean;
  json?: boolean;
}

const TONES = { warning: 'WARNING', fine: 'ok', unsure: 'UNSURE' };
const FEATURES_SHOWN = 15;

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description("give the card's verdict on drafts; exits with 1 if any is warned about")
    .argument('<file...>', 'drafts, each saved as .eml or as plain text; - is standard input')
    .option('--learn <mailbox>', `first learn sent mail as the add-on would, from ${MAILBOX_HELP}`)
    .addOption(classifierOption())
    .option('--explain', "print the author's own words as read, and what moved the score")
    .option('--json', 'print one object for each draft')
    .action(check);
  addPaperOptions(command);
}

/** One bad file does not keep the others from their verdicts. */
async function check(files: string[], options: CheckOptions): Promise<void> {
  const learner = new Learner(settingsFrom(options), [options.classifier]);
  if (options.explain && options.classifier !== 'default') throw new Error('--explain is for the default classifier');
  if ([...files, options.learn].filter((path) => path === '-').length > 1) {
    throw new Error('standard input can be read only once');
  }
  const drafts: { file: string; draft: Message }[] = [];
  const failures: string[] = [];
  for (const file of files) {
    try {
      drafts.push({ file, draft: readMail(await draftAt(file)) });
    } catch (error) {
      failures.push(fileError(file, error).message);
    }
  }
  if (options.learn !== undefined && drafts.length > 0) {
    const { messages } = await readSentMail(options.learn, config.backlogMessages);
    for (const example of backlogExamples([...messages])) learner.learn(example);
  }
  const classifier = learner.classifier(options.classifier);
  for (const { file, draft } of drafts) {
    const verdict = judge(draft, classifier, config.defaults);
    const { score, warn } = verdict;
    const { writing } = draft;
    const features = options.explain && explainScore(writing, learner);
    if (warn) process.exitCode = EXIT_WARNED;
    if (options.json) {
      printJson({ file, score, warn, tone: describeVerdict(verdict).tone, ...(features && { writing, features }) });
    } else {
      const lines = [`${file}: ${verdictLine(verdict, writing)}`, ...(features ? explanation(writing, features) : [])];
      console.log(lines.map(asText).join('\n'));
    }
  }
  if (failures.length > 0) throw new Error(failures.join('; '));
}

function verdictLine(verdict: Verdict, writing: Writing): string {
  const { tone, headline, details } = describeVerdict(verdict);
  const sentences = details.map(({ label, text }) => (label ? `${label}: ${text}` : text));
  // A saved file may hold nothing but a quote, or not be the draft that its user meant.
  if (writing.text === '') sentences.push('(The draft has no text of its own.)');
  return [`${TONES[tone]}: ${headline} (score ${verdict.score.toFixed(2)})`, ...sentences].join(' ');
}

function explanation({ kind, topic, addedToTopic, text }: Writing, features: WeightedFeature[]): string[] {
  const rest = features.slice(FEATURES_SHOWN);
  const others = { feature: `${rest.length} smaller ones`, weight: rest.reduce((sum, { weight }) => sum + weight, 0) };
  const shown = [...features.slice(0, FEATURES_SHOWN), ...(rest.length > 0 ? [others] : [])];
  const subject = kind === 'new' ? topic : addedToTopic;
  return [
    `  The author's own words, read as a ${kind === 'new' ? 'new message' : kind}:`,
    ...[...(subject ? [`Subject: ${subject}`] : []), ...text.split('\n')].map((line) => `    | ${line}`.trimEnd()),
    '  What moved the score (the weights add up to its log odds):',
    ...shown.map(({ feature, weight }) => `    ${weight < 0 ? '' : '+'}${weight.toFixed(2)}  ${feature}`),
  ];
}

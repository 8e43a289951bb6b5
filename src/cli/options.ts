import { InvalidArgumentError, Option, type Command } from 'commander';
import { BAYES_READINGS, forEachWord, PAPER_PARAMETERS, PRODUCT_PARAMETERS, SMOOTHINGS } from '../core';
import type { PaperParameters } from '../core';
import { BATCH_CLASSIFIERS, INCREMENTAL_CLASSIFIERS, type Settings } from '../papers/attachments/learners';

/** A parser for an option that takes a number. `expected` completes the sentence "It must be ...". */
export function numberThat(expected: string, fits: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? NaN : Number(text);
    if (!Number.isFinite(value) || !fits(value)) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

export function wholeNumberFrom(least: number): (text: string) => number {
  return numberThat(`a whole number, ${least} or more`, (value) => Number.isInteger(value) && value >= least);
}

export const fraction = numberThat('a number from 0 to 1', (value) => value >= 0 && value <= 1);

/** A slip must not write a report over a mailbox. */
function htmlFile(path: string): string {
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError('Its name must end in .html.');
  return path;
}

export const MAILBOX_HELP = 'an mbox, gzipped or not, or a folder of .eml files';

export interface ExperimentOptions {
  folds: number;
  seed: number;
  report?: string;
  json?: boolean;
}

/** For both papers' cross-validation. */
export function withExperimentOptions(command: Command): Command {
  return command
    .option('--folds <n>', 'how many folds', wholeNumberFrom(2), 10)
    .option('--seed <n>', 'decides the folds', wholeNumberFrom(0), 1)
    .option('--report <file.html>', 'also write a page with the table and its plots', htmlFile)
    .option('--json', 'print one object for each classifier');
}

const GROUP = 'For the classifiers of the attachment paper:';

const positive = numberThat('a number above 0', (value) => value > 0);
const notNegative = numberThat('a number, 0 or more', (value) => value >= 0);
const weightBound = numberThat('a number above 0 and below 1', (value) => value > 0 && value < 1);

function keywordList(text: string): string[] {
  const keywords = text
    .normalize()
    .split(',')
    .map((keyword) => keyword.trim());
  for (const keyword of keywords) {
    let whole = false;
    forEachWord(keyword, (_, start, end) => (whole = end - start === keyword.length));
    if (!whole) throw new InvalidArgumentError('It must be words of letters and hyphens, with commas between them.');
  }
  return keywords;
}

/** Commander names each option's value as the parameter is named. */
const parameterOptions = (): Option[] => [
  new Option('--keywords <words>', 'static-keywords: the list, with commas between words').argParser(keywordList),
  new Option('--k <ratio>', 'dynamic-keywords: how much likelier a keyword is with a file').argParser(positive),
  new Option('--keyword-pseudo-count <n>', 'dynamic-keywords: added to each count').argParser(notNegative),
  new Option('--d <odds>', 'naive-bayes: warn above these odds').argParser(notNegative),
  new Option('--reading <name>', 'naive-bayes: how to read equation 3.10').choices(BAYES_READINGS),
  new Option('--smoothing <name>', 'naive-bayes: how to smooth').choices(SMOOTHINGS),
  new Option('--pseudo-count <n>', 'naive-bayes: how much to smooth').argParser(notNegative),
  new Option('--graham-words <n>', 'graham: how many words count').argParser(wholeNumberFrom(1)),
  new Option('--ca <weight>', 'graham: weight of mail with a file').argParser(positive),
  new Option('--cr <weight>', 'graham: weight of mail without').argParser(positive),
  new Option('--ap <weight>', "graham: a word's highest weight").argParser(weightBound),
  new Option('--np <weight>', "graham: a word's lowest weight").argParser(weightBound),
  new Option('--g <score>', 'graham: warn above this score').argParser(fraction),
  new Option('--v <weight>', 'combined: weight of naive-bayes, where graham has 1').argParser(notNegative),
  new Option('--s <score>', 'combined: warn above this score').argParser(fraction),
];

function incrementalName(name: string): string {
  if (INCREMENTAL_CLASSIFIERS.some((known) => known === name)) return name;
  throw new InvalidArgumentError(
    BATCH_CLASSIFIERS.some((batch) => batch === name)
      ? 'It trains in batches and cannot learn message by message; "clipcheck evaluate" runs it.'
      : `Choose from ${INCREMENTAL_CLASSIFIERS.join(', ')}.`,
  );
}

export function classifierOption(): Option {
  return new Option('--classifier <name>', INCREMENTAL_CLASSIFIERS.join(', '))
    .argParser(incrementalName)
    .default('default');
}

export function addPaperOptions(command: Command, defaults = PRODUCT_PARAMETERS): void {
  command.optionsGroup(GROUP);
  command.option('--unpruned', "keep every word's counts, beyond the add-on's storage limit", false);
  for (const option of parameterOptions()) {
    const value = defaults[option.attributeName() as keyof PaperParameters];
    command.addOption(option.default(value, String(value)));
  }
  command.hook('preAction', refuseIdleOptions);
}

/** Or `check --keywords ...` would answer "ok" without having looked for them. */
function refuseIdleOptions(command: Command): void {
  const given = command.options.find(
    (option) => option.helpGroupHeading === GROUP && command.getOptionValueSource(option.attributeName()) === 'cli',
  );
  if (given && command.getOptionValue('classifier') === 'default') {
    throw new Error(`${given.long} does nothing for the default classifier; choose another with --classifier`);
  }
}

export type PaperOptions = PaperParameters & { unpruned: boolean };

export function settingsFrom(options: PaperOptions): Settings {
  if (options.np >= options.ap) throw new Error(`--np (${options.np}) must be below --ap (${options.ap})`);
  const entries = Object.entries(options).filter(([name]) => name in PAPER_PARAMETERS);
  return { parameters: { ...PAPER_PARAMETERS, ...Object.fromEntries(entries) }, unpruned: options.unpruned };
}

import { labelByFiles, type Example, type Message } from '../../core';
import { stratifiedFolds, type Fold } from '../folds';
import { areaUnder, mean, ratesOf, rocCurve, type Outcome, type Point, type Rates } from '../metrics';
import { BATCH_CLASSIFIERS, batchTrainer, INCREMENTAL_CLASSIFIERS, Learner } from './learners';
import type { Scorer, Settings, Trainer } from './learners';

const CLASSIFIERS = [...INCREMENTAL_CLASSIFIERS, ...BATCH_CLASSIFIERS] as const;

export interface Experiment extends Settings {
  folds: number;
  seed: number;
  /** Whether to test on the way too, after 10, 20, 40 and so on messages. */
  learningCurve: boolean;
}

/** The rates are those of all folds' outcomes together. */
export interface Result extends Rates {
  classifier: (typeof CLASSIFIERS)[number];
  /** The mean over folds, since scores of different folds come from different models. */
  auc: number;
  /** Of the folds that have both classes. */
  rocCurves: Point[][];
  outcomes: Outcome[];
  /** F against the number of messages learned. */
  learningCurve: Point[];
}

const FIRST_STEP = 10;

/** The paper's labels: whether a message had a file. Share links and a forward's inherited files give no label. */
export function labelledByFiles(messages: readonly Message[]): Example[] {
  return messages.flatMap((message) => {
    const needsFile = labelByFiles(message);
    return needsFile === undefined ? [] : { writing: message.writing, needsFile };
  });
}

/** Every training set must have both classes, and so must some test sets. */
function requireEnough(examples: readonly Example[], folds: number): void {
  const withFile = examples.filter(({ needsFile }) => needsFile).length;
  const without = examples.length - withFile;
  const found = `found ${withFile} with a file and ${without} without`;
  if (Math.min(withFile, without) < 2) {
    throw new Error(`cross-validation needs at least 2 sent messages of each kind, and ${found}`);
  }
  const most = Math.max(withFile, without);
  if (most < folds) throw new Error(`too few sent messages for ${folds} folds: ${found}; try --folds ${most}`);
}

const hasBothClasses = (fold: Outcome[]): boolean => new Set(fold.map(({ positive }) => positive)).size === 2;

/** How many examples are learned before each test. The last step is a fold's whole training set. */
function stepsUpTo(size: number, learningCurve: boolean): number[] {
  const steps = [];
  for (let step = FIRST_STEP; learningCurve && 1.25 * step < size; step *= 2) steps.push(step);
  return [...steps, Infinity];
}

function outcomesOf(scorer: Scorer, test: readonly Example[]): Outcome[] {
  return test.map(({ writing, needsFile }) => {
    const score = scorer.score(writing);
    return { positive: needsFile, predicted: score > scorer.warnAbove, score };
  });
}

/** By step, then by classifier. */
function testFold(
  { train, test }: Fold<Example>,
  steps: number[],
  settings: Settings,
  trainers: Trainer[],
): Outcome[][][] {
  const learner = new Learner(settings, INCREMENTAL_CLASSIFIERS);
  return steps.map((size, step) => {
    for (const example of train.slice(steps[step - 1] ?? 0, size)) learner.learn(example);
    const scorers = [
      ...INCREMENTAL_CLASSIFIERS.map((name) => learner.classifier(name)),
      ...trainers.map((trainer) => trainer(train.slice(0, size))),
    ];
    return scorers.map((scorer) => outcomesOf(scorer, test));
  });
}

/** Every classifier, on the same folds. */
export function crossValidate(
  examples: readonly Example[],
  experiment: Experiment,
  onProgress: (done: number, total: number) => void,
): Result[] {
  requireEnough(examples, experiment.folds);
  const folds = stratifiedFolds(examples, ({ needsFile }) => needsFile, experiment.folds, experiment.seed);
  const trainSize = folds[0].train.length;
  const steps = stepsUpTo(trainSize, experiment.learningCurve);
  const trainers = BATCH_CLASSIFIERS.map(batchTrainer);
  const tested = folds.map((fold, done) => {
    onProgress(done, folds.length);
    return testFold(fold, steps, experiment, trainers);
  });
  return CLASSIFIERS.map((classifier, index) => {
    const foldsAt = (step: number): Outcome[][] => tested.map((fold) => fold[step][index]);
    const final = foldsAt(steps.length - 1);
    const rocCurves = final.filter(hasBothClasses).map(rocCurve);
    return {
      classifier,
      ...ratesOf(final.flat()),
      auc: mean(rocCurves.map(areaUnder)),
      rocCurves,
      outcomes: final.flat(),
      learningCurve: steps.map((size, step) => [Math.min(size, trainSize), ratesOf(foldsAt(step).flat()).f1]),
    };
  });
}

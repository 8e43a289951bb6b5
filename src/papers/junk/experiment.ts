import type { Fold } from '../folds';
import { countFeatures, selectFeatures, type Sample } from '../maxent/features';
import { probability, trainMaxent, type LinearModel } from '../maxent/maxent';
import { mean, ratesOf, type Rates } from '../metrics';
import { PAPER_THRESHOLD, SELECTION, type JunkSample } from './filter';

/** The paper's baseline, on the features that maximum entropy gets: multinomial, with one added to every count. */
export function trainNaiveBayes(samples: readonly Sample[], { keep }: { keep: number }): LinearModel {
  const counts = countFeatures(samples);
  const selected = selectFeatures(counts, keep);
  const total = (inClass: Int32Array): number => selected.reduce((sum, feature) => sum + inClass[feature] + 1, 0);
  const totalsRatio = total(counts.inNegatives) / total(counts.inPositives);
  const weights = new Float64Array(counts.inPositives.length);
  for (const feature of selected) {
    weights[feature] = Math.log((totalsRatio * (counts.inPositives[feature] + 1)) / (counts.inNegatives[feature] + 1));
  }
  return { bias: Math.log((counts.positives + 1) / (counts.negatives + 1)), weights };
}

export interface Result {
  classifier: string;
  /** The mean number of messages in a fold's training. */
  learned: number;
  /** Over the test messages of all folds together. */
  rates: Rates;
}

/** `scores` are of each fold's test messages, in their order. */
export function resultOf(classifier: string, folds: Fold<Sample>[], scores: number[], threshold: number): Result {
  const tested = folds.flatMap(({ test }) => test);
  const rates = ratesOf(tested.map(({ positive }, i) => ({ positive, predicted: scores[i] > threshold })));
  return { classifier, learned: Math.round(mean(folds.map(({ train }) => train.length))), rates };
}

const termsOnly = ({ terms, positive }: JunkSample): Sample => ({ features: terms, positive });
const termsAndRules = (sample: JunkSample): Sample => sample;

const MODELS = [
  { classifier: 'naive-bayes', fit: trainNaiveBayes, view: termsOnly },
  { classifier: 'maxent', fit: trainMaxent, view: termsOnly },
  { classifier: 'maxent-enhanced', fit: trainMaxent, view: termsAndRules },
];

/**
 * Cross-validates the paper's three models, once for each share of the folds' training messages. A share of 1 gives
 * Table 2, and smaller ones the learning curves. Features are selected inside `fit`, so no test message has a say.
 */
export function runExperiment(
  folds: Fold<JunkSample>[],
  shares: number[],
  onProgress?: (done: number, total: number) => void,
): Result[][] {
  let done = 0;
  return shares.map((share) => {
    const parts = folds.map(({ train, test }) => ({ train: train.slice(0, Math.ceil(share * train.length)), test }));
    return MODELS.map(({ classifier, fit, view }) => {
      const scores = parts.flatMap(({ train, test }) => {
        const model = fit(train.map(view), SELECTION);
        onProgress?.(++done, shares.length * MODELS.length * folds.length);
        return test.map((sample) => probability(model, view(sample).features));
      });
      return resultOf(classifier, parts, scores, PAPER_THRESHOLD);
    });
  });
}

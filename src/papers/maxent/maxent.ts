import { logistic } from '../../core/model/logistic';
import { countFeatures, selectFeatures, type Sample } from './features';

/** With two classes, the paper's equation 1 comes down to a sum of one weight per feature: the log odds. */
export interface LinearModel {
  bias: number;
  /** By feature number; zero for a feature that was not selected. */
  weights: Float64Array;
}

/** The probability of the positive class. Features that training never met count for nothing. */
export function probability({ bias, weights }: LinearModel, features: Int32Array): number {
  let logOdds = bias;
  for (let i = 0; i < features.length; i++) if (features[i] < weights.length) logOdds += weights[features[i]];
  return logistic(logOdds);
}

export interface MaxentOptions {
  /** How many features the chi-square test keeps. The paper does not say. */
  keep: number;
  iterations?: number;
}

const PAPER_ITERATIONS = 100;

/** Stands in for a count of zero, whose weight would be infinite. */
const UNSEEN_COUNT = 0.1;

/** Rounding can take a tiny expected count to zero, and a step to infinity. */
const LEAST_EXPECTED = 1e-9;

/** Column 0 is a feature that every sample has. It learns the base rate. */
const BIAS = 0;

/** Selects features on these samples alone, then fits their weights by Generalized Iterative Scaling. */
export function trainMaxent(samples: readonly Sample[], options: MaxentOptions): LinearModel {
  const counts = countFeatures(samples);
  const selected = selectFeatures(counts, options.keep);
  const positive = Float64Array.from([counts.positives, ...selected.map((feature) => counts.inPositives[feature])]);
  const negative = Float64Array.from([counts.negatives, ...selected.map((feature) => counts.inNegatives[feature])]);
  // Zero for a feature that was not selected.
  const columnOf = new Int32Array(counts.inPositives.length);
  selected.forEach((feature, i) => (columnOf[feature] = i + 1));
  const rows = samples.map(({ features }) => {
    const columns = [BIAS];
    for (const feature of features) if (columnOf[feature] !== 0) columns.push(columnOf[feature]);
    return columns;
  });

  const fitted = new Float64Array(selected.length + 1);
  for (let i = 0; i < (options.iterations ?? PAPER_ITERATIONS); i++) scale(fitted, rows, positive, negative);

  const weights = new Float64Array(columnOf.length);
  selected.forEach((feature) => (weights[feature] = fitted[columnOf[feature]]));
  return { bias: fitted[BIAS], weights };
}

/**
 * One iteration. Each (feature, class) pair has a factor alpha, which is multiplied by
 * (observed count / expected count) ^ (1 / C), where C is the most features that any sample has. A weight is the log of
 * its positive alpha over its negative one. Samples with fewer than C features need no correction feature: C only
 * has to bound the step.
 */
function scale(weights: Float64Array, rows: number[][], positive: Float64Array, negative: Float64Array): void {
  const expected = new Float64Array(weights.length);
  let longest = 1;
  for (const columns of rows) {
    let logOdds = 0;
    for (let i = 0; i < columns.length; i++) logOdds += weights[columns[i]];
    const p = logistic(logOdds);
    for (let i = 0; i < columns.length; i++) expected[columns[i]] += p;
    longest = Math.max(longest, columns.length);
  }
  for (let column = 0; column < weights.length; column++) {
    const expectedNegative = positive[column] + negative[column] - expected[column];
    const step = ratio(positive[column], expected[column]) / ratio(negative[column], expectedNegative);
    weights[column] += Math.log(step) / longest;
  }
}

/** A pair never seen is pushed down until it is expected UNSEEN_COUNT times, and never up. */
function ratio(observed: number, expected: number): number {
  if (observed === 0) return expected > UNSEEN_COUNT ? UNSEEN_COUNT / expected : 1;
  return observed / Math.max(expected, LEAST_EXPECTED);
}

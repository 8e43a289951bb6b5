import { logistic } from '../core/model/logistic';
import { pool, shareOf } from '../core/model/starter';
import { shuffled } from '../papers/random';
import type { Account, Corpus, Sample } from './samples';
import * as Tuning from './tuning';
import type { WeightedExample } from './weighting';

export interface Fit {
  weights: Float64Array;
  /** Roughly how much the fit would suffer without each term. */
  importance: Float64Array;
}

/**
 * The precision of each term's Gaussian prior. It is weaker for a term that is much more common with files than
 * without, or the reverse, so that the weight goes to telling terms and not to those that happen to be beside them.
 */
function priorsOf({ samples, terms }: Corpus): Float64Array {
  const counts = [new Float64Array(terms.length), new Float64Array(terms.length)];
  const lastSeenIn = new Int32Array(terms.length).fill(-1);
  samples.forEach(({ example, vocabulary, unspoken, candidates }, sample) => {
    for (const numbers of [
      vocabulary,
      unspoken.patterns,
      ...candidates.flatMap(({ wording, patterns }) => [wording, patterns]),
    ]) {
      for (const number of numbers) {
        if (lastSeenIn[number] !== sample) counts[Math.round(example.label)][number] += example.weight;
        lastSeenIn[number] = sample;
      }
    }
  });
  const totals = counts.map((each) => each.reduce((sum, count) => sum + count, 1));
  const padding = Tuning.PRIOR_PADDING / (totals[0] + totals[1]);
  const usual = { pattern: Tuning.PATTERN_PRIOR, wording: Tuning.WORDING_PRIOR, vocabulary: Tuning.VOCABULARY_PRIOR };
  return Float64Array.from(terms, ({ kind }, number) => {
    const logShare = (label: number): number => Math.log(counts[label][number] / totals[label] + padding);
    return usual[kind] / (Tuning.LEAST_CONTRAST + Math.abs(logShare(1) - logShare(0)));
  });
}

/** Of the log-likelihood, by the logit. */
function slope({ label, noise }: WeightedExample, score: number): number {
  if (!noise) return label - score;
  const span = 1 - noise.missed - noise.stray;
  const seen = noise.stray + span * score;
  return (span * score * (1 - score)) / (label ? seen : seen - 1);
}

/** Weights that AdaGrad moves, each under a Gaussian prior. */
class Parameters {
  readonly weights: Float64Array;
  readonly squares: Float64Array;

  constructor(private readonly priors: Float64Array) {
    this.weights = new Float64Array(priors.length);
    this.squares = new Float64Array(priors.length).fill(Tuning.FIRST_SQUARES);
  }

  sum(numbers: number[]): number {
    let sum = 0;
    for (const number of numbers) sum += this.weights[number];
    return sum;
  }

  /** `say` is how much of the gradient each weight heeds, if not all of it. */
  step(numbers: number[], gradient: number, say?: Float64Array): void {
    for (const number of numbers) {
      const heeded = say ? gradient * say[number] : gradient;
      this.squares[number] += heeded * heeded;
      this.weights[number] += (Tuning.RATE * heeded) / Math.sqrt(this.squares[number]);
    }
  }

  pullToZero(): void {
    const { weights, squares, priors } = this;
    for (let i = 0; i < weights.length; i++)
      weights[i] /= 1 + (Tuning.RATE * priors[i]) / Tuning.PULLS / Math.sqrt(squares[i]);
  }
}

/** Maximum entropy, where the sentence that promises the file is a hidden variable. */
function fit(
  { samples, terms }: Corpus,
  priors: Float64Array,
  random: () => number,
): Pick<Parameters, 'weights' | 'squares'> {
  const parameters = new Parameters(priors);
  // Drafts are written to be hard, and half of them have a file. So they teach only what real mail seldom shows.
  const draftsSay = Float64Array.from(
    terms,
    ({ kind, uses }) =>
      (kind === 'vocabulary' ? Tuning.DRAFT_VOCABULARY : 1) /
      (1 + uses / (kind === 'pattern' ? Tuning.AMPLE_PATTERN_USES : Tuning.AMPLE_WORD_USES)),
  );

  const learn = ({ example, offset, vocabulary, wordShare, unspoken, candidates }: Sample): void => {
    const seesWords = random() >= Tuning.CUES_ONLY;
    const say = example.sender === undefined ? draftsSay : undefined;
    const thinned = ({ wording, patterns, context }: Account): Account => ({
      wording: seesWords ? wording.filter(() => random() < Tuning.SEEN_WORDING) : [],
      patterns: patterns.filter(() => random() < Tuning.SEEN_PATTERNS),
      context,
    });
    const sentences = candidates.map(thinned);
    const shared = seesWords ? wordShare * parameters.sum(vocabulary) : 0;
    const logitOf = ({ wording, patterns, context }: Account): number =>
      context * shared +
      parameters.sum(wording) / Tuning.SEEN_WORDING +
      parameters.sum(patterns) / Tuning.SEEN_PATTERNS;
    const accounts = [unspoken, ...sentences];
    const logits = [shared + parameters.sum(unspoken.patterns), ...sentences.map(logitOf)];
    const pooled = pool(logits);
    const error = example.weight * slope(example, logistic(offset + pooled));
    const context = accounts.reduce((sum, account, i) => sum + account.context * shareOf(logits[i], pooled), 0);
    if (seesWords) parameters.step(vocabulary, error * context * wordShare, say);
    accounts.forEach(({ wording, patterns }, i) => {
      const share = shareOf(logits[i], pooled);
      if (share < Tuning.NEGLIGIBLE_SHARE) return;
      parameters.step(patterns, error * share, say);
      parameters.step(wording, error * share, say);
    });
  };

  const total = new Float64Array(terms.length);
  let averaged = 0;
  for (let pass = 0; pass < Tuning.PASSES; pass++) {
    const order = shuffled(samples, random);
    const stride = Math.ceil(order.length / Tuning.PULLS);
    for (let start = 0; start < order.length; start += stride) {
      order.slice(start, start + stride).forEach(learn);
      parameters.pullToZero();
      if (pass < Tuning.PASSES / 2) continue;
      parameters.weights.forEach((weight, i) => (total[i] += weight));
      averaged++;
    }
  }
  return { weights: total.map((sum) => sum / averaged), squares: parameters.squares };
}

/** The mean of several fits owes less to the order in which the mail was shuffled. */
export function meanFit(corpus: Corpus, count: number, random: () => number): Fit {
  const priors = priorsOf(corpus);
  const fits = Array.from({ length: count }, () => fit(corpus, priors, random));
  const weights = priors.map((_, i) => fits.reduce((sum, { weights }) => sum + weights[i], 0) / count);
  const importance = weights.map(
    (weight, i) => weight * weight * Math.sqrt(fits[0].squares[i]) * (1 + corpus.terms[i].uses) ** Tuning.USES_POWER,
  );
  return { weights, importance };
}

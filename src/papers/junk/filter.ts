import { logistic } from '../../core/model/logistic';
import { Vocabulary, type Sample } from '../maxent/features';
import { trainMaxent } from '../maxent/maxent';
import type { ReceivedMail } from './mail';
import { rulesMet } from './rules';
import { termsOf } from './terms';

/** Above this probability, the paper calls a message junk. */
export const PAPER_THRESHOLD = 0.5;

/** How many features the chi-square test keeps. The paper gives no number. */
export const SELECTION = { keep: 10_000 };

/** Its `features` are terms and rules; a junk message is positive. */
export interface JunkSample extends Sample {
  terms: Int32Array;
  /** Its place in the corpus. */
  index: number;
}

export function featuresOf(mail: ReceivedMail): { terms: string[]; rules: string[] } {
  return { terms: termsOf(mail), rules: rulesMet(mail).map((name) => `rule:${name}`) };
}

/** Labelled mail, reduced to its features. */
export class Corpus {
  readonly vocabulary = new Vocabulary<string>();
  readonly samples: JunkSample[] = [];

  add(mail: ReceivedMail, junk: boolean): void {
    const { terms, rules } = featuresOf(mail);
    const features = this.vocabulary.encode([...terms, ...rules]);
    const index = this.samples.length;
    this.samples.push({ features, terms: features.subarray(0, terms.length), positive: junk, index });
  }

  count(junk: boolean): number {
    return this.samples.filter(({ positive }) => positive === junk).length;
  }
}

/** The paper's enhanced model, with its weights by the names of their features. */
export interface Filter {
  bias: number;
  weights: Map<string, number>;
}

export function trainFilter({ samples, vocabulary }: Corpus): Filter {
  const { bias, weights } = trainMaxent(samples, SELECTION);
  const named = new Map<string, number>();
  weights.forEach((weight, feature) => {
    if (weight !== 0) named.set(vocabulary.features[feature], weight);
  });
  return { bias, weights: named };
}

export function junkProbability({ bias, weights }: Filter, mail: ReceivedMail): number {
  const { terms, rules } = featuresOf(mail);
  return logistic([...terms, ...rules].reduce((sum, feature) => sum + (weights.get(feature) ?? 0), bias));
}

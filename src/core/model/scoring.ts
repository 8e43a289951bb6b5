import type { Writing } from '../reading/message';
import type { Candidate } from './features/candidates';
import { featuresOf, type Features } from './features/features';
import {
  answerTerm,
  footerTerm,
  gotFileTerm,
  habitsOf,
  openingTerm,
  recipientTerm,
  type HabitGroup,
} from './features/habits';
import type { Names } from './features/terms';
import type { PersonalWeights } from './personal-weights';
import { correctionOf, pool, starter } from './starter';
import * as Tuning from './tuning';

export interface ScoredSentence {
  candidate: Candidate;
  /** The starter's logit, less `muted`. */
  logit: number;
  /** What the user's footers and answers take off it. */
  muted: number;
}

/** How one writing's logit comes about. */
export interface Scoring {
  features: Features;
  habits: HabitGroup[];
  sentences: ScoredSentence[];
  best?: ScoredSentence;
  /** The best one, if the score rests on it. */
  promise?: ScoredSentence;
  /** The logit for a file that no sentence mentions. */
  unspoken: number;
  /** The starter model knows too few of the words. */
  isUnfamiliar: boolean;
  /** Those logits together. */
  pooled: number;
  /** With what their maximum overlooks. */
  corrected: number;
  /** The same, but less sure where it is low. */
  wording: number;
  /** What the user's habits would add if nothing bounded them. */
  habit: number;
  /** The term by which a template is known. */
  opening: number;
  /** What a known template adds, outside the bounds. */
  template: number;
  logit: number;
}

function mutingOf(candidate: Candidate, features: Features, weights: PersonalWeights): number {
  const footer = footerTerm(candidate, features);
  const asFooter = footer === undefined ? 0 : Tuning.FOOTER_SPREAD * Math.min(0, weights.weightOf(footer));
  return -asFooter - weights.weightOf(answerTerm(candidate));
}

export function scoreWriting(writing: Writing, weights: PersonalWeights, names?: Names): Scoring {
  const features = featuresOf(writing, names);
  const { promised, unspoken, isUnfamiliar } = starter.logits(features);
  const sentences: ScoredSentence[] = [];
  const logits: number[] = [];
  let best: ScoredSentence | undefined;
  for (const candidate of features.candidates) {
    const muted = mutingOf(candidate, features, weights);
    const sentence = { candidate, logit: promised[sentences.length] - muted, muted };
    if (!best || sentence.logit > best.logit) best = sentence;
    sentences.push(sentence);
    logits.push(sentence.logit);
  }
  const pooled = pool(logits.concat(unspoken));
  const corrected = pooled + correctionOf(features, logits, unspoken);
  const wording = corrected + Tuning.QUIET_LIFT * Math.max(0, Tuning.QUIET - corrected);

  const promise = best && best.logit > unspoken ? best : undefined;
  const habits = habitsOf(writing, features, promise?.candidate);
  let habit = 0;
  for (const { terms, value } of habits) habit += value * weights.sum(terms);
  const opening = openingTerm(features);
  const template = Tuning.OPENING_SPREAD * weights.weightOf(opening);

  const contrast = Math.min(1, (1 - weights.fileRate) / Tuning.AMPLE_CONTRAST);
  const greatestRise = Tuning.LEAST_RISE + (Tuning.GREATEST_RISE - Tuning.LEAST_RISE) * contrast ** 2;
  const allowance = habit > 0 && isToStrangers(writing, weights) ? Tuning.STRANGER_ALLOWANCE : 0;
  const rise = habit < 0 ? habit : Tuning.RISE_TRUST * Math.max(0, Math.min(greatestRise, habit) - allowance);
  const floor = Tuning.FLOOR + Tuning.FLOOR_SLOPE * Math.min(0, wording - Tuning.PLAIN_PROMISE);
  const logit = Math.max(floor, wording + rise + template);
  return {
    features,
    habits,
    sentences,
    best,
    promise,
    unspoken,
    isUnfamiliar,
    pooled,
    corrected,
    wording,
    habit,
    opening,
    template,
    logit,
  };
}

/** A raised weight shows it too, where the mark was pruned or never stored. */
function isToStrangers({ recipients }: Writing, weights: PersonalWeights): boolean {
  const getsFiles = (address: string): boolean =>
    weights.has(gotFileTerm(address)) ||
    weights.weightOf(recipientTerm(address, true)) > 0 ||
    weights.weightOf(recipientTerm(address, false)) > 0;
  return recipients.length > 0 && !recipients.some(getsFiles);
}

import { joinHashes } from '../hash';
import type { Writing } from '../reading/message';
import type { Example } from './classifier';
import { answerTerm, footerTerm, gotFileTerm } from './features/habits';
import { TermKind } from './features/terms';
import { logistic, logOdds } from './logistic';
import type { PersonalWeights } from './personal-weights';
import { scoreWriting, type Scoring } from './scoring';
import { shareOf } from './starter';
import * as Tuning from './tuning';

/** Marks a wording. It is small, so that old marks are pruned early. */
const SEEN = 0.2;

function abridged(writing: Writing): Writing {
  const { text } = writing;
  if (text.length <= Tuning.HEAD + Tuning.TAIL) return writing;
  return { ...writing, text: `${text.slice(0, Tuning.HEAD)}\n\n${text.slice(-Tuning.TAIL)}` };
}

/** Returns the score that the message had before. */
export function learnHabits(example: Example, weights: PersonalWeights): number {
  const scoring = scoreWriting(abridged(example.writing), weights);
  const score = logistic(scoring.logit);
  if (example.needsFile || score >= Tuning.FORESEEN) moveWeights(example, scoring, weights);
  if (example.needsFile) markRecipients(example.writing, weights);
  if (scoring.best) learnAnswer(example, answerTerm(scoring.best.candidate), score, weights);
  if (scoring.isUnfamiliar) weights.meet(scoring.features.subjectWords.concat(scoring.features.bodyWords));
  weights.settle(example.needsFile);
  return score;
}

/** One step of online Bayesian logistic regression, in which each weight moves by how uncertain it is. */
function moveWeights(example: Example, scoring: Scoring, weights: PersonalWeights): void {
  const { features, habits, sentences, pooled, wording, habit, opening, template, logit } = scoring;

  // The bounds are left out here, or a weight would grow for ever against one.
  const score = logistic(wording + habit + template);
  const error = Number(example.needsFile) - score;
  const curvature = Math.max(score * (1 - score), Tuning.SURPRISE * Math.abs(error));
  const variance = habits.reduce((sum, { terms, value }) => sum + value * value * weights.varianceOf(terms), 0);
  const pull = error / (1 + Tuning.DAMPING * curvature * variance);
  // Whole sentences have no bound, so they answer for what the user was really shown.
  const shownError = Number(example.needsFile) - logistic(logit);
  const openingEvidence = curvature * Tuning.OPENING_SPREAD ** 2;
  const openingPull = (shownError * Tuning.OPENING_SPREAD) / (1 + openingEvidence);
  // A footer takes the whole blame for a false promise, but credit only for a file that nothing else foresaw.
  const footerPull = Tuning.FOOTER_PULL * (example.needsFile ? shownError : -logistic(wording));

  // What drew a warning and went out without a word may be a slip that nobody noticed. Only its return says more.
  const margin = logit - logOdds(Tuning.WARN_ABOVE);
  const unnoticed = joinHashes(TermKind.unnoticed, opening);
  const mayBeSlip = !example.needsFile && !example.isAnswered && margin > 0 && weights.weightOf(unnoticed) === 0;
  if (mayBeSlip || example.needsFile) weights.note(unnoticed, mayBeSlip ? SEEN : 0);
  const fall = -(pull * variance + openingPull * Tuning.OPENING_SPREAD + footerPull * Tuning.FOOTER_SPREAD);
  const greatestFall = mayBeSlip ? Tuning.UNNOTICED_SHARE * margin : example.isAnswered ? Tuning.ANSWER_STEP : Infinity;
  const trust = fall > greatestFall ? greatestFall / fall : 1;

  for (const { terms, value } of habits) {
    const evidence = trust * Tuning.EVIDENCE_GAIN * curvature * value * value;
    weights.move(terms, trust * pull * value, evidence);
  }
  weights.move([opening], trust * openingPull, trust * openingEvidence);
  for (const sentence of sentences) {
    const footer = footerTerm(sentence.candidate, features);
    if (footer === undefined) continue;
    const share = shareOf(sentence.logit, pooled);
    weights.move([footer], (weights.has(footer) ? 1 : trust) * footerPull * share, 0);
  }
}

/** Their own weights cannot tell: these sink below zero for anyone who gets fewer files than the words suggest. */
function markRecipients({ recipients }: Writing, weights: PersonalWeights): void {
  // The marks of a mass mailing are weak, and so are pruned first.
  for (const term of recipients.map(gotFileTerm))
    weights.note(term, Math.max(weights.weightOf(term), 1 / recipients.length));
}

/** The user's answers mute a sentence where no habit may. A file that goes out with it takes them all back. */
function learnAnswer({ needsFile, isAnswered }: Example, term: number, score: number, weights: PersonalWeights): void {
  if (needsFile) weights.note(term, 0);
  if (!needsFile && isAnswered && score > Tuning.FORESEEN)
    weights.note(term, weights.weightOf(term) - Tuning.ANSWER_STEP);
}

// Weighs the examples, so that no busy sender and no large mailbox drowns out the rest.
import type { Example, Writing } from '../core';
import { logOdds } from '../core/model/logistic';
import { unannounced, type Ratings } from './ratings';
import * as Tuning from './tuning';

export interface SentExample extends Example {
  sender: string;
  ratings?: Ratings;
}

export interface WeightedExample {
  writing: Writing;
  /** The chance that it needs a file. */
  label: number;
  /** The label says only whether it had one. */
  isNoisy: boolean;
  /** Undefined for a draft that we wrote. */
  sender?: string;
  weight: number;
  /** Logits by which files are more common in this example's source than they will be in use. */
  offset: number;
}

/** The message as it was sent and, where that was rated, as it reads without its sentences for attaching. */
function examplesFrom(
  { writing, needsFile, sender, ratings = {} }: SentExample,
  weight: number,
  offset: number,
): WeightedExample[] {
  const label = ratings.asSent ?? Number(needsFile);
  const asSent = { writing, label, isNoisy: ratings.asSent === undefined, sender, weight, offset };
  if (ratings.unannounced === undefined) return [asSent];
  const rest = { writing: unannounced(writing), label: ratings.unannounced, isNoisy: false };
  return [
    asSent,
    { ...rest, sender, weight: weight * Tuning.UNANNOUNCED_WEIGHT, offset: offset + Tuning.UNANNOUNCED_OFFSET },
  ];
}

function weighMailbox(mailbox: SentExample[]): WeightedExample[] {
  const sent = new Map<string, number>();
  for (const { sender } of mailbox) sent.set(sender, (sent.get(sender) ?? 0) + 1);
  const weights = mailbox.map(({ sender }) => Math.min(1, Math.sqrt(Tuning.BUSY_SENDER / sent.get(sender)!)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const rate = weights.reduce((sum, weight, i) => sum + weight * Number(mailbox[i].needsFile), 1) / (total + 2);
  const scale = Math.min(Tuning.GREATEST_SCALE, (Tuning.USUAL_MAILBOX / total) ** 0.75);
  const offset = logOdds(rate) - logOdds(Tuning.EXPECTED_RATE);
  return mailbox.flatMap((example, i) => examplesFrom(example, weights[i] * scale, offset));
}

function weighDraft({ writing, needsFile }: Example): WeightedExample {
  return {
    writing,
    label: Number(needsFile),
    isNoisy: false,
    weight: Tuning.DRAFT_WEIGHT,
    offset: Tuning.DRAFT_OFFSET,
  };
}

export function weigh(mailboxes: SentExample[][], drafts: Example[]): WeightedExample[] {
  return [...mailboxes.flatMap(weighMailbox), ...drafts.map(weighDraft)];
}

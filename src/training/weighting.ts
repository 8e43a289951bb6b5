// Weighs the examples, so that no busy sender and no large mailbox drowns out the rest.
import type { Example, Writing } from '../core';
import { logOdds } from '../core/model/logistic';
import { unannounced, type Ratings } from './ratings';
import { transplants } from './transplants';
import * as Tuning from './tuning';

export interface SentExample extends Example {
  sender: string;
  ratings?: Ratings;
}

export interface Noise {
  /** The share that is labelled as needing no file, of those that need one. */
  missed: number;
  /** And the reverse. */
  stray: number;
}

const MAIL_NOISE = { missed: Tuning.FORGOTTEN, stray: Tuning.STRAY };
const DRAFT_NOISE = { missed: Tuning.DRAFT_DOUBT, stray: Tuning.DRAFT_DOUBT };

export interface WeightedExample {
  writing: Writing;
  /** The chance that it needs a file. */
  label: number;
  /** How often a label of its sort is wrong. Undefined for a rating, which is a chance itself. */
  noise?: Noise;
  /** Undefined for a draft that we wrote. */
  sender?: string;
  /** It is made of several people's words, and so shows of no word who used it. */
  isMixed?: boolean;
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
  const asSent = {
    writing,
    label,
    noise: ratings.asSent === undefined ? MAIL_NOISE : undefined,
    sender,
    weight,
    offset,
  };
  if (ratings.unannounced === undefined) return [asSent];
  const rest = { writing: unannounced(writing), label: ratings.unannounced };
  return [
    asSent,
    { ...rest, sender, weight: weight * Tuning.UNANNOUNCED_WEIGHT, offset: offset + Tuning.UNANNOUNCED_OFFSET },
  ];
}

function transplanted(asSent: WeightedExample[]): WeightedExample[] {
  return transplants(asSent).flatMap((writing, at) => {
    if (!writing) return [];
    const { sender, offset } = asSent[at];
    const weight = asSent[at].weight * Tuning.TRANSPLANT_WEIGHT;
    return { writing, label: Tuning.TRANSPLANT_LABEL, sender, isMixed: true, weight, offset };
  });
}

function weighMailbox(mailbox: SentExample[]): WeightedExample[] {
  const sent = new Map<string, number>();
  for (const { sender } of mailbox) sent.set(sender, (sent.get(sender) ?? 0) + 1);
  const weights = mailbox.map(({ sender }) => Math.min(1, Math.sqrt(Tuning.BUSY_SENDER / sent.get(sender)!)));
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const rate = weights.reduce((sum, weight, i) => sum + weight * Number(mailbox[i].needsFile), 1) / (total + 2);
  const scale = Math.min(Tuning.GREATEST_SCALE, (Tuning.USUAL_MAILBOX / total) ** 0.75);
  const offset = logOdds(rate) - logOdds(Tuning.EXPECTED_RATE);
  const sources = mailbox.map((example, i) => examplesFrom(example, weights[i] * scale, offset));
  return [...sources.flat(), ...transplanted(sources.map(([asSent]) => asSent))];
}

function weighDraft({ writing, needsFile }: Example): WeightedExample {
  return {
    writing,
    label: Number(needsFile),
    noise: DRAFT_NOISE,
    weight: Tuning.DRAFT_WEIGHT,
    offset: Tuning.DRAFT_OFFSET,
  };
}

export function weigh(mailboxes: SentExample[][], drafts: Example[]): WeightedExample[] {
  return [...mailboxes.flatMap(weighMailbox), ...drafts.map(weighDraft)];
}

import type { Writing } from '../reading/message';
import type { Sentence } from './text/sentences';

export interface Example {
  writing: Writing;
  needsFile: boolean;
  /** The label is the user's own answer, and not inferred from what was sent. */
  isAnswered?: boolean;
}

/** What moved a score up the most. */
export type Reason =
  | { kind: 'sentence'; sentence: string }
  | { kind: 'subject'; subject: string }
  /** The user's own mail with these words, or to these recipients, has had a file. */
  | { kind: 'habit'; words: string[]; recipients: string[] }
  | { kind: 'words'; words: string[] };

export type BlindSpot = 'unknown-language' | 'other-language' | 'nothing-learned';

/** What one reading of a writing tells. Its functions work from that reading, and only when asked. */
export interface Rating {
  /** From 0 to 1: how strongly the writing calls for a file. */
  score: number;
  /** The texts that it has cut into sentences, which the verdict then need not. */
  passages?: { text: string; sentences: Sentence[] }[];
  /** Undefined when nothing in the writing speaks for a file. */
  reason(): Reason | undefined;
  /** Why a low score would mean nothing for this writing, if that is so. */
  blindSpot(): BlindSpot | undefined;
}

export interface Classifier {
  rate(writing: Writing): Rating;
  /** The rating's score alone. */
  score(writing: Writing): number;
  /** A higher score is no all-clear. Only a method whose score is a probability has one. */
  readonly unsureAbove?: number;
  /** The card warns above this score. */
  readonly warnAbove: number;
  /** The watch, which nobody asked, speaks up only above this one. */
  readonly noticeAbove: number;
}

/** The methods that learn one message at a time, and so run in the add-on. */
export const METHODS = ['default', 'static-keywords', 'dynamic-keywords', 'naive-bayes', 'graham', 'combined'] as const;

export type Method = (typeof METHODS)[number];

// The terms in which one user's habits show. Personal weights are stored under them.
import { hashOf, joinHashes } from '../../hash';
import { composed } from '../../languages/letters';
import type { Writing } from '../../reading/message';
import type { Token } from '../text/sentences';
import { hashesOf, wordsOf } from '../text/words';
import * as Tuning from '../tuning';
import type { Candidate } from './candidates';
import type { Features } from './features';
import { TermKind, termsOf } from './terms';

/** Terms of one kind. The group counts the same however large it is, so each term counts by `value`. */
export interface HabitGroup {
  kind: TermKind;
  terms: number[];
  value: number;
}

function group(kind: TermKind, terms: number[], spread: number, padding: number): HabitGroup {
  return { kind, terms, value: spread / Math.sqrt(Math.max(1, terms.length + padding)) };
}

function groupOf(kind: TermKind, features: number[], spread: number, padding = 0): HabitGroup {
  return group(kind, termsOf(kind, features), spread, padding);
}

function hashOfRun(seed: number, tokens: readonly Token[]): number {
  let run = seed;
  for (let at = 0; at < tokens.length; at++) run = joinHashes(run, tokens[at].hash);
  return run;
}

/** Replies and new mail to one person are two habits. */
export function recipientTerm(address: string, isNew: boolean): number {
  return joinHashes(joinHashes(TermKind.recipient, Number(isNew)), hashOf(address));
}

/** Its weight only marks that a file went to this person. */
export function gotFileTerm(address: string): number {
  return joinHashes(TermKind.gotFile, hashOf(address));
}

/** The same closing sentence, the same distance from the end. Undefined for one that is too early to be a footer. */
export function footerTerm({ sentence, passage, tokensAfter }: Candidate, { body }: Features): number | undefined {
  if (passage !== body || sentence === body.sentences[0]) return undefined;
  return hashOfRun(joinHashes(TermKind.footer, tokensAfter), sentence);
}

/** The very sentence, wherever it stands: what the user's answer is about. */
export function answerTerm({ sentence }: Candidate): number {
  return hashOfRun(TermKind.answer, sentence);
}

/** The tokens by which a template is known again: the body's first real sentence, or else all there are. */
export function openingOf({ subject, body }: Features): Token[] {
  return body.sentences.find(({ length }) => length >= Tuning.SHORTEST_OPENING) ?? subject.lead.concat(body.lead);
}

export function openingTerm(features: Features): number {
  return hashOfRun(TermKind.opening, openingOf(features));
}

/** `promise` is the sentence that the starter's score rests on, if any. */
export function habitsOf(writing: Writing, features: Features, promise?: Candidate): HabitGroup[] {
  const isNew = writing.kind === 'new';
  const topic = wordsOf(composed(writing.topic));
  const recipients: number[] = [];
  for (const address of writing.recipients) recipients.push(recipientTerm(address, isNew));
  const firstWords = features.body.lead.slice(0, Tuning.LEAD_WORDS);
  const habits = [
    groupOf(TermKind.kind, [Number(isNew)], Tuning.KIND_SPREAD),
    groupOf(TermKind.topic, [joinHashes(hashOfRun(0, topic), -1)], Tuning.TOPIC_SPREAD),
    group(TermKind.recipient, recipients, Tuning.RECIPIENT_SPREAD, 0),
    groupOf(TermKind.shape, features.shape, Tuning.SHAPE_SPREAD),
    group(TermKind.subjectWord, features.subjectWords, Tuning.SUBJECT_SPREAD, 1),
    group(TermKind.bodyWord, features.bodyWords, Tuning.BODY_SPREAD, Tuning.FEW_WORDS),
    groupOf(TermKind.leadWord, hashesOf(firstWords), Tuning.LEAD_SPREAD, Tuning.FEW_WORDS),
  ];
  // A reply's subject promises nothing, but it tells in which conversations this user sends files.
  if (!isNew) habits.push(groupOf(TermKind.topicWord, hashesOf(topic), Tuning.TOPIC_WORD_SPREAD, 1));
  // Single words only: from pairs of words, running text could be rebuilt.
  if (promise) {
    const wording = termsOf(TermKind.wording, hashesOf(promise.sentence));
    habits.push(groupOf(TermKind.promise, wording, Tuning.PROMISE_SPREAD, Tuning.FEW_WORDS));
    habits.push(groupOf(TermKind.promisePattern, promise.patterns, Tuning.PROMISE_SPREAD, Tuning.FEW_WORDS));
  }
  return habits;
}

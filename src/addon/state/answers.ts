// "No file needed" and "This needs a file". Each answer is about one message, as the user saw it.
import { fingerprintOf, hasAttachments, hashOfText, judge, SECOND, type Classifier, type Verdict } from '../../core';
import { isSent } from '../gmail/messages';
import type { LabelledMessage } from '../gmail/payload';
import { fromJson, toJson } from '../store/properties';
import type { StoredAnswer, Words } from './records';
import type { State } from './state';

// One property an answer, `feedback.THREAD.TIME`, so that two cards cannot overwrite each other's.
const PREFIX = 'feedback.';
export const MOST_ANSWERS = 200;

/** What tells a message from all others. Until it is sent its id keeps changing, so its words must do. */
export interface MessageRef extends Words {
  id: string;
  threadId: string;
  date: number;
  isSent: boolean;
}

export function refOf(message: LabelledMessage): MessageRef {
  const { id, threadId, date, writing } = message;
  const text = hasAttachments(message) ? undefined : hashOfText(writing);
  return { id, threadId, date, isSent: isSent(message), fingerprint: fingerprintOf(message), text };
}

export function hasSameWords(a: Words, b: Words): boolean {
  if (a.fingerprint !== undefined && b.fingerprint !== undefined) return a.fingerprint === b.fingerprint;
  return a.text !== undefined && a.text === b.text;
}

export const isAboutUnsent = ({ fingerprint, text }: Words): boolean => (fingerprint ?? text) !== undefined;

function isAbout(answer: StoredAnswer, message: MessageRef): boolean {
  if (!isAboutUnsent(answer)) return answer.id === message.id;
  if (!hasSameWords(answer, message)) return false;
  const { at, date = at, sentAt } = answer;
  if (!message.isSent) return sentAt === undefined;
  // Scheduled mail may be dated ahead, or keep its date when it goes out. Gmail may round a date down to the second.
  return message.date > Math.min(at, date) - SECOND && message.date <= (sentAt ?? Infinity);
}

/** Newest first. */
export function storedAnswers({ properties: { values } }: State, threadId?: string): [key: string, StoredAnswer][] {
  const prefix = threadId === undefined ? PREFIX : `${PREFIX}${threadId}.`;
  return Object.keys(values)
    .filter((key) => key.startsWith(prefix))
    .map((key): [string, StoredAnswer] => [key, fromJson(values[key], { at: 0 })])
    .sort(([, a], [, b]) => b.at - a.at);
}

function lastAnswerOn(state: State, message: MessageRef): StoredAnswer | undefined {
  return storedAnswers(state, message.threadId).find(([, answer]) => isAbout(answer, message))?.[1];
}

/** The user's last word on whether this message needs a file. Asks Gmail nothing. */
export function answerOn(state: State, message: MessageRef): boolean | undefined {
  return lastAnswerOn(state, message)?.needsFile;
}

/** When the user said that its file is still missing, whatever had followed it. */
export function stillMissingAt(state: State, message: MessageRef): number {
  const answer = lastAnswerOn(state, message);
  return answer?.isStillMissing ? answer.at : -Infinity;
}

/** The verdict with the user's settings and answer. */
export function verdictOn(state: State, message: LabelledMessage, classifier: Classifier = state.classifier): Verdict {
  const ref = refOf(message);
  const needsFile = answerOn(state, ref);
  const answers = needsFile === undefined ? [] : [{ fingerprint: ref.fingerprint!, needsFile }];
  return judge(message, classifier, state.settings, answers);
}

/** What a button says of a message. Without `needsFile`, it takes an answer back. */
export type Statement = Pick<StoredAnswer, 'needsFile' | 'isStillMissing'>;

export function giveAnswer(state: State, message: MessageRef, statement: Statement): void {
  if (state.isOff) return;
  const { id, threadId, date, fingerprint, text } = message;
  const at = Date.now();
  const answer: StoredAnswer = { at, ...statement, id, date, ...(!message.isSent && { fingerprint, text }) };
  for (const [key] of storedAnswers(state).slice(MOST_ANSWERS - 1)) {
    // Without its answer, a dismissed find would return.
    if (!state.finds.some((find) => key.startsWith(`${PREFIX}${find.threadId}.`))) state.properties.remove(key);
  }
  state.properties.set({ [`${PREFIX}${threadId}.${at}`]: toJson(answer) });
}

/** What was said of this message before it went out does not pass to a later one with the same words. */
export function closeAnswers(state: State, message: MessageRef): void {
  for (const [key, answer] of storedAnswers(state, message.threadId)) {
    if (!isAboutUnsent(answer) || answer.sentAt !== undefined || !isAbout(answer, message)) continue;
    state.properties.set({ [key]: toJson({ ...answer, sentAt: message.date }) });
  }
}

import { hashOf } from '../hash';
import { onOneLine } from '../languages/letters';
import { ownTexts, type Message } from '../reading/message';

/** The user's own word on a verdict: "This needs a file", or "No file needed" and "Send anyway". */
export interface Answer {
  /** The verdict's `fingerprint`. */
  fingerprint: number;
  needsFile: boolean;
}

/**
 * Changes with the words, files and links that a verdict rests on, so that an answer covers only what the user saw.
 * It outlasts a change of recipients, since one more Cc does not make the same words need a file.
 */
export function fingerprintOf({ writing, files, links }: Message): number {
  const { kind, addedToTopic = '', quoted = '' } = writing;
  const texts = [kind, ...ownTexts(writing), addedToTopic, quoted].map(onOneLine);
  const parts = files.filter(({ role }) => role !== 'decoration' && role !== 'signature');
  // A pasted image gets its name only when the message is sent.
  const names = parts.map(({ name, role }) => (role === 'pasted-image' ? role : `${role} ${name}`));
  return hashOf(JSON.stringify([texts, names.sort(), links]));
}

/** The last of the answers, which come oldest first, that is about this very message. */
export function answerTo(message: Message, answers: readonly Answer[]): boolean | undefined {
  if (answers.length === 0) return undefined;
  const fingerprint = fingerprintOf(message);
  return answers.filter((answer) => answer.fingerprint === fingerprint).pop()?.needsFile;
}

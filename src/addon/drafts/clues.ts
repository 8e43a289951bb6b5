import { hashOf } from '../../core';
import { PLAIN_ADDRESS } from '../gmail/messages';
import { addressesIn, type LabelledMessage } from '../gmail/payload';

/** What Gmail tells of the draft being written. Buttons carry it along, so it stays small whatever the draft. */
export interface Clues {
  /** Absent when Gmail does not tell the subject. */
  subject?: Clue;
  /** Absent when there is no recipient yet. */
  recipients?: Clue;
  /** Gmail fills in the subject of a reply or forward, and saves none until the user types. */
  isReply?: boolean;
}

interface Clue {
  hash: number;
  /** Search terms that every draft with this clue meets. */
  terms: string[];
}

/** Only the recipients in `gmail` are documented; the rest is what other add-ons report. */
export interface DraftFields {
  subject?: string;
  toRecipients?: string[];
  ccRecipients?: string[];
  bccRecipients?: string[];
}

// Gmail's search has no escapes, so only words and addresses that need none go into a query.
// The first pattern spares most cards the second, which is slow to compile.
const isPlain = (word: string): boolean => /^[a-z\d]{1,40}$/i.test(word) || /^[\p{L}\p{N}]{1,40}$/u.test(word);
const MOST_WORDS = 6;

const wordsOf = (subject: string): string[] => subject.normalize('NFC').match(/\S+/g) ?? [];
const subjectHash = (subject: string): number => hashOf(wordsOf(subject).join(' '));
const recipientsHash = (addresses: string[]): number => hashOf([...new Set(addresses)].sort().join());

function subjectClue(subject: string): Clue {
  const words = wordsOf(subject).filter(isPlain);
  return { hash: subjectHash(subject), terms: words.slice(0, MOST_WORDS).map((word) => `subject:"${word}"`) };
}

function recipientsClue(fields: DraftFields): Clue | undefined {
  const recipients = (['to', 'cc', 'bcc'] as const).flatMap((field) =>
    (fields[`${field}Recipients`] ?? []).flatMap(addressesIn).map((address) => ({ field, address })),
  );
  if (recipients.length === 0) return undefined;
  const plain = recipients.find(({ address }) => PLAIN_ADDRESS.test(address));
  const terms = plain ? [`${plain.field}:"${plain.address}"`] : [];
  return { hash: recipientsHash(recipients.map(({ address }) => address)), terms };
}

/** A callback may be told nothing of the draft; `earlier` then stands. */
export function cluesIn(event: { gmail?: DraftFields; draftMetadata?: DraftFields }, earlier: Clues = {}): Clues {
  const fields = { ...event.draftMetadata, ...event.gmail };
  const { subject } = fields;
  return {
    ...(typeof subject === 'string'
      ? { subject: subjectClue(subject), isReply: /^(re|fwd):/i.test(subject) }
      : earlier),
    recipients: recipientsClue(fields) ?? earlier.recipients,
  };
}

export function searchTerms({ subject, recipients }: Clues): string[] {
  return [...(recipients?.terms ?? []), ...(subject?.terms ?? [])];
}

export function isBlank({ subject, recipients }: Clues): boolean {
  return !recipients && (!subject || subject.hash === subjectHash(''));
}

export function fitsSubject(message: LabelledMessage, { subject }: Clues): boolean {
  return !subject || subjectHash(message.subject) === subject.hash;
}

export function fits(message: LabelledMessage, clues: Clues): boolean {
  const expected = clues.recipients?.hash ?? recipientsHash([]);
  return recipientsHash(message.writing.recipients) === expected && fitsSubject(message, clues);
}

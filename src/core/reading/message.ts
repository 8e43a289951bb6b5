/** What the author wrote. Classifiers see nothing else, so a message's files cannot leak into its score. */
export interface Writing {
  kind: 'new' | 'reply' | 'forward';
  /** Without "Re:", "Fwd:" and list tags before them. The author's own words only when `kind` is "new". */
  topic: string;
  /** The author's own words: no quoted history, forwarded text, signature, legal footer or link target. */
  text: string;
  /** The first 600 characters or so of the answered message's own words, where a reply quotes it. */
  quoted?: string;
  /** What the author added to the subject of a reply or a forward. */
  addedToTopic?: string;
  /** Lower-case addresses in To, Cc and Bcc. */
  recipients: string[];
}

/** The subject counts only where the author wrote it. */
export function ownTexts(writing: Writing): string[] {
  return writing.kind === 'new' ? [writing.topic, writing.text] : [writing.text];
}

export type FileRole =
  | 'attached'
  | 'drive-chip'
  | 'pasted-image'
  /** Carried along by a forward, or wrapped by Outlook: the author may not have added it. */
  | 'inherited'
  /** A signature logo, or an image in quoted history. */
  | 'decoration'
  /** It has no bytes. */
  | 'empty'
  /** The calendar data of a message that is itself an invitation. */
  | 'invitation'
  // What a client adds to every message.
  | 'key'
  | 'signature'
  | 'contact-card';

export interface MessageFile {
  name: string;
  role: FileRole;
  /** The host saw it come with the forward. Otherwise that role is a guess. */
  isSurelyInherited?: boolean;
}

export interface Link {
  /** By its address: a shared file, a service such as a map or a meeting, any other page, or a front page. */
  target: 'share' | 'service' | 'page' | 'site';
  /** The kind of thing that is there, where its host keeps only one kind. */
  shows?: 'footage' | 'pictures' | 'designs' | 'forms';
  /** What its author called it, where the address tells: "Spring-Menu". */
  title?: string;
  /** The last part of its path, which may be a file's name. For a service, the word that shows it: "maps". */
  name: string;
  /** It stands below the sign-off, and so goes out with every message. */
  isInSignature: boolean;
}

export interface Message {
  /** The host's ids. */
  id: string;
  threadId: string;
  /** The Message-ID header, without its angle brackets. */
  messageId: string;
  /** The Message-ID of the message that it answers, or ''. */
  inReplyTo: string;
  /** When it was sent or, for a draft, saved; in milliseconds since the epoch. */
  date: number;
  subject: string;
  /** The author's display name, where the host knows it. */
  author?: string;
  writing: Writing;
  files: MessageFile[];
  /** One for each "[url]" in the author's text, in their order. */
  links: Link[];
  /** Which lines of the author's text, from 0, are items of a list within a list. */
  innerItems?: number[];
  /** Not typed by the user: an automatic reply or calendar mail. */
  automatic: boolean;
}

/** A message past a limit, or one whose text Gmail withholds. Its wording never quotes the mail. */
export class UnreadableMessageError extends Error {}

/** Each lies well above what people send. Below them, reading takes linear time. */
export const LIMITS = {
  // A regular expression can run out of stack on a longer run of one character.
  'bytes of text': 3_000_000,
  // Gmail sends up to 25 MB of files, which is this much as `data:` addresses.
  'bytes of HTML with its images': 35_000_000,
  'levels of MIME parts': 50,
  'MIME parts': 2_000,
  'levels of HTML': 2_000,
  recipients: 5_000,
};

export function enforceLimit(limit: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[limit]) return;
  const most = String(LIMITS[limit]).replace(/\B(?=(\d{3})+$)/g, ',');
  throw new UnreadableMessageError(`the message has more than ${most} ${limit}`);
}

const REAL_FILES: readonly FileRole[] = ['attached', 'drive-chip', 'pasted-image', 'inherited'];

/** Whether the recipient would call this a file, as opposed to something that a mail client adds by itself. */
export function isRealFile(file: MessageFile): boolean {
  return REAL_FILES.includes(file.role);
}

export function hasAttachments(message: Message): boolean {
  return message.files.some(isRealFile);
}

export function hasShareLink({ links }: Message): boolean {
  return links.some(({ target, isInSignature }) => target === 'share' && !isInSignature);
}

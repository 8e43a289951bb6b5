import { UnreadableMessageError } from '../core';

/** A file that holds no mail that can be read. Its wording is one line, which names the cause. */
export class MailboxError extends Error {}

/** One message, as it was saved. */
export interface RawMessage {
  /** Its file's name, with "#2" for the file's second message. */
  name: string;
  /** Its headers, as far as they need be searched. */
  head: string;
  /** Put together on demand, which received mail and its files are spared. */
  bytes(): Uint8Array;
  /** The mbox's "From " line above it, if any. */
  envelope: string;
}

/** A file's messages, with an error in the place of each that cannot be had. */
export type RawMessages<Raw = RawMessage> = AsyncIterable<Raw | UnreadableMessageError>;

// Gmail accepts messages of 50 MB, which is about 70 MB once encoded.
const LARGEST_MESSAGE = 100_000_000;
const LOOKAHEAD = 1000;
// Trace headers can fill the first few thousand bytes.
const HEAD_LENGTH = 1 << 16;
export const [LINE_FEED, CARRIAGE_RETURN, SPACE, QUOTE_MARK] = [0x0a, 0x0d, 0x20, 0x3e];
const FROM = new TextEncoder().encode('From ');
const utf8 = new TextDecoder();

// Not every program escapes "From " in a body, so an envelope line must also have a date or a mail header below it.
// Thunderbird may write nothing after "From ", or just a dash.
const ENVELOPE =
  /^From (?:(?:.*\d:\d\d.*|-? ?)\r?\n[\w-]+:|.*\r?\n(?:x-[\w-]+|return-path|received|delivered-to|from|date|message-id|mime-version|content-type|subject):)/i;
const MAIL_HEADER = /^(?:from|to|cc|subject|date|message-id|received|mime-version|content-type) ?:/im;

// How other files begin that people take for mail, and what to do with them.
const OTHER_FORMATS: [RegExp, string][] = [
  [/^$/, 'the file is empty'],
  [/^PK[^ -~]{2}/, 'this is a zip archive: unpack it, and name the mail inside'],
  [/^[^]{257}ustar[\0 ]/, 'this is a tar archive (.tgz): unpack it, and name the mail inside'],
  [/^\xd0\xcf.\xe0/, 'this is an Outlook or Office file: save the message as .eml'],
  [/^\d+ *\n[\w-]+:[^]*^(?:message-id|content-type):/im, "this is Apple Mail's .emlx: export it as .eml or mbox"],
  [/^(?:\xff\xfe|\xfe\xff)/, 'the file is in UTF-16: save it as UTF-8'],
  [/^(?:%PDF|\{\\rtf|[^]{0,40}\0)/, 'this is neither mail nor plain text'],
  [/^[^\n]*\r[^\r\n]/, 'its lines end in a carriage return alone: save it with LF or CRLF'],
];

/** One character for each byte. */
export function binaryText(bytes: Uint8Array): string {
  return String.fromCharCode.apply(null, bytes as unknown as number[]);
}

/** The first `most` bytes of the pieces, end to end. */
export function joined(pieces: Uint8Array[], most = Infinity): Uint8Array {
  if (pieces.length === 1) return pieces[0].subarray(0, most);
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const whole = new Uint8Array(Math.min(most, length));
  let offset = 0;
  for (const piece of pieces) {
    const fitting = piece.subarray(0, whole.length - offset);
    whole.set(fitting, offset);
    offset += fitting.length;
  }
  return whole;
}

const { indexOf } = (globalThis.Buffer ?? Uint8Array).prototype;

/** As `indexOf`. Node's own takes longer to start than the standard one, and then runs several times as fast. */
export const searchFar = (bytes: Uint8Array, byte: number, from = 0): number => indexOf.call(bytes, byte, from);

/** Just past the first empty line, or else the end. */
export function bodyStart(bytes: Uint8Array): number {
  for (let at = bytes.indexOf(LINE_FEED); at >= 0; at = bytes.indexOf(LINE_FEED, at + 1)) {
    const next = at + (bytes[at + 1] === CARRIAGE_RETURN ? 2 : 1);
    if (bytes[next] === LINE_FEED) return next + 1;
  }
  return bytes.length;
}

export function headerBlockOf(bytes: Uint8Array): Uint8Array {
  return bytes.subarray(0, Math.min(bodyStart(bytes), HEAD_LENGTH));
}

const headerPatterns: Record<string, RegExp> = {};

/** A header's value as it is written, or ''. Far quicker than parsing, for choosing what to parse. */
export function headerIn(head: string, name: string): string {
  headerPatterns[name] ??= new RegExp(`^${name}:(.*(?:\\r?\\n[ \\t].*)*)`, 'im');
  return headerPatterns[name].exec(head)?.[1].trim() ?? '';
}

/** Where a file's content starts, past a byte-order mark and empty lines, and whether it is an mbox. */
function inspect(bytes: Uint8Array, mayBeText: boolean): { start: number; isMbox: boolean } {
  const head = binaryText(bytes.subarray(0, HEAD_LENGTH));
  const start = /^(?:\xef\xbb\xbf)?[ \t\r\n]*/.exec(head)![0].length;
  const text = head.slice(start);
  const other = OTHER_FORMATS.find(([signature]) => signature.exec(text)?.index === 0);
  if (other) throw new MailboxError(other[1]);
  const isMbox = ENVELOPE.test(text.slice(0, LOOKAHEAD));
  const hasHeaders = /^(?:From .*\r?\n)?[\w-]+ ?:/.test(text) && MAIL_HEADER.test(text.split(/\n\r?\n/, 1)[0]);
  if (isMbox || hasHeaders || mayBeText) return { start, isMbox: isMbox || (hasHeaders && text.startsWith('From ')) };
  throw new MailboxError('this is not mail: it does not begin with mail headers');
}

/**
 * The messages of an mbox, or the one message of any other file, with only one in memory at a time.
 * A "message" is never split. A "draft" need not have headers.
 */
export async function* splitMessages(
  chunks: AsyncIterable<Uint8Array>,
  expected: 'mailbox' | 'message' | 'draft' = 'mailbox',
  fileName = '',
): RawMessages {
  let unread: Uint8Array = new Uint8Array();
  let pieces: Uint8Array[] = [];
  let [size, count] = [0, 0];
  let isMbox: boolean | undefined;

  function keep(piece: Uint8Array): void {
    size += piece.length;
    if (size > LARGEST_MESSAGE) pieces = [];
    else pieces.push(piece);
  }

  function finish(): RawMessage | UnreadableMessageError {
    const [kept, isTooLarge] = [pieces, size > LARGEST_MESSAGE];
    [pieces, size] = [[], 0];
    const name = ++count === 1 ? fileName : `${fileName}#${count}`;
    if (isTooLarge) return new UnreadableMessageError('the message is larger than 100 MB');
    const head = utf8.decode(headerBlockOf(joined(kept, HEAD_LENGTH)));
    const envelope = isMbox ? head.slice(0, head.indexOf('\n') + 1).trim() : '';
    const withoutEnvelope = (bytes: Uint8Array): Uint8Array => bytes.subarray(bytes.indexOf(LINE_FEED) + 1);
    return { name, envelope, head, bytes: () => (isMbox ? withoutEnvelope(joined(kept)) : joined(kept)) };
  }

  /** Reads all but the last `margin` bytes, which a line that starts before them may need. */
  function* read(margin: number): Generator<RawMessage | UnreadableMessageError> {
    let start = 0;
    if (isMbox === undefined) ({ start, isMbox } = inspect(unread, expected === 'draft'));
    const end = Math.max(start, unread.length - margin);
    for (let at = isMbox ? nextFromLine(unread, start, end) : -1; at >= 0; at = nextFromLine(unread, at, end)) {
      // An mbox puts one more ">" before each line that begins with "From " or ">From ".
      const isEscaped = unread[at] === QUOTE_MARK;
      if (!isEscaped && (expected === 'message' || !ENVELOPE.test(utf8.decode(unread.subarray(at, at + LOOKAHEAD))))) {
        continue;
      }
      keep(unread.subarray(start, at));
      start = isEscaped ? at + 1 : at;
      if (!isEscaped) yield finish();
    }
    keep(unread.subarray(start, end));
    unread = unread.subarray(Math.max(start, end));
  }

  for await (const chunk of chunks) {
    // Only the start of a chunk is copied, to join it to what the last one left.
    unread = joined([unread, chunk.subarray(0, HEAD_LENGTH)]);
    if (unread.length >= HEAD_LENGTH) yield* read(LOOKAHEAD);
    if (chunk.length <= HEAD_LENGTH) continue;
    // A plain view, since one of Node's Buffers is slower to cut and to search.
    unread = new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.length).subarray(HEAD_LENGTH - unread.length);
    yield* read(LOOKAHEAD);
  }
  yield* read(0);
  yield finish();
}

/** The start of the next line that begins with "From " after any ">", of those whose line break lies in this range. */
function nextFromLine(bytes: Uint8Array, start: number, end: number): number {
  for (let word = start; (word = searchFar(bytes, FROM[0], word + 1)) >= 0;) {
    // Text has few capital Fs, and files in base64, which are most of an export, have no spaces. So both take few steps.
    const space = searchFar(bytes, SPACE, word + FROM.length - 1);
    if (space < 0) break;
    let line = (word = space + 1 - FROM.length);
    while (bytes[line - 1] === QUOTE_MARK) line--;
    if (line > end) break;
    if (bytes[line - 1] === LINE_FEED && line > start && FROM.every((byte, i) => bytes[word + i] === byte)) return line;
  }
  return -1;
}

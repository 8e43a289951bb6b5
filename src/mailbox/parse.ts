import PostalMime, { decodeWords, type Attachment, type Email, type Header, type PostalMimeOptions } from 'postal-mime';
import { enforceLimit, idsIn, UnreadableMessageError, type Mail, type MailFile } from '../core';
import { parseWithSizes } from './base64-files';
import { binaryText, headerBlockOf, joined } from './mbox';

/** A message from a file. */
export interface ParsedMail extends Mail {
  headers: Record<string, string | undefined>;
  /** The sender's address, in lower case. */
  from: string;
}

/** What is used here of postal-mime's insides. It does not publish them, so package.json pins its version. */
interface Insides {
  root: Part;
  parse(bytes: Uint8Array): Promise<Email>;
  finalize(): Promise<void>;
  isInlineTextNode(part: Part): boolean;
}

interface Part {
  state: 'header' | 'body' | 'finished';
  headers: Header[];
  content: ArrayBuffer | null;
  contentType: PartHeader;
  contentDisposition: PartHeader;
  contentTransferEncoding: { value: string; encoding: string };
}

interface PartHeader {
  value: string;
  parsed: { value: string; params: Record<string, string | undefined> };
}

/** postal-mime makes the best of any input. A verdict on a guess could be a wrong all-clear, so this one refuses. */
class StrictParser extends (PostalMime as unknown as new (options: PostalMimeOptions) => Insides) {
  async finalize(): Promise<void> {
    const hasEnded = this.root.state === 'finished';
    await super.finalize();
    // What is missing may be the very file.
    if (!hasEnded && /^multipart/i.test(this.root.contentType.value)) {
      throw new UnreadableMessageError('the message is cut short: its last part has no end');
    }
  }

  isInlineTextNode(part: Part): boolean {
    // Thunderbird and Apple Mail attach a text file as "inline", which postal-mime would add to the author's words.
    const isNamed = part.contentDisposition.parsed.params.filename || part.contentType.parsed.params.name;
    if (isNamed) return false;
    if (!/^[\w.+-]+\/[\w.+-]+$/.test(part.contentType.parsed.value)) {
      throw new UnreadableMessageError('the message has a Content-Type that cannot be read');
    }
    if (!super.isInlineTextNode(part)) return false;
    const bytes = new Uint8Array(part.content ?? new ArrayBuffer());
    if (part !== this.root && part.headers.length === 0) refuseLostHeaders(bytes, [], /^(content-type) ?:/gim);
    const { encoding, value } = part.contentTransferEncoding;
    if (!/^(?:[78]\W?bits?|binary|base64|quoted-printable|)$/.test(encoding || value)) {
      throw new UnreadableMessageError('the message has a Content-Transfer-Encoding that cannot be read');
    }
    const { charset } = part.contentType.parsed.params;
    if (charset && !canBeRead(bytes, charset)) {
      throw new UnreadableMessageError('the text cannot be read in the character set that its Content-Type names');
    }
    return true;
  }
}

/** postal-mime takes all that follows a broken header for text. */
function refuseLostHeaders(bytes: Uint8Array, parsed: Header[], needed: RegExp): void {
  for (const [, name] of utf8.decode(headerBlockOf(bytes)).matchAll(needed)) {
    if (parsed.some(({ key }) => key === name.toLowerCase())) continue;
    throw new UnreadableMessageError("a line among the message's headers is not a header");
  }
}

function canBeRead(bytes: Uint8Array, charset: string): boolean {
  // These look like ASCII, and postal-mime has no decoder for them.
  if (/utf-?7|2022-(?:kr|cn)|^hz-|ucs-?[24]|utf-?32|utf16.|^unicode(?:f...)?$/i.test(charset)) return false;
  const text = asUtf8(bytes);
  const isAscii = text?.length === bytes.length;
  // These two bytes are an "é" in UTF-8, which is also how postal-mime tries a charset that it does not know.
  return isAscii || (decodeWords(`=?${charset}?Q?=C3=A9?=`) === 'é') === (text !== undefined);
}

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Some releases of Node read windows-1252 as Latin-1, and so its apostrophe as a control character, unless streaming. */
function mended(text: string | undefined): string | undefined {
  return text?.replace(/[\x80-\x9f]/g, (control) =>
    new TextDecoder('windows-1252').decode(Uint8Array.of(control.charCodeAt(0)), { stream: true }),
  );
}

async function parse(bytes: Uint8Array): Promise<Email> {
  const options = { forceRfc822Attachments: true, maxNestingDepth: 50, maxPartCount: 2000 };
  return new StrictParser(options).parse(bytes).catch((error: Error & { code?: string }) => {
    if (error.code === 'EMAXNESTINGDEPTH') enforceLimit('levels of MIME parts', Infinity);
    if (error.code === 'EMAXPARTCOUNT') enforceLimit('MIME parts', Infinity);
    if (error.code === 'EMAXHEADERSIZE') throw new UnreadableMessageError('the message has more than 2 MB of headers');
    throw error;
  });
}

/** Throws an UnreadableMessageError for a message that is damaged or past a limit. */
export async function parseMessage(bytes: Uint8Array): Promise<ParsedMail> {
  const { email, sizes } = await parseWithSizes(bytes, parse);
  const headers: ParsedMail['headers'] = {};
  for (const { key, value } of email.headers) headers[key] ??= value;
  refuseLostHeaders(bytes, email.headers, /^(content-[\w-]+|subject|to|cc) ?:/gim);
  const lists = [email.to, email.cc, email.bcc].flatMap((list) => list ?? []);
  const recipients = lists.flatMap((entry) => entry.group ?? entry).map(({ address }) => address.toLowerCase());
  return {
    subject: mended(email.subject),
    ...(email.html ? { html: mended(email.html) } : { text: mended(email.text) }),
    recipients: recipients.filter((address) => address.includes('@')),
    // A Mac sends a file's icon and such beside it, under the same name.
    files: email.attachments
      .map((file, i) => fileOf(file, sizes[i]))
      .filter(({ type }) => type !== 'application/applefile'),
    author: email.from?.name,
    from: email.from?.address?.toLowerCase() ?? '',
    headers,
  };
}

function fileOf({ filename, mimeType, disposition, related, contentId, method }: Attachment, size: number): MailFile {
  const isMarked = disposition === 'attachment';
  return {
    // An invitation's calendar data is another form of its text, whatever it is called.
    name: method && !disposition ? '' : (mended(filename ?? '') as string),
    type: mimeType,
    size,
    contentId: idsIn(contentId)[0],
    inline: Boolean(related) && !isMarked,
  };
}

const WRITTEN_BY_A_PROGRAM = /^(?:mime-version|content-[\w-]+|message-id|received) ?:/im;
const TYPED_HEADERS = /^(?:(?:from|to|b?cc|subject|date|reply-to|in-reply-to|references|x-[\w-]+):.*(?:\r?\n|$))*/i;

/** A saved message, or text that a person typed, with or without a few headers above it. */
export function parseDraft(bytes: Uint8Array): Promise<ParsedMail> {
  const head = binaryText(headerBlockOf(bytes));
  if (WRITTEN_BY_A_PROGRAM.test(head)) return parseMessage(bytes);
  // People leave out the empty line, and a first line such as "Note: it is attached" has the shape of a header.
  const end = TYPED_HEADERS.exec(head)![0].length;
  const gap = Uint8Array.of(0x0a, 0x0a);
  return parseMessage(joined([bytes.subarray(0, end), gap, bytes.subarray(end)]));
}

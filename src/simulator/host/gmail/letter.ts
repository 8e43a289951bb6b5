import { extname } from 'node:path';
import { addressesIn, header, type BodyDecoder, type GmailMessage, type GmailPart } from '../../../addon/gmail/payload';
import type { MailFile } from '../../../core';
import type { SavedMail } from '../../../mailbox';

/** A message as a person would describe it. */
export interface Letter {
  from?: string;
  to?: string | string[];
  cc?: string | string[];
  bcc?: string | string[];
  subject?: string;
  text?: string;
  html?: string;
  /** The names of attached files. */
  files?: string[];
  headers?: Record<string, string>;
  id?: string;
  threadId?: string;
  /** By default, the moment when it is added to a mailbox. */
  date?: number;
}

const MIME_TYPES: Record<string, string> = {
  '.asc': 'application/pgp-keys',
  '.gif': 'image/gif',
  '.jpeg': 'image/jpeg',
  '.jpg': 'image/jpeg',
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.txt': 'text/plain',
  '.vcf': 'text/vcard',
};

/** A field's value, as a header or an input holds it. */
export const asTyped = (value: string | string[] | undefined): string => [value ?? []].flat().join(', ');

export function addressesOf(recipients: string | string[] = []): string[] {
  return [recipients].flat().flatMap(addressesIn);
}

export function partsOf(part: GmailPart | undefined): GmailPart[] {
  return part ? [part, ...(part.parts ?? []).flatMap(partsOf)] : [];
}

export function bytesOf(data: string | number[]): Buffer {
  return typeof data === 'string' ? Buffer.from(data, 'base64url') : Buffer.from(data);
}

export function signedBytes(bytes: Uint8Array): number[] {
  const signed = new Array<number>(bytes.length);
  for (let i = 0; i < bytes.length; i++) signed[i] = (bytes[i] << 24) >> 24;
  return signed;
}

export function textOf(payload: GmailPart | undefined, mimeType = 'text/plain'): string | undefined {
  const data = partsOf(payload).find((part) => part.mimeType === mimeType && !part.filename)?.body?.data;
  return data === undefined ? undefined : bytesOf(data).toString();
}

/** The message as Gmail's API would give it. */
export function messageOf(letter: Letter, labelIds: string[]): GmailMessage {
  const { from, to, cc, bcc, subject, text, html, files = [] } = letter;
  const plain = textPart('text/plain', text ?? '');
  const rich = html === undefined ? undefined : textPart('text/html', html);
  const body = rich && text !== undefined ? multipart('alternative', [plain, rich]) : (rich ?? plain);
  const payload = files.length > 0 ? multipart('mixed', [body, ...files.map(fileNamed).map(filePart)]) : body;
  const headers = headersOf({ From: from, To: to, Cc: cc, Bcc: bcc, Subject: subject, ...letter.headers });
  return {
    id: letter.id,
    threadId: letter.threadId,
    labelIds,
    internalDate: letter.date?.toString(),
    payload: { ...payload, headers: [...headers, ...payload.headers!] },
  };
}

export function letterOf({ payload = {}, threadId }: GmailMessage): Letter {
  const [from, to, cc, bcc, subject] = ['from', 'to', 'cc', 'bcc', 'subject'].map((name) => header(payload, name));
  const files = partsOf(payload).flatMap((part) => part.filename || []);
  const headers = { 'In-Reply-To': header(payload, 'in-reply-to') };
  const [text, html] = [textOf(payload), textOf(payload, 'text/html')];
  return { from, to, cc, bcc, subject, text, html, files, headers, threadId };
}

/** An empty reply to all. */
export function replyTo(message: GmailMessage, ownAddress: string): Letter {
  const { from, to, cc, subject = '', threadId } = letterOf(message);
  const others = (list: Letter['to']): string[] => addressesOf(list).filter((address) => address !== ownAddress);
  return {
    to: [...others(from), ...others(to)],
    cc: others(cc),
    subject: /^re:/i.test(subject) ? subject : `Re: ${subject}`,
    headers: { 'In-Reply-To': header(message.payload ?? {}, 'message-id') },
    threadId,
  };
}

function headersOf(values: Record<string, string | string[] | undefined>): { name: string; value: string }[] {
  return Object.entries(values)
    .map(([name, value]) => ({ name, value: asTyped(value) }))
    .filter(({ value }) => value !== '');
}

function textPart(mimeType: string, text: string): GmailPart {
  const bytes = Buffer.from(text);
  const headers = headersOf({ 'Content-Type': `${mimeType}; charset="UTF-8"` });
  return { mimeType, filename: '', headers, body: { size: bytes.length, data: bytes.toString('base64url') } };
}

function filePart({ name, type, size, contentId, inline }: MailFile, index: number): GmailPart {
  const headers = headersOf({
    'Content-Type': `${type}; name="${name}"`,
    'Content-Disposition': `${inline ? 'inline' : 'attachment'}; filename="${name}"`,
    'Content-ID': contentId && `<${contentId}>`,
  });
  return { mimeType: type, filename: name, headers, body: { size, attachmentId: `file-${index}` } };
}

function fileNamed(name: string, index: number): MailFile {
  const type = MIME_TYPES[extname(name).toLowerCase()] ?? 'application/octet-stream';
  // Gmail gives a Content-ID to real attachments too.
  return { name, type, size: 48_000, contentId: `f_${index}` };
}

function multipart(subtype: string, parts: GmailPart[]): GmailPart {
  const mimeType = `multipart/${subtype}`;
  return { mimeType, filename: '', headers: headersOf({ 'Content-Type': mimeType }), body: { size: 0 }, parts };
}

/** What `Utilities` does for the add-on, for reading a payload in Node. */
export const decodeBody: BodyDecoder = ({ data = '' }) => bytesOf(data).toString();

/** The plainest message that Gmail's API could give for this mail: its text, then its files. */
export function gmailMessageOf(mail: SavedMail): GmailMessage {
  const { id, threadId, date, subject, text = '', html, files = [] } = mail;
  const body = textPart(html ? 'text/html' : 'text/plain', html ?? text);
  const parts = files.map(filePart);
  const shown = parts.filter((_, index) => files[index].inline);
  const related = multipart('related', [body, ...shown]);
  const payload = {
    mimeType: 'multipart/mixed',
    // Gmail decodes headers.
    headers: headersOf({ ...mail.headers, subject, from: `"${mail.author ?? ''}" <${mail.from}>` }),
    parts: [shown.length > 0 ? related : body, ...parts.filter((part) => !shown.includes(part))],
  };
  return { id, threadId, labelIds: ['SENT'], internalDate: String(date), payload };
}

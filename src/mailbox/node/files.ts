// Mail by its path: a file, gzipped or not, a folder, or "-" for standard input.
import { createReadStream, type Stats } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { readMail, UnreadableMessageError, type Message } from '../../core';
import { MailboxError, splitMessages, type RawMessage, type RawMessages } from '../mbox';
import { parseDraft, type ParsedMail } from '../parse';
import {
  newestOf,
  parseSent,
  readEach,
  sentMailIn,
  type Listeners,
  type SavedMail,
  type SentEntry,
} from '../sent-mail';

export interface FileListeners extends Listeners {
  /** Told of each file in a folder that holds no mail that can be read. */
  onOtherFile?(name: string): void;
}

const CHUNK = 1 << 20;

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EISDIR: 'this is a folder, not a file',
  ENOSPC: 'the disk is full',
  Z_BUF_ERROR: 'the gzip file is cut short',
  Z_DATA_ERROR: 'the gzip file is damaged',
};

/** One line that names the file and what is wrong with it. */
export function fileError(path: string, cause: unknown): Error {
  const { code = '', message } = cause as NodeJS.ErrnoException;
  return new Error(`${path}: ${CAUSES[code] ?? message}`, { cause });
}

/** What `keep` makes of a mailbox's newest sent messages, automatic ones among them, oldest first. */
export async function newestSentAt<Item>(
  path: string,
  count: number,
  keep: (mail: SavedMail) => Item,
  listeners: FileListeners = {},
): Promise<{ newest: Item[]; total: number }> {
  try {
    return await newestOf(await sentAt(path, listeners), count, keep, listeners);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** All of its sent mail as the core reads it, in the order in which it holds it, each with its sender's address. */
export async function* readSentMessages(
  path: string,
  listeners: FileListeners = {},
): AsyncIterable<{ message: Message; from: string }> {
  const read = (entry: SentEntry): Promise<{ message: Message; from: string }> =>
    parseSent(entry).then((mail) => ({ message: readMail(mail), from: mail.from }));
  try {
    yield* readEach(await sentAt(path, listeners), read, listeners);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Each message as it was saved, whatever its labels. */
export async function* rawMessagesAt(path: string, listeners: FileListeners = {}): AsyncIterable<RawMessage> {
  try {
    yield* readEach(messagesAt(path, await statsOf(path), listeners), (raw) => raw, listeners);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The file's one message, or its plain text as a draft's. */
export async function draftAt(path: string): Promise<ParsedMail> {
  let draft: RawMessage | undefined;
  for await (const raw of splitMessages(bytesAt(path), 'draft')) {
    if (raw instanceof Error) throw raw;
    if (draft) throw new MailboxError('this is a mailbox of several messages, not one message');
    draft = raw;
  }
  return parseDraft(draft!.bytes());
}

const statsOf = async (path: string): Promise<Stats | undefined> => (path === '-' ? undefined : stat(path));

async function sentAt(path: string, listeners: FileListeners): Promise<AsyncIterable<SentEntry>> {
  const stats = await statsOf(path);
  // A pipe cannot be read twice.
  const canReopen = Boolean(stats?.isFile() || stats?.isDirectory());
  return sentMailIn(() => messagesAt(path, stats, listeners), listeners, canReopen);
}

function messagesAt(path: string, stats: Stats | undefined, listeners: FileListeners): RawMessages {
  if (stats?.isDirectory()) return folderMessages(path, listeners);
  const bytes = bytesAt(path, (done) => listeners.onProgress?.(done, Math.max(done, stats?.size ?? 0)));
  return splitMessages(bytes, 'mailbox', path);
}

/** Whichever files hold mail, as in a Maildir or an unpacked export. */
async function* folderMessages(folder: string, listeners: FileListeners): RawMessages {
  // macOS leaves a "._" file beside each one that it copies.
  const names = (await readdir(folder, { recursive: true })).filter((name) => !basename(name).startsWith('.'));
  names.sort(new Intl.Collator('en', { numeric: true }).compare);
  let holdsMail = false;
  let firstOther = '';
  for (const [index, name] of names.entries()) {
    const [path, isMbox] = [join(folder, name), /mbox(?:\.gz)?$/i.test(name)];
    try {
      // Thunderbird's mailboxes have no extension.
      for await (const raw of splitMessages(bytesAt(path), isMbox || !extname(name) ? 'mailbox' : 'message', path)) {
        holdsMail = true;
        yield raw;
      }
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code && !(error instanceof MailboxError)) throw error;
      if (!code && !isMbox && !/\.eml$/i.test(name)) {
        firstOther ||= ` (${fileError(name, error).message})`;
        listeners.onOtherFile?.(name);
      } else if (code !== 'EISDIR') {
        holdsMail = true;
        yield new UnreadableMessageError(fileError(name, error).message);
      }
    }
    listeners.onProgress?.(index + 1, names.length);
  }
  if (!holdsMail) throw new MailboxError(`the folder holds no mail${firstOther}`);
}

/** Unzipped by zlib, since Node 20's DecompressionStream takes in a file faster than it is asked to. */
async function* bytesAt(path: string, onRead?: (bytes: number) => void): AsyncIterable<Uint8Array> {
  const file = path === '-' ? process.stdin : createReadStream(path, { highWaterMark: CHUNK });
  try {
    const iterator = file[Symbol.asyncIterator]();
    const first = await iterator.next();
    let done = 0;
    async function* chunks(): AsyncIterable<Buffer> {
      for (let next = first; !next.done; next = await iterator.next()) {
        onRead?.((done += next.value.length));
        yield next.value;
      }
    }
    const isGzip = first.value?.[0] === 0x1f && first.value[1] === 0x8b;
    // The pipeline hands its errors to the stream that it returns.
    yield* isGzip
      ? pipeline(Readable.from(chunks(), { objectMode: false }), createGunzip({ chunkSize: CHUNK }), () => {})
      : chunks();
  } finally {
    file.destroy();
  }
}

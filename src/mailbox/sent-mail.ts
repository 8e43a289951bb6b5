import { hashOf, idsIn, UnreadableMessageError } from '../core';
import { parseDate } from './dates';
import { SentFilter } from './labels';
import { headerIn, MailboxError, type RawMessage, type RawMessages } from './mbox';
import { parseMessage, type ParsedMail } from './parse';

/** A sent message, with what Gmail would give it. The ids are the same in every export of the mailbox. */
export interface SavedMail extends ParsedMail {
  id: string;
  threadId: string;
  date: number;
}

/** A sent message before it is parsed, which is most of the work. */
export type SentEntry = Pick<SavedMail, 'id' | 'threadId' | 'date'> & Pick<RawMessage, 'bytes'> & { position: number };

export interface Listeners {
  /** Counts the bytes of a file, or the files of a folder. */
  onProgress?(done: number, total: number): void;
  /** Told of each message that is left out, with a reason that quotes no mail. */
  onSkip?(reason: string): void;
}

/** Skips what is unreadable, unless that is everything. `read` passes over an item by returning undefined. */
export async function* readEach<From, To>(
  items: RawMessages<From>,
  read: (item: From) => To | undefined | Promise<To | undefined>,
  { onSkip }: Listeners,
): AsyncIterable<To> {
  let firstReason: string | undefined;
  let hasRead = false;
  for await (const item of items) {
    let result: To | undefined;
    try {
      if (item instanceof UnreadableMessageError) throw item;
      result = await read(item);
    } catch (error) {
      if (!(error instanceof UnreadableMessageError)) throw error;
      firstReason ??= error.message;
      onSkip?.(error.message);
    }
    if (result === undefined) continue;
    hasRead = true;
    yield result;
  }
  if (firstReason && !hasRead) throw new MailboxError(`no message could be read: ${firstReason}`);
}

/** A mailbox's sent mail, in the order in which it holds it. One in a language that is not listed is opened twice. */
export async function* sentMailIn(
  open: () => RawMessages,
  listeners: Listeners,
  canReopen = true,
): AsyncIterable<SentEntry> {
  const register = new Register();
  const sentBy = (filter: SentFilter): AsyncIterable<SentEntry> =>
    readEach(open(), (raw) => (filter.accepts(raw.head) ? register.enter(raw) : undefined), listeners);
  const filter = new SentFilter();
  yield* sentBy(filter);
  if (filter.hasAccepted) return;
  const label = filter.likelySentLabel();
  if (label === undefined || !canReopen) throw filter.noSentMail();
  yield* sentBy(new SentFilter(label));
}

export async function parseSent({ id, threadId, date, bytes }: SentEntry): Promise<SavedMail> {
  return Object.assign(await parseMessage(bytes()), { id, threadId, date });
}

/** So much mail waits, to be parsed newest first. In date order, each message would be parsed only to be displaced. */
const WAITING_BYTES = 50_000_000;

type Place = Pick<SentEntry, 'date' | 'position'>;

const newestFirst = (a: Place, b: Place): number => b.date - a.date || b.position - a.position;

/**
 * What `keep` makes of the newest `count` of `total` messages, oldest first; of two with one date, in the order given.
 * Few others are parsed.
 */
export async function newestOf<Item>(
  entries: AsyncIterable<SentEntry>,
  count: number,
  keep: (mail: SavedMail) => Item,
  listeners: Listeners,
): Promise<{ newest: Item[]; total: number }> {
  const kept: (Place & { item: Item })[] = [];
  const waiting: SentEntry[] = [];
  let [total, waitingBytes, oldestKept] = [0, 0, -Infinity];

  function* release(): Iterable<SentEntry> {
    if (total > count) waiting.sort(newestFirst);
    for (const entry of waiting.splice(0)) if (entry.date >= oldestKept) yield entry;
    waitingBytes = 0;
  }

  async function* candidates(): AsyncIterable<SentEntry> {
    for await (const entry of entries) {
      total++;
      if (count === Infinity) yield entry;
      else if (entry.date >= oldestKept) {
        // A copy, or it would keep the whole chunk of the file in memory.
        const bytes = entry.bytes().slice();
        waiting.push({ ...entry, bytes: () => bytes });
        if ((waitingBytes += bytes.length) > WAITING_BYTES) yield* release();
      }
    }
    yield* release();
  }

  const read = async (entry: SentEntry): Promise<(typeof kept)[number]> => {
    return { date: entry.date, position: entry.position, item: keep(await parseSent(entry)) };
  };
  function onSkip(reason: string): void {
    total--;
    listeners.onSkip?.(reason);
  }
  for await (const item of readEach(candidates(), read, { onSkip })) {
    if (kept.push(item) <= 1.1 * count) continue;
    kept.sort(newestFirst).splice(count);
    oldestKept = kept.at(-1)?.date ?? Infinity;
  }
  const newest = kept.sort(newestFirst).slice(0, count).reverse();
  return { newest: newest.map(({ item }) => item), total };
}

const TAKEOUT_ENVELOPE = /^From \d{15,}@xxx /;

/** Gives the messages of one mailbox an id, a conversation and a date. */
class Register {
  private readonly copies = new Map<string, number>();
  private readonly threads = new Map<string, string>();
  private lastDate = 0;
  private entered = 0;

  /** Undefined for a message that is there already. */
  enter({ head, bytes, envelope }: RawMessage): SentEntry | undefined {
    const header = (name: string): string => headerIn(head, name);
    const identity = header('message-id') || ['date', 'to', 'subject'].map(header).join('\n');
    // Takeout saves a message once for each exported label, each time under Gmail's own number for it.
    const isTakeout = TAKEOUT_ENVELOPE.test(envelope);
    const first = idFrom(isTakeout ? `${identity} ${envelope}` : identity);
    const copy = this.copies.get(first) ?? 0;
    this.copies.set(first, copy + 1);
    if (copy > 0 && isTakeout) return undefined;
    const id = copy === 0 ? first : idFrom(`${first} ${copy}`);
    // A message with no usable date keeps its place, after the one before it.
    this.lastDate =
      parseDate(header('date')) ??
      parseDate(envelope.replace(/^From \S*/, '')) ??
      parseDate(header('received').split(';').pop()!) ??
      this.lastDate;
    return { id, threadId: this.threadOf(header) ?? id, date: this.lastDate, position: this.entered++, bytes };
  }

  private threadOf(header: (name: string) => string): string | undefined {
    const gmailThread = header('x-gm-thrid');
    // Takeout writes in decimal what the API gives in hexadecimal.
    if (gmailThread) return /^\d{1,20}$/.test(gmailThread) ? BigInt(gmailThread).toString(16) : idFrom(gmailThread);
    const family = ['references', 'in-reply-to', 'message-id'].flatMap((name) => idsIn(header(name))).map(idFrom);
    const thread = family.map((member) => this.threads.get(member)).find(Boolean) ?? family[0];
    for (const member of family) this.threads.set(member, thread);
    return thread;
  }
}

/** Sixteen hexadecimal digits, as Gmail's are. One hash alone would repeat in a large mailbox. */
function idFrom(text: string): string {
  const first = hashOf(text);
  return [first, hashOf(first + text)].map((hash) => hash.toString(16).padStart(8, '0')).join('');
}

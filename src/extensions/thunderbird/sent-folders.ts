import { hashOf, WEEK } from '../../core';
import type { Decision, SentMessage, Store } from '../shared/store';
import { mailInFolder } from './mail';
import { stayingAwake } from './session';

type Header = messenger.messages.MessageHeader;
type Page = messenger.messages.MessageList;

const MOST_MESSAGES = 5000;
const MESSAGES_PER_WRITE = 100;
/** A count does not show mail that came while other mail was deleted, so a changed folder is read this much deeper. */
const MARGIN = 100;
const RECENT = 4 * WEEK;
/** Thunderbird takes a message apart on the thread that draws its windows. */
const MOST_BYTES = 10_000_000;

/** Thunderbird's part of the stored data. */
export interface Reading {
  /** By the hash of a Sent folder's id, how many messages it had when it was last read to the end. */
  counts?: Record<number, number>;
  /** Messages that were put in the Outbox, by the hash of their id, oldest first. */
  queued?: (Decision & { id: number })[];
  /** Older mail is not learned, since the user had it forgotten. */
  forgottenAt?: number;
}

export type MailStore = Store<Reading>;

export type Progress =
  { state: 'reading'; done: number; total: number } | { state: 'idle' | 'forgotten' | 'no-folder' | 'incomplete' };

/** The mail that may be new in a folder that has gone from `known` messages to `count`. */
async function newestIn(folderId: string, known: number, count: number): Promise<Header[]> {
  const growth = Math.max(0, count - known);
  // Sorting 50,000 messages stops the window for over a second, which must not happen every hour.
  const isByDate = count > MOST_MESSAGES && growth < MARGIN;
  const most = isByDate ? Infinity : Math.min(MOST_MESSAGES, growth + MARGIN);
  let page = (await (isByDate
    ? messenger.messages.query({ folderId, fromDate: new Date(Date.now() - RECENT) })
    : messenger.messages.list(folderId, { sortType: 'date', sortOrder: 'descending' }))) as Page;
  const headers = page.messages;
  while (page.id && headers.length < most) {
    page = await messenger.messages.continueList(page.id);
    headers.push(...page.messages);
  }
  if (page.id) await messenger.messages.abortList(page.id);
  return headers;
}

/** Counts the copies of a message that was learned as it went out, so that their folders need not be read for it. */
export function withCopies(reading: Reading = {}, copies: Header[]): Reading {
  const counts = { ...reading.counts };
  for (const key of copies.map(({ folder }) => hashOf(folder?.id ?? ''))) if (key in counts) counts[key]++;
  return { ...reading, counts };
}

/**
 * Learns what is in the Sent folders and was not seen going out: the backlog, mail from other devices, and mail that
 * waited in the Outbox. A pass needs no bookmark, since the store knows what it has learned.
 */
export class SentFolders {
  progress: Progress = { state: 'idle' };
  private pass?: Promise<void>;
  private isStopping = false;

  constructor(private readonly store: MailStore) {}

  /** Joins the pass that is under way, if there is one. */
  catchUp(): Promise<void> {
    return (this.pass ??= stayingAwake(this.read())
      .catch((error: unknown): Progress => {
        console.error('Clipcheck could not learn from the Sent folders:', error);
        return { state: 'incomplete' };
      })
      .then((progress) => {
        this.progress = progress;
        this.pass = undefined;
      }));
  }

  async forget(): Promise<void> {
    await this.betweenPasses(() => this.store.forget({ forgottenAt: Date.now() }));
    this.progress = { state: 'forgotten' };
  }

  async learnAgain(): Promise<void> {
    await this.betweenPasses(() => this.store.changeHostData((reading) => ({ queued: reading?.queued })));
    void this.catchUp();
  }

  private async betweenPasses(change: () => Promise<void>): Promise<void> {
    this.isStopping = true;
    await this.pass;
    await change().finally(() => (this.isStopping = false));
  }

  private async read(): Promise<Progress> {
    this.progress = { state: 'reading', done: 0, total: 0 };
    const { counts: before = {}, forgottenAt } = (await this.store.hostData()) ?? {};
    const folders = await messenger.folders.query({ specialUse: ['sent'], isVirtual: false });
    if (folders.length === 0) return { state: 'no-folder' };
    const { headers, counts, isComplete } = await this.listChanged(folders, before);
    const wanted = headers
      .filter(({ date, size }) => Number(date) >= (forgottenAt ?? -Infinity) && size <= MOST_BYTES)
      .sort((a, b) => Number(b.date) - Number(a.date))
      .slice(0, MOST_MESSAGES);
    let failures = 0;
    for (let done = 0; done < wanted.length && !this.isStopping; done += MESSAGES_PER_WRITE) {
      this.progress = { state: 'reading', done, total: wanted.length };
      failures += await this.learn(wanted.slice(done, done + MESSAGES_PER_WRITE));
    }
    if (failures > 0 || this.isStopping) return { state: 'incomplete' };
    if (JSON.stringify(counts) !== JSON.stringify(before))
      await this.store.changeHostData((reading) => ({ ...reading, counts }));
    return { state: !isComplete ? 'incomplete' : forgottenAt ? 'forgotten' : 'idle' };
  }

  private async listChanged(
    folders: messenger.folders.MailFolder[],
    before: Record<number, number>,
  ): Promise<{ headers: Header[]; counts: Record<number, number>; isComplete: boolean }> {
    const listing = { headers: [] as Header[], counts: { ...before }, isComplete: true };
    for (const { id = '' } of folders) {
      // It fails for a folder that Thunderbird has not indexed yet.
      const info = await messenger.folders.getFolderInfo(id).catch(() => undefined);
      if (!info) listing.isComplete = false;
      const count = info?.totalMessageCount;
      const known = before[hashOf(id)] ?? 0;
      if (count === undefined || count === known) continue;
      listing.headers.push(...(await newestIn(id, known, count)));
      listing.counts[hashOf(id)] = count;
    }
    return listing;
  }

  /** Gives the number of messages that Thunderbird could not fetch, as when it is offline. A later pass tries again. */
  private async learn(headers: Header[]): Promise<number> {
    const { queued = [] } = (await this.store.hostData()) ?? {};
    const messages: SentMessage[] = [];
    let failures = 0;
    for (const header of headers) {
      const id = header.headerMessageId;
      if (this.isStopping || (await this.store.hasLearned(id))) continue;
      const mail = await mailInFolder(header).catch(() => void failures++);
      const { isSentAnyway, isFileSaved } = queued.find((message) => message.id === hashOf(id)) ?? {};
      if (mail) messages.push({ id, mail, isFileSaved, isSentAnyway });
    }
    if (messages.length > 0) await this.store.learn(messages);
    return failures;
  }
}

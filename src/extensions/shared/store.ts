import { hashOf, SavedModelError, UnreadableMessageError } from '../../core';
import type { Answer, Checker, Mail, Preferences, TrackRecord } from '../../core';
import { checkerFor, FORMAT, NO_DATA, readData, readDefaults, validSettings, type StoredData } from './stored-data';

/** Years of mail, in about half a megabyte. */
const MOST_IDS = 50_000;

/** What the user decided on a message. */
export interface Decision {
  /** In place of answers, for a copy whose text may be laid out differently from the draft that was answered. */
  isSentAnyway?: boolean;
  /** It was held, and then sent with a file. */
  isFileSaved?: boolean;
}

export interface SentMessage extends Decision {
  /** The same each time that the host meets this message. Only its hash is kept. */
  id: string;
  mail: Mail;
  answers?: Answer[];
  teachesNothing?: boolean;
}

/** What the options page shows. Data that cannot be read has no figures. */
export type Status =
  | { problem: SavedModelError['kind'] }
  | { problem?: 'not-saved'; record: TrackRecord; filesSaved: number; settings: Preferences };

interface Opened<Host> {
  data: StoredData<Host>;
  defaults: Preferences;
  checker: Checker;
  learned: Set<number>;
}

function teach(checker: Checker, { mail, answers, isSentAnyway }: SentMessage): void {
  try {
    checker.learn(mail, isSentAnyway ? [{ fingerprint: checker.check(mail).fingerprint, needsFile: false }] : answers);
  } catch (error) {
    if (!(error instanceof UnreadableMessageError)) throw error;
  }
}

/**
 * The one writer of the stored data, which lives in the background. Changes take turns, and each is one write, so the
 * model never disagrees with the list of what it has learned. Where the data cannot be read, all but `status` and
 * `forget` reject with a SavedModelError, and nothing is overwritten.
 */
export class Store<Host = never> {
  private opened?: Promise<Opened<Host>>;
  private lastChange: Promise<unknown> = Promise.resolve();
  private hasWriteFailed = false;

  constructor() {
    chrome.storage.onChanged.addListener((_, area) => {
      if (area === 'managed') void this.inTurn(async () => (this.opened = undefined));
    });
  }

  /** For checking only. It never waits for a write. */
  async checker(): Promise<Checker> {
    return (await this.open()).checker;
  }

  async hostData(): Promise<Host | undefined> {
    return (await this.open()).data.host;
  }

  async hasLearned(id: string): Promise<boolean> {
    return (await this.open()).learned.has(hashOf(id));
  }

  async status(): Promise<Status> {
    try {
      const { data, defaults, checker } = await this.open();
      const figures = { record: checker.record(), filesSaved: data.filesSaved };
      const problem = this.hasWriteFailed ? 'not-saved' : undefined;
      return { ...figures, problem, settings: { ...defaults, ...data.settings } };
    } catch (error) {
      if (error instanceof SavedModelError) return { problem: error.kind };
      throw error;
    }
  }

  /**
   * Passes over what it has met before, and what cannot be read. Gives the number of messages that were new.
   * `changeHost` is saved in the same write.
   */
  learn(messages: SentMessage[], changeHost?: (host: Host | undefined) => Host): Promise<number> {
    return this.inTurn(async () => {
      const { data, checker, learned } = await this.open();
      const known = learned.size;
      let { filesSaved } = data;
      for (const message of messages) {
        if (learned.has(hashOf(message.id))) continue;
        learned.add(hashOf(message.id));
        if (message.isFileSaved) filesSaved++;
        if (!message.teachesNothing) teach(checker, message);
      }
      await this.write(data, {
        ...(learned.size > known && { model: checker.save(), filesSaved, learned: [...learned].slice(-MOST_IDS) }),
        ...(changeHost && { host: changeHost(data.host) }),
      });
      return learned.size - known;
    });
  }

  async changeHostData(change: (host: Host | undefined) => Host): Promise<void> {
    await this.learn([], change);
  }

  changeSettings(changes: Partial<Preferences>): Promise<void> {
    return this.inTurn(async () => {
      const opened = await this.open();
      const { data, defaults } = opened;
      const own = Object.entries({ ...data.settings, ...changes }).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name as keyof Preferences]),
      );
      await this.write(data, { settings: validSettings(Object.fromEntries(own)) });
      opened.checker = checkerFor(data, defaults);
    });
  }

  /** Deletes everything, and leaves `host` as the host's record. */
  forget(host?: Host): Promise<void> {
    return this.inTurn(async () => {
      await chrome.storage.local.clear();
      await this.write({ ...NO_DATA }, host === undefined ? {} : { host });
      this.opened = undefined;
    });
  }

  private open(): Promise<Opened<Host>> {
    return (this.opened ??= Promise.all([readData<Host>(), readDefaults()])
      .then(([data, defaults]) => ({
        data,
        defaults,
        checker: checkerFor(data, defaults),
        learned: new Set(data.learned),
      }))
      .catch((error: unknown) => {
        this.opened = undefined;
        throw error;
      }));
  }

  private async write(data: StoredData<Host>, changes: Partial<StoredData<Host>>): Promise<void> {
    try {
      await chrome.storage.local.set({ ...changes, format: FORMAT });
    } catch (error) {
      this.hasWriteFailed = true;
      throw error;
    }
    this.hasWriteFailed = false;
    Object.assign(data, changes);
  }

  private inTurn<Result>(change: () => Promise<Result>): Promise<Result> {
    const result = this.lastChange.then(change);
    // After a change that failed halfway, only storage knows the truth.
    this.lastChange = result.catch(() => (this.opened = undefined));
    return result;
  }
}

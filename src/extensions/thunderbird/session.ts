import type { Answer, MailFile } from '../../core';
import type { Decision } from '../shared/store';

/** What is known of one compose window from its earlier tries to send. */
export interface Attempts extends Decision {
  answers: Answer[];
  /** Those of the latest try. The window is gone by the time that the message has been sent. */
  files: MailFile[];
  /** How many files counted when the user first went back. */
  countWhenHeld?: number;
}

/** What went wrong with the last message, whose own window has closed since. */
type Mishap = 'last-unchecked' | 'last-not-learned';

// Session storage is held in memory. Unlike a variable, it outlasts the suspension of the background.
const { session } = chrome.storage;

const read = async <Value>(key: string): Promise<Value | undefined> => (await session.get(key))[key] as Value;
const keep = async (key: string, value: unknown): Promise<void> =>
  value === undefined ? session.remove(key) : session.set({ [key]: value });

/** Undefined before the first try, and after one that went unchecked. */
export const attemptsIn = (tabId: number): Promise<Attempts | undefined> => read(`attempts-${tabId}`);
export const keepAttempts = (tabId: number, attempts?: Attempts): Promise<void> => keep(`attempts-${tabId}`, attempts);

/** The ids of the files that a window opened with. */
export const firstFilesIn = (tabId: number): Promise<number[] | undefined> => read(`files-${tabId}`);
export const keepFirstFiles = (tabId: number, ids: number[]): Promise<void> => keep(`files-${tabId}`, ids);

export const lastMishap = (): Promise<Mishap | undefined> => read('mishap');
export const keepMishap = (mishap?: Mishap): Promise<void> => keep('mishap', mishap);

/** Thunderbird suspends a background that has made no call for 30 seconds, even while it waits for an answer. */
export async function stayingAwake<Result>(work: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => void chrome.runtime.getPlatformInfo(), 1000);
  return work.finally(() => clearInterval(timer));
}

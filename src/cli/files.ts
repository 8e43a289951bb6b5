import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { readMail, type Message } from '../core';
import { fileError, newestSentAt } from '../mailbox/node/files';
import { spill } from '../mailbox/node/spill';
import { readingMailbox } from './progress';
import { printNote } from './terminal';

/** For use before a long job, so that a slip in the name costs no waiting. */
export async function requireFolderOf(path: string): Promise<void> {
  await access(dirname(path), constants.W_OK).catch((error) => {
    throw fileError(dirname(path), error);
  });
}

export async function writeReport(path: string, page: string): Promise<void> {
  await writeFile(path, page).catch((error) => {
    throw fileError(path, error);
  });
  printNote(`wrote ${path}`);
}

export interface SentMail {
  /** Oldest first; of two with one date, in the mailbox's order. Each is in memory only once it is reached. */
  messages: Iterable<Message>;
  /** Counts those that were too old to keep, too. */
  total: number;
}

/** The mailbox's newest `count` sent messages. */
export async function readSentMail(path: string, count = Infinity): Promise<SentMail> {
  const { newest, total } = await readingMailbox(path, (listeners) =>
    newestSentAt(path, count, (mail) => spill(readMail(mail)), listeners),
  );
  function* messages(): Iterable<Message> {
    for (const load of newest) yield load();
  }
  return { messages: messages(), total };
}

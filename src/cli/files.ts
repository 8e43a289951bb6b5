import { constants } from 'node:fs';
import { access, writeFile } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import { readMail, type Message } from '../core';
import { fileError, newestSentAt, type FileListeners } from '../mailbox/node/files';
import { spill } from '../mailbox/node/spill';
import { printNote, withProgress } from './terminal';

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

/** Reads a mailbox under a progress bar, and then says what was left out. */
export async function readingMailbox<T>(path: string, job: (listeners: FileListeners) => Promise<T>): Promise<T> {
  const reasons: string[] = [];
  const others = new Set<string>();
  const result = await withProgress(`Reading ${basename(path)}`, (onProgress) =>
    job({ onProgress, onSkip: (reason) => reasons.push(reason), onOtherFile: (name) => others.add(name) }),
  );
  if (reasons.length > 0) printNote(`${path}: left out ${reasons.length} unreadable (the first: ${reasons[0]})`);
  if (others.size > 0) {
    const files = others.size === 1 ? '1 file that is' : `${others.size} files that are`;
    printNote(`${path}: skipped ${files} neither .eml nor mbox (the first: ${[...others][0]})`);
  }
  return result;
}

/** The mailbox's newest `count` sent messages of `total`, oldest first. Each is in memory only once it is reached. */
export async function readSentMail(
  path: string,
  count = Infinity,
): Promise<{ messages: Iterable<Message>; total: number }> {
  const { newest, total } = await readingMailbox(path, (listeners) =>
    newestSentAt(path, count, (mail) => spill(readMail(mail)), listeners),
  );
  function* messages(): Iterable<Message> {
    for (const load of newest) yield load();
  }
  return { messages: messages(), total };
}

import { config } from '../addon/config';
import { DAY } from '../core';
import { State } from '../addon/state/state';
import { addressesIn, header, type GmailMessage } from '../addon/gmail/payload';
import { LocalHost } from './host/local-host';
import { newestSentAt, type FileListeners } from '../mailbox/node/files';
import { spill } from '../mailbox/node/spill';
import type { SavedMail } from '../mailbox';
import { gmailMessageOf } from './host/gmail/letter';

/** The newest sent messages of a mailbox, oldest first: as many as the add-on would learn, however many there are. */
export async function newestSentMail(path: string, listeners?: FileListeners): Promise<GmailMessage[]> {
  return (await newestSentAt(path, config.backlogMessages, spilled, listeners)).newest;
}

function spilled(mail: SavedMail): GmailMessage {
  const { payload, ...rest } = gmailMessageOf(mail);
  return Object.defineProperty(rest, 'payload', { get: spill(payload), enumerable: true });
}

const dateOf = ({ internalDate }: GmailMessage): number => Number(internalDate);

/** The account of whoever sent this mail, at a time when all of it is old enough to be learned. */
export function hostWith(sentMail: GmailMessage[], now: number): LocalHost {
  const newest = sentMail.reduce((a, b) => (dateOf(b) >= dateOf(a) ? b : a));
  const host = new LocalHost({
    now: Math.max(now, dateOf(newest) + DAY),
    address: addressesIn(header(newest.payload!, 'from'))[0],
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  });
  for (const message of sentMail) host.mailbox.add(message);
  return host;
}

/** Opens a first card, which installs the trigger, and lets hours pass until that has been through the backlog. */
export async function learnBacklog(
  host: LocalHost,
  onProgress?: FileListeners['onProgress'],
): Promise<{ read: number; hours: number }> {
  const total = host.mailbox.size;
  const hoursAllowed = 24 * (2 + total / config.backlogMessagesPerDay);
  const { error } = host.openHome();
  if (error) throw error;
  for (let hours = 1; hours <= hoursAllowed; hours++) {
    host.passHours(1);
    if (host.failures.length > 0) throw host.failures[0].error;
    const { progress } = new State({
      values: Object.fromEntries(host.properties),
      set() {},
      remove() {},
      replaceAll() {},
    });
    onProgress?.(progress.read, total);
    if (progress.backlogDone && !progress.underWay) return { read: progress.read, hours };
    // Lets a progress bar draw, and Ctrl-C through.
    await new Promise(setImmediate);
  }
  throw new Error('The hourly trigger did not finish learning.');
}

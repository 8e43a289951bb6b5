import { MINUTE, SECOND } from '../../core';
import { config } from '../config';
import { GmailError, unitsSpent, unlessGone } from '../gmail/api';
import { getMessage, readIfReadable } from '../gmail/messages';
import type { GmailMessage, LabelledMessage } from '../gmail/payload';

const RETRY_PAUSES = [2 * SECOND, 10 * SECOND, 50 * SECOND];
const SHORTEST_PAUSE = SECOND / 2;

// One failed run may be an outage. A message that Gmail refuses in this many, while it still lists mail, is at fault.
const RUNS_BEFORE_SKIPPING = 3;
const REFUSALS_KEPT = 20;

/** Why there is no message. One that Gmail would not even hand over has no date. */
type Unread = { unread: 'gone' | 'refused' | 'unreadable'; date?: number };

/** Gmail for a background run: evenly paced within the quota, patient with passing errors, and aware of its deadline. */
export class PacedMail {
  private unitsPaidFor = unitsSpent();
  private lastCallAt = Date.now();
  private paidOffAt = 0;

  /**
   * `refusals` carries over from run to run, and is changed in place. A run that is shorter than a minute may use the
   * quota of its `headStart` at once.
   */
  constructor(
    private readonly mayRunUntil: (time: number) => boolean,
    private readonly refusals: string[],
    private readonly headStart = 0,
  ) {}

  hasTime(): boolean {
    return this.mayRunUntil(Date.now());
  }

  read(id: string): LabelledMessage | Unread {
    const result = this.ask(id, (): LabelledMessage | Unread => {
      const read = (message?: GmailMessage): LabelledMessage | Unread | undefined =>
        message &&
        (readIfReadable(message) ?? { unread: 'unreadable', date: Number(message.internalDate) || undefined });
      // A long text is fetched apart, so the message may also vanish while it is read.
      return unlessGone(() => read(getMessage(id))) ?? { unread: 'gone' };
    });
    return result ?? { unread: 'refused' };
  }

  /** Asks about one message. Undefined once it is refused for good, so that it holds up no other. */
  ask<T>(id: string, request: () => T): T | undefined {
    const isRefusedForGood = (): boolean => this.refusals.filter((each) => each === id).length >= RUNS_BEFORE_SKIPPING;
    try {
      return this.call(request, isRefusedForGood() ? [] : RETRY_PAUSES);
    } catch (error) {
      if (!(error instanceof GmailError) || !['unavailable', 'refused'].includes(error.kind)) throw error;
      if (!isRefusedForGood() && this.refusals.unshift(id) > REFUSALS_KEPT) this.refusals.pop();
      if (isRefusedForGood()) return undefined;
      throw error;
    }
  }

  call<T>(request: () => T, pauses = RETRY_PAUSES): T {
    for (let attempt = 0; ; attempt++) {
      this.keepPace();
      try {
        return request();
      } catch (error) {
        const mayPass = error instanceof GmailError && ['rate-limit', 'unavailable'].includes(error.kind);
        const pause = pauses[attempt];
        if (!mayPass || !pause || !this.mayRunUntil(Date.now() + pause)) throw error;
        Utilities.sleep(pause);
      }
    }
  }

  /** Waits until the units used so far, here or elsewhere in this execution, have had their share of the minute. */
  private keepPace(): void {
    const owed = ((unitsSpent() - this.unitsPaidFor) * MINUTE) / config.gmailUnitsPerMinute;
    this.unitsPaidFor = unitsSpent();
    this.paidOffAt = Math.max(this.paidOffAt, this.lastCallAt) + owed;
    const pause = Math.ceil(this.paidOffAt - this.headStart - Date.now());
    if (pause >= SHORTEST_PAUSE) Utilities.sleep(pause);
    this.lastCallAt = Date.now();
  }
}

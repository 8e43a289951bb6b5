import { languageOf } from '../../core';
import { de } from './de';
import { en } from './en';

/** Every text is plain: widgets escape whatever they show. A language that lacks one fails the type check. */
export type Texts = typeof en;

export const textsFor = (locale?: string): Texts => ({ en, de })[languageOf(locale)];

// Besides control characters, those that would turn the rest of the line right to left.
const INVISIBLE = /[\s\0- \x7f-\x9f\u202a-\u202e\u2066-\u2069]+/g;

/** Text from mail, fit to stand in a line of ours. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, (gap) => (gap === '\u00a0' ? gap : ' '));
}

/** Date and time on the user's clock; in UTC, and saying so, when Gmail has not told their time zone. */
export function formatTime(time: number, locale?: string, timeZone?: { id: string }): string {
  const text = Utilities.formatDate(new Date(time), timeZone?.id ?? 'UTC', textsFor(locale).time.pattern);
  return timeZone ? text : `${text} UTC`;
}

export function formatAge(time: number, { time: ago }: Texts): string {
  const seconds = Math.floor((Date.now() - time) / 1000);
  if (seconds < 2) return ago.now;
  if (seconds < 60) return ago.seconds(seconds);
  if (seconds < 3600) return ago.minutes(Math.floor(seconds / 60));
  if (seconds < 86_400) return ago.hours(Math.floor(seconds / 3600));
  return ago.days(Math.floor(seconds / 86_400));
}

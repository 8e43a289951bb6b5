import { LANGUAGES } from '../languages/all';

export const LISTS = [
  'several',
  'counters',
  'plurals',
  'andPrefix',
  'anyFile',
  'officeFile',
  'parts',
  'merged',
  'bundles',
  'fetching',
  'contactCard',
  'publicKey',
] as const;

/** By language: those lists and then its numbers, parted by "|". Thirty objects would take more room and time. */
export const THING_WORDS = Object.fromEntries(
  LANGUAGES.map(({ code, things }) => [code, [...LISTS.map((list) => things[list]), ...things.numbers].join('|')]),
);

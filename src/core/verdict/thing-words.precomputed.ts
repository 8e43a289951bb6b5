import { LANGUAGES } from '../languages/all';
import type { ThingWords } from '../languages/language';

export type List = Exclude<keyof ThingWords, 'numbers'>;

const fields = new Set(LANGUAGES.flatMap(({ things }) => Object.keys(things)));
export const LISTS = [...fields].filter((field) => field !== 'numbers') as List[];

/** By language: those lists and then its numbers, parted by "|". Thirty objects would take more room and time. */
export const THING_WORDS = Object.fromEntries(
  LANGUAGES.map(({ code, things }) => [code, [...LISTS.map((list) => things[list]), ...things.numbers].join('|')]),
);

import { LANGUAGES } from '../languages/all';
import type { ThingWords } from '../languages/language';

export type List = Exclude<keyof ThingWords, 'numbers'>;

const fields = new Set(LANGUAGES.flatMap(({ things }) => Object.keys(things)));
const users = (list: List): number => LANGUAGES.filter(({ things }) => things[list]).length;
/** The rarest come last, where a language that lacks them can leave them off. */
export const LISTS = ([...fields].filter((field) => field !== 'numbers') as List[]).sort((a, b) => users(b) - users(a));

/** By language: its numbers and then those lists, parted by "|". Thirty objects would take more room and time. */
export const THING_WORDS = Object.fromEntries(
  LANGUAGES.map(({ code, things }) => [
    code,
    [things.numbers.join(';'), ...LISTS.map((list) => things[list])].join('|').replace(/\|+$/, ''),
  ]),
);

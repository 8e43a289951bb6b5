import { isSignAt } from '../model/text/characters';
import { pluralEndings, wordsIn } from './words';

export const SENSITIVITIES = ['low', 'normal', 'high'] as const;

export interface Preferences {
  sensitivity: (typeof SENSITIVITIES)[number];
  /** The user's own words that always warn. */
  alwaysWarn: string[];
  /** Phrases that are taken out before scoring. */
  ignore: string[];
}

export const NO_PREFERENCES: Preferences = { sensitivity: 'normal', alwaysWarn: [], ignore: [] };

/** The entries of a list as the user typed it. People list words with commas too, but a phrase may hold one. */
export function entriesIn(list: 'alwaysWarn' | 'ignore', typed: string): string[] {
  const entries = typed.split(list === 'alwaysWarn' ? /[\r\n,;，、]/ : /[\r\n]/).map((entry) => entry.trim());
  return [...new Set(entries)].filter(Boolean);
}

const ODDS_FACTORS = { low: 3, normal: 1, high: 1 / 3 };

/** Scales the threshold's odds, which works for any method's threshold and keeps it between 0 and 1. */
export function adjustThreshold(threshold: number, { sensitivity }: Preferences): number {
  const factor = ODDS_FACTORS[sensitivity];
  return (factor * threshold) / (1 + (factor - 1) * threshold);
}

const LETTER = /[\da-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u1fff]/i;

/** In a script that puts no spaces between words, a phrase may start anywhere. */
function cutsWord(text: string, at: number): boolean {
  return [at - 1, at].every((place) => LETTER.test(text[place] ?? '') && !isSignAt(text, place));
}

/** Blanks out whole words in any letter case, however the line was wrapped and whichever apostrophe was typed. */
function without(text: string, phrase: string): string {
  const literal = phrase
    .replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
    .replace(/['’]/g, "['’]")
    .replace(/\s+/g, '\\s+');
  const blank = (found: string, at: number): string =>
    cutsWord(text, at) || cutsWord(text, at + found.length) ? found : found.replace(/[^\n]/g, ' ');
  return literal === '' ? text : text.replace(new RegExp(literal, 'gi'), blank);
}

/** Without the quotation marks and the full stop that people type around an entry. */
function bare(entry: string): string {
  const characters = [...entry.normalize()];
  const isKept = characters.map((character) => !/[\s"'“”„‘’‚«»「」.!?,;。]/.test(character));
  return characters.slice(isKept.indexOf(true), isKept.lastIndexOf(true) + 1).join('');
}

/** Every other character keeps its place, so that what is found in the result can be quoted from `text`. */
export function withoutIgnored(text: string, { ignore }: Preferences): string {
  return ignore.map(bare).reduce(without, text);
}

/** Gives a search for the first of the user's words that a part of `ownWords` holds, in the singular or the plural. */
export function alwaysWarnSearch(ownWords: string, { alwaysWarn }: Preferences): (text: string) => string | undefined {
  const languages = alwaysWarn.length > 0 ? new Set(wordsIn(ownWords).map(({ language }) => language)) : [];
  const endings = [['', ''], ...[...languages].flatMap(pluralEndings)];
  const found = alwaysWarn.map(bare).flatMap((word) => {
    const forms = endings
      .filter(([singular]) => word !== '' && word.toLowerCase().endsWith(singular))
      .map(([singular, plural]) => word.slice(0, word.length - singular.length) + plural);
    return [...new Set(forms)].filter((form) => without(ownWords, form) !== ownWords).map((form) => ({ word, form }));
  });
  return (text) => found.find(({ form }) => without(text, form) !== text)?.word;
}

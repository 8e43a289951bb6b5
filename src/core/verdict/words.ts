// The author's sentences, as the rules around the score need them.
import type { CueName } from '../languages/cues';
import { FILE_TYPES } from '../languages/file-types';
import type { ThingWords } from '../languages/language';
import { foldLetters } from '../languages/letters';
import { phrasesOf } from '../languages/notation';
import { sentencesOf, type Span } from '../model/text/read-sentences';
import { THING_WORDS } from './thing-words.precomputed';

/** A token of the model's, but a file's whole name is one word, with the cue "extension". */
export interface Word extends Span {
  cue: CueName;
  language: string;
  /** `piecesOf` its text, from when they are first needed. */
  pieces?: string[];
}

export interface Sentence extends Span {
  words: Word[];
}

/** Makes a test for words with any of these cues, whose names are parted by spaces. */
export function withCue(names: string): (word: Word | undefined) => boolean {
  const cues = new Set(names.split(' '));
  return (word) => word !== undefined && cues.has(word.cue);
}

export const isName = withCue('extension');
export const isNoun = withCue('extension file picture document');
export const isAttaching = withCue('herewith attached attaching attach attachment');
export const isHandover = withCue('herewith attached attaching attach attachment here sending included');
export const isPronoun = withCue('it they');

export function readSentences(text: string): Sentence[] {
  return sentencesOf(text).map(({ tokens, language, start, end, text: whole }) => {
    const words: Word[] = [];
    for (const { start, end, cue, text: written } of tokens) {
      const word: Word = { start, end, cue, text: written, language: language || 'en' };
      if (/[&+]/.test(text[start - 2]))
        words.push({ ...word, start: start - 2, end: start - 1, cue: 'and', text: '&' });
      if (text[start - 1] === '[' && written === 'url') word.cue = 'link';
      else if (text[start - 1] === '.' && FILE_TYPES.has(written.toLowerCase())) takeName(word, words, text);
      else if (cue === 'extension' || cue === 'link') word.cue = 'plain';
      // What follows an apostrophe is a verb in "it's" and "they're", but not in "Kim's lease".
      if ((written === 's' || written === 're') && /['’]/.test(text[start - 1]))
        word.cue = isPronoun(words[words.length - 1]) ? 'be' : 'plain';
      words.push(word);
    }
    return { start, end, text: whole, words };
  });
}

/** Grows an extension into the name that it ends, out of the words before it. */
function takeName(name: Word, before: Word[], text: string): void {
  const isAlone = before[before.length - 1]?.end !== name.start - 1;
  // Quotation marks show where a name with spaces begins.
  const quoted =
    /["“”»]/.test(text[name.end] ?? '') &&
    /["“„«]([^"“”„«»\n]+)$/.exec(text.slice(Math.max(0, name.end - 80), name.end));
  const quoteStart = quoted ? name.end - quoted[1].length : name.end;
  for (let word; (word = before[before.length - 1]); before.pop()) {
    const gap = text.slice(word.end, name.start);
    // Where no spaces are written, the name begins after the last word that has a part in the sentence.
    const isJoined = gap === '' ? word.cue === 'plain' || isNoun(word) : /^[.&+-]+$/.test(gap);
    if (!isJoined && word.start < quoteStart) break;
    name.start = word.start;
  }
  name.text = text.slice(name.start, name.end);
  const isCode = /[/\\@]/.test(text[name.start - 1] ?? '') || /^(?:\(|\.\w)/.test(text.slice(name.end, name.end + 2));
  name.cue = isAlone ? 'file' : isCode ? 'plain' : 'extension';
}

/** Where "and" is written onto the next word, makes two words of it and a noun. */
export function withAndApart(word: Word): Word[] {
  const { andPrefix } = THING_WORDS[word.language];
  if (!andPrefix || !word.text.startsWith(andPrefix)) return [word];
  const rest: Word | undefined = readSentences(word.text.slice(andPrefix.length))[0]?.words[0];
  if (!rest || !isNoun(rest)) return [word];
  const start = word.start + andPrefix.length;
  return [
    { ...word, text: andPrefix, cue: 'and', end: start },
    { ...rest, start, end: word.end },
  ];
}

const LONGEST_PHRASE = 5;
const expanded = new Map<string, Set<string>>();

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s'’-]/g, '');

function phrasesIn(list = ''): Set<string> {
  if (!expanded.has(list)) expanded.set(list, new Set(phrasesOf(list).map(squeezed)));
  return expanded.get(list)!;
}

/** Whether the words hold a phrase from that list of their language. */
export function mention(words: Word[], list: Exclude<keyof ThingWords, 'numbers' | 'plurals' | 'andPrefix'>): boolean {
  const texts = words.map(({ text }) => squeezed(text));
  return words.some(({ language }, first) => {
    const phrases = phrasesIn(THING_WORDS[language][list]);
    let phrase = '';
    return texts.slice(first, first + LONGEST_PHRASE).some((text) => phrases.has((phrase += text)));
  });
}

/** What a small number from two upwards stands for, or else zero. */
export function numberOf({ text, language }: Word): number {
  if (/^(?:[2-9]|[1-9]\d)$/.test(text)) return Number(text);
  const word = squeezed(text);
  const index = THING_WORDS[language].numbers.findIndex((list) => phrasesIn(list).has(word));
  return index < 0 ? 0 : index + 2;
}

export function pluralEndings(language: string): [singular: string, plural: string][] {
  return [...phrasesIn(THING_WORDS[language || 'en'].plurals)].map((rule) => rule.split('>') as [string, string]);
}

/** The runs of letters and of digits in a name or a phrase, in lower case and without accents or leading zeros. */
export function piecesOf(text: string): string[] {
  const pieces = foldLetters(text.normalize('NFKD')).match(/\d+|[a-z\u00c0-\u1fff\u3040-\uffff]+/g) ?? [];
  return pieces.map((piece) => piece.replace(/^0+(?=\d)/, ''));
}

/** A shorter piece would turn up in other words by chance. */
const SHORTEST_PART = 3;

/** Words are shortened, inflected and run together ("inv", "invoices", "salesinvoice"). Numbers must be the same. */
function isAlike(a: string, b: string): boolean {
  if (a.length > b.length) return isAlike(b, a);
  if (a[0] <= '9' || (a.length < SHORTEST_PART && a < '\u3040')) return a === b;
  return b.startsWith(a) || b.endsWith(a);
}

export const isAmong = (piece: string, pieces: string[]): boolean => pieces.some((other) => isAlike(piece, other));

export function piecesIn(words: Word[]): string[] {
  const pieces: string[] = [];
  for (const word of words) pieces.push(...(word.pieces ??= piecesOf(word.text)));
  return pieces;
}

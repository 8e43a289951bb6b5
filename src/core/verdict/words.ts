// The author's sentences, as the rules around the score need them.
import { Cue, type CueName } from '../languages/cues';
import { FILE_TYPES, SOURCE_EXTENSIONS } from '../languages/file-types';
import { foldLetters } from '../languages/letters';
import { phrasesOf } from '../languages/notation';
import { LANGUAGE_CODES } from '../model/text/lexicon.precomputed';
import { endOf, sentencesIn } from '../model/text/sentences';
import { LISTS, THING_WORDS, type List } from './thing-words.precomputed';

/** A stretch of a text, as it was written. */
interface Span {
  text: string;
  start: number;
  end: number;
}

/** A token of the model's, but a file's whole name is one word, with the cue "extension". */
export interface Word extends Span {
  cue: CueName;
  language: string;
  /** What it counts, from two upwards. Only `withCounts` fills it in. */
  count?: number;
  /** The count is the least that "a few" can mean. */
  isVague?: boolean;
  /** Its text as phrases and as names are compared, from when these are first needed. */
  key?: string;
  pieces?: string[];
}

export interface Sentence extends Span {
  words: Word[];
}

/** Undefined for an empty list, as any index is. */
export const lastOf = <T>(list: T[]): T => list[list.length - 1];

const cueSets: Record<string, Set<string>> = {};

/** Makes a test for words with any of these cues, whose names are parted by spaces. */
export function withCue(names: string): (word: Word | undefined) => boolean {
  const cues = (cueSets[names] ??= new Set(names.split(' ')));
  return (word) => word !== undefined && cues.has(word.cue);
}

export const isName = withCue('extension');
export const isNoun = withCue('extension file picture document');
export const isAttaching = withCue('herewith attached attaching attach attachment');
export const saysAttached = withCue('herewith attached attaching');
export const isHandover = withCue('herewith attached attaching attach attachment here sending included');
export const isNumber = withCue('number');
export const isAnd = withCue('and');
export const isPronoun = withCue('it they');
/** It may be any noun or adjective. What the model knows of "page" or "scanned" does not say which. */
export const isUnknown = withCue('plain part marked captured format');

/** In "the report.Go ahead", a space is missing. */
const isExtension = (text: string): boolean => FILE_TYPES.has(text.toLowerCase()) || SOURCE_EXTENSIONS.includes(text);

const LIBRARY = /^(?:node|vue|react|next|nuxt|nest|express|angular|ember|backbone|d3|three|chart)\.js$/;

/** `cut` are the model's sentences, if it has read the text already. Every place is moved by `offset`. */
export function readSentences(text: string, cut = sentencesIn(text), offset = 0): Sentence[] {
  return cut.map((tokens) => {
    const language = LANGUAGE_CODES[tokens[0].language] || 'en';
    const words: Word[] = [];
    for (const { start, end, cue } of tokens) {
      const written = text.slice(start, end);
      const word: Word = { start, end, cue: Cue[cue] as CueName, text: written, language };
      const before = text.charAt(start - 1);
      const sign = text.charAt(start - 2);
      // "C++" joins nothing.
      if ((sign === '&' || sign === '+') && text.charAt(start - 3) !== '+')
        words.push({ start: start - 2, end: start - 1, cue: 'and', text: '&', language });
      if (before === '[' && written === 'url') word.cue = 'link';
      else if (before === '.' && isExtension(written)) takeName(word, words, text);
      else if (cue === Cue.extension || cue === Cue.link) word.cue = 'plain';
      // What follows an apostrophe is a verb in "it's" and "they're", but not in "Kim's lease".
      if ((before === "'" || before === '’') && (written === 's' || written === 're'))
        word.cue = isPronoun(lastOf(words)) ? 'be' : 'plain';
      if (cue === Cue.pointing) words.push(...takenApart(word));
      else words.push(word);
    }
    for (const word of words) {
      word.start += offset;
      word.end += offset;
    }
    const [start, end] = [tokens[0].start, endOf(tokens, text)];
    return { start: start + offset, end: end + offset, text: text.slice(start, end), words };
  });
}

export const wordsIn = (text: string): Word[] => readSentences(text).flatMap(({ words }) => words);

/** To the model, "these two" and "sign this" are one token. Here their words count, and open things. */
function takenApart(phrase: Word): Word[] {
  const parts = [...phrase.text.matchAll(/\S+/g)];
  return parts.map(({ 0: text, index }) => {
    const start = phrase.start + index;
    return { ...phrase, text, start, end: start + text.length, cue: Cue[sentencesIn(text)[0][0].cue] as CueName };
  });
}

/** Grows an extension into the name that it ends, out of the words before it. */
function takeName(name: Word, before: Word[], text: string): void {
  const isAlone = lastOf(before)?.end !== name.start - 1;
  // Quotation marks show where a name with spaces begins.
  const quoted =
    /["“”»]/.test(text[name.end] ?? '') &&
    /["“„«]([^"“”„«»\n]+)$/.exec(text.slice(Math.max(0, name.end - 80), name.end));
  const quoteStart = quoted ? name.end - quoted[1].length : name.end;
  for (let word; (word = lastOf(before)); before.pop()) {
    const gap = text.slice(word.end, name.start);
    // Where no spaces are written, the name begins after the last word that has a part in the sentence.
    const isJoined = gap === '' ? word.cue === 'plain' || isNoun(word) : /^[.&+-]+$/.test(gap);
    if (!isJoined && word.start < quoteStart) break;
    name.start = word.start;
  }
  name.text = text.slice(name.start, name.end);
  const isCode = /[/\\@]/.test(text[name.start - 1] ?? '') || /^(?:\(|\.\w)/.test(text.slice(name.end, name.end + 2));
  // "H.R", "d.h" and "Node.js" only look like the names of source files.
  const isWord = /^(?:[A-Za-z]\.)+[A-Za-z]$/.test(name.text) || LIBRARY.test(name.text.toLowerCase());
  name.cue = isAlone ? 'file' : isCode || isWord ? 'plain' : 'extension';
}

/** In tokens. */
const LONGEST_PHRASE = 5;
const expanded: Record<string, Set<string>> = {};
const listsByLanguage: Record<string, string[]> = {};

const squeezed = (text: string): string => text.toLowerCase().replace(/[\s'’-]/g, '');
const expand = (list: string): Set<string> => (expanded[list] ??= new Set(phrasesOf(list).map(squeezed)));
const listsOf = (language: string): string[] => (listsByLanguage[language] ??= THING_WORDS[language].split('|'));
export const phrasesIn = (list: List, language: string): Set<string> =>
  expand(listsOf(language)[LISTS.indexOf(list) + 1] ?? '');

/** How many words from `first` on make the longest phrase from that list of their language; zero if none. */
export function phraseAt(words: Word[], first: number, list: List): number {
  if (first >= words.length) return 0;
  const phrases = phrasesIn(list, words[first].language);
  let [phrase, length] = ['', 0];
  for (let at = first; at < Math.min(words.length, first + LONGEST_PHRASE); at++)
    if (phrases.has((phrase += keyOf(words[at])))) length = at + 1 - first;
  return length;
}

const keyOf = (word: Word): string => (word.key ??= squeezed(word.text));

export const mention = (words: Word[], list: List): boolean => phraseIn(words, list).length > 0;

/** The words of the first phrase from that list. */
export function phraseIn(words: Word[], list: List): Word[] {
  const at = words.findIndex((_, at) => phraseAt(words, at, list) > 0);
  return at < 0 ? [] : words.slice(at, at + phraseAt(words, at, list));
}

export function pluralEndings(language: string): [singular: string, plural: string][] {
  return [...phrasesIn('plurals', language)].map((rule) => rule.split('>') as [string, string]);
}

/** The words as things are read from them. A number in words, or "a couple of", becomes one word with a count. */
export function withCounts(written: Word[]): Word[] {
  const words = written.flatMap(withAndApart);
  const counted: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word.text === '(' && isNumber(words[at + 1]) && words[at + 2]?.text === ')') {
      // It numbers a list, or repeats a count: "two (2) copies".
      at += 2;
    } else if (isNumber(words[at + 1]) && /^(?:#|no|nr)$/i.test(word.text)) {
      counted.push(words[++at]);
    } else if (goesOnLikewise(words, at)) {
      counted.push({ ...words[++at], cue: 'and' });
    } else {
      const vague = phraseAt(words, at, 'several');
      const count = vague > 0 ? 2 : numberOf(word);
      at += words.slice(at + 1, at + vague).filter((part) => !isNoun(part)).length;
      // It opens a thing as an article does, but with a counter it may also follow its noun.
      const cue = count && !isNumber(word) && (phraseAt(words, at + 1, 'counters') > 0 ? 'plain' : 'a');
      counted.push(count ? { ...word, count, isVague: vague > 0, cue: cue || word.cue } : word);
    }
  }
  return counted;
}

/** "..., so is the bill", but not "..., so is the bill paid?" or the name "Soare". */
function goesOnLikewise(words: Word[], at: number): boolean {
  return (
    withCue('and comma')(words[at - 1]) && phraseAt(words, at, 'likewise') === 2 && !words.some(withCue('question'))
  );
}

function numberOf(word: Word): number | undefined {
  if (isNumber(word)) return /^(?:[2-9]|[1-9]\d)$/.test(word.text) ? Number(word.text) : undefined;
  const index = listsOf(word.language)[0]
    .split(';')
    .findIndex((list) => expand(list).has(keyOf(word)));
  return index < 0 ? undefined : index + 2;
}

/** Where "and" is written onto the next word, makes two words of it and a noun. */
function withAndApart(word: Word): Word[] {
  const [prefix] = phrasesIn('andPrefix', word.language);
  if (!prefix || !word.text.startsWith(prefix)) return [word];
  const [rest] = wordsIn(word.text.slice(prefix.length));
  if (!isNoun(rest)) return [word];
  const start = word.start + prefix.length;
  return [
    { ...word, text: prefix, cue: 'and', end: start },
    { ...rest, start, end: word.end },
  ];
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

export const piecesIn = (words: Word[]): string[] => words.flatMap((word) => (word.pieces ??= piecesOf(word.text)));

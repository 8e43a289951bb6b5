import { HASH_START, hashEnd, hashStep } from '../hash';
import { ABSENT, PackedRows } from '../packed-rows';
import { foldLetters } from './letters';

/**
 * One list's phrases in all languages, as hashes of their letters. It is searched as it stands in the bundle, so more
 * languages cost neither a cold card nor a look-up any time.
 */
export interface PhraseTable {
  /** Two bits for each phrase and for its first 4, 8, 16... letters. Most words get no further than this. */
  filter: string;
  /** Packed: a phrase's hash, then the parts of the list that hold it, which are none for an exception. */
  rows: string;
  /** Zero for a plain list without exceptions, whose rows need only the hash. */
  partsWidth: number;
}

/** The bit for each part of a list that has parts. A plain list has only `any`. */
// prettier-ignore
export const PART = {
  any: 1,
  reply: 1, forward: 2, end: 4,
  from: 1, to: 2, copy: 4, date: 8, sent: 16, subject: 32,
  thisMessage: 1, anyFiles: 2, confidential: 4, addressee: 8, inError: 16, forbidden: 32, liability: 64,
};
/** It has every bit, and so prevails over any part. */
const EXCEPTION = -1;

const HASH_WIDTH = 4;
// Each character of a filter holds six bits, from "(" to "g".
const ZERO = 40;
const FILTER_BITS_PER_KEY = 10;
const SHORTEST_STEM = 4;
const STEM = 0x2a;

// What a character counts as. Any higher value is a letter, in lower case and without its accent.
/** It may stand between the words of a phrase. */
const GAP = 1;
/** It ends a word, and no phrase runs across it. */
const STOP = 2;
const IGNORED = 3;
const DIGIT = 4;
const folded = new Uint16Array(0x10000);

function fold(code: number): number {
  const written = String.fromCharCode(code);
  // What Unicode takes apart in the other scripts is no accent.
  const bare = (code > 0x7f && code < 0x900) || code >> 9 === 0xf ? foldLetters(written) : written.toLowerCase();
  if (bare === '') return IGNORED;
  if (bare !== bare.toUpperCase()) return bare.charCodeAt(0);
  if (code >= 0x30 && code <= 0x39) return DIGIT;
  if ('!?:;$%#@=+<>{}[]|\\。，！？：'.includes(bare)) return STOP;
  if (code < 0x300) return GAP;
  const isSign = /[\u05be\u05f3\u05f4\u0600-\u061f\u0660-\u066d\u06d4\u0964\u0965\u2000-\u3004\u3006-\u303f\u30fb]/;
  return code >= 0xd800 || isSign.test(bare) ? GAP : bare.charCodeAt(0);
}

function letterAt(text: string, at: number): number {
  if (at >= text.length) return GAP;
  const code = text.charCodeAt(at);
  return folded[code] || (folded[code] = fold(code));
}

/** Thai, Chinese and Japanese show no word's end, and Korean joins particles to it. */
function isUnspaced(letter: number): boolean {
  return letter >= 0xe00 && (letter < 0x10a0 || letter > 0x3000);
}

const isCheckpoint = (count: number): boolean => count >= SHORTEST_STEM && (count & (count - 1)) === 0;

const digitOf = (hash: number, length: number): number => ((hash & 0x7fff) * length) >>> 15;
const bitOf = (hash: number): number => 1 << ((hash >> 15) % 6);

const hasBit = (filter: string, hash: number): boolean =>
  ((filter.charCodeAt(digitOf(hash, filter.length)) - ZERO) & bitOf(hash)) !== 0;

function mayHold({ filter }: PhraseTable, state: number): boolean {
  return hasBit(filter, hashEnd(state)) && hasBit(filter, state >>> 11);
}

const rowsOf = (partsWidth: number, text: string): PackedRows =>
  new PackedRows({ columns: [partsWidth], hashWidth: HASH_WIDTH }, text);

function partsOf(table: PhraseTable, state: number): number {
  if (!mayHold(table, state)) return 0;
  const rows = rowsOf(table.partsWidth, table.rows);
  const row = rows.search(state >>> 8);
  if (row === ABSENT) return 0;
  return table.partsWidth === 0 ? PART.any : rows.read(row, 1) || EXCEPTION;
}

export interface Match {
  start: number;
  end: number;
  parts: number;
}

/** The longest phrase or exception that begins with the letter at `start`. */
function matchAt(table: PhraseTable, text: string, start: number): Match | undefined {
  let match: Match | undefined;
  let state = HASH_START;
  let count = 0;
  let stems = 0;
  for (let at = start, letter = letterAt(text, at); at < text.length && letter !== STOP;) {
    let next = letterAt(text, ++at);
    while (next === IGNORED) next = letterAt(text, ++at);
    if (letter > IGNORED) {
      state = hashStep(state, letter);
      if (isCheckpoint(++count) && stems === 0 && !mayHold(table, state)) break;
      if (count >= SHORTEST_STEM) stems |= partsOf(table, hashStep(state, STEM));
      if (next < IGNORED || isUnspaced(letter) || isUnspaced(next)) {
        const parts = partsOf(table, state) || stems;
        if (parts !== 0) match = { start, end: at, parts };
        stems = 0;
      }
    }
    letter = next;
  }
  return match;
}

function skipGaps(text: string, from: number): number {
  let at = from;
  while (at < text.length && letterAt(text, at) <= IGNORED) at++;
  return at;
}

export function opensWith(text: string, table: PhraseTable): boolean {
  return (matchAt(table, text, skipGaps(text, 0))?.parts ?? EXCEPTION) !== EXCEPTION;
}

/** The parts of the list that hold the whole text; 0 for none. */
export function lookUp(text: string, table: PhraseTable): number {
  const match = matchAt(table, text, skipGaps(text, 0));
  return match && match.parts !== EXCEPTION && skipGaps(text, match.end) === text.length ? match.parts : 0;
}

/** Those that begin between `from` and `to`, from left to right. They may overlap each other, but not an exception. */
export function matchesIn(text: string, table: PhraseTable, from = 0, to = text.length): Match[] {
  const matches: Match[] = [];
  for (let at = from, previous = GAP, end = Math.min(to, text.length); at < end; at++) {
    const letter = letterAt(text, at);
    if (letter > DIGIT && (previous < IGNORED || isUnspaced(letter) || isUnspaced(previous))) {
      const match = matchAt(table, text, at);
      if (match?.parts === EXCEPTION) at = match.end - 1;
      else if (match) matches.push(match);
    }
    if (letter !== IGNORED) previous = letter;
  }
  return matches;
}

/** The parts of the list that have a phrase anywhere in the text; 0 for none. */
export function partsIn(text: string, table: PhraseTable): number {
  return matchesIn(text, table).reduce((all, { parts }) => all | parts, 0);
}

export function endsWith(text: string, table: PhraseTable): boolean {
  return matchesIn(text, table).some(({ end }) => skipGaps(text, end) === text.length);
}

export function phraseTableOf(phrases: [phrase: string, part: number][]): PhraseTable {
  const keys = new Set<number>();
  const rows = new Map<number, number>();
  for (const [phrase, part] of phrases) {
    const all = Array.from(phrase.normalize(), (_, at) => letterAt(phrase.normalize(), at));
    const letters = all.filter((letter) => letter > IGNORED);
    let state = HASH_START;
    letters.forEach((letter, i) => {
      state = hashStep(state, letter);
      if (isCheckpoint(i + 1)) keys.add(state);
    });
    const isStem = phrase.endsWith('*') && !isUnspaced(letters[letters.length - 1]);
    if (letters.length < (isStem ? SHORTEST_STEM : 1) || all.includes(DIGIT)) {
      throw new Error(`the phrase "${phrase}" has a digit, or too few letters`);
    }
    if (isStem) state = hashStep(state, STEM);
    keys.add(state);
    rows.set(state >>> 8, (rows.get(state >>> 8) ?? 0) | (phrase.startsWith('!') ? EXCEPTION : part));
  }
  const filter = new Array<number>(1 + Math.floor((keys.size * FILTER_BITS_PER_KEY) / 6)).fill(0);
  for (const hash of [...keys].flatMap((state) => [hashEnd(state), state >>> 11]))
    filter[digitOf(hash, filter.length)] |= bitOf(hash);
  const cells = Int32Array.from([...rows].flatMap(([hash, parts]) => [hash, parts === EXCEPTION ? 0 : parts]));
  const isPlain = [...rows.values()].every((parts) => parts === PART.any);
  const partsWidth = isPlain ? 0 : Math.max(...rows.values()) < 64 ? 1 : 2;
  return {
    filter: String.fromCharCode(...filter.map((bits) => ZERO + bits)),
    rows: rowsOf(partsWidth, '').encode(cells),
    partsWidth,
  };
}

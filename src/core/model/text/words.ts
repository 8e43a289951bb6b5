import { FNV_PRIME, HASH_START, hashEnd, hashStep } from '../../hash';
import { Cue } from '../../languages/cues';
import {
  characterKinds,
  DIGIT,
  FULL_STOP,
  INVISIBLE,
  learnKind,
  LINE_END,
  QUESTION_MARK,
  SIGN,
  SPACE,
} from './characters';
import { NO_ENTRY, type Entry } from './lexicon';

/** What stands between a token and the next. */
export enum Gap {
  space,
  /** A dot with a word right after it, as in a file's name. */
  dot,
  /** A full stop, which may belong to an abbreviation. */
  fullStop,
  sentenceEnd,
}

/** A word, a phrase that the lexicon knows, a mark such as a colon, or one character of a script without spaces. */
export interface Token {
  hash: number;
  /** Its place in the text. */
  start: number;
  end: number;
  gap: Gap;
  /** It has no senses if the lexicon lists it only for other languages than its sentence's. */
  entry: Entry;
  cue: Cue;
  /** The number of its sentence's likeliest language; zero if no word tells. */
  language: number;
}

/** A line of this length was probably broken by the mail client, in mid-sentence. */
const SHORTEST_WRAPPED_LINE = 45;
const LONGEST_WRAPPED_LINE = 100;

function token(hash: number, start: number, end: number): Token {
  return { hash, start, end, gap: Gap.space, entry: NO_ENTRY, cue: Cue.plain, language: 0 };
}

/** The words and marks of a text in Unicode's composed form, without cues, in one pass over its characters. */
export function wordsOf(text: string): Token[] {
  const { length } = text;
  const words: Token[] = [];
  let last = token(0, 0, 0);
  let lineStart = 0;
  let previous = SPACE;
  for (let at = 0; at < length;) {
    const start = at;
    let kind = kindAt(text, at);
    if (kind >= DIGIT) {
      let state = HASH_START;
      do {
        // All numbers read alike, so that a template stays one from month to month.
        if (kind !== INVISIBLE) {
          if (kind !== DIGIT || previous !== DIGIT) state = Math.imul(state ^ kind, FNV_PRIME);
          previous = kind;
        }
        kind = ++at < length ? kindAt(text, at) : SPACE;
      } while (kind >= DIGIT || kind === INVISIBLE);
      words.push((last = token(hashEnd(state), start, at)));
      continue;
    }
    at++;
    if (kind === INVISIBLE) continue;
    const followsLetter = previous > DIGIT && last.start === start - 1;
    if (kind === SIGN) words.push((last = token(hashEnd(hashStep(HASH_START, text.charCodeAt(start))), start, at)));
    else if (kind >= QUESTION_MARK && kind !== previous) words.push((last = token(kind, start, at)));
    previous = kind;
    if (kind === SPACE || kind > QUESTION_MARK) continue;
    let gap = Gap.sentenceEnd;
    if (kind === LINE_END) {
      const width = start - lineStart;
      lineStart = at;
      if (width >= SHORTEST_WRAPPED_LINE && width <= LONGEST_WRAPPED_LINE) continue;
    } else if (kind === FULL_STOP) {
      const followsInitial = followsLetter && !endsInFileName(words);
      gap = at < length && kindAt(text, at) >= DIGIT ? Gap.dot : followsInitial ? Gap.space : Gap.fullStop;
    }
    if (last.gap < Gap.fullStop || gap === Gap.sentenceEnd) last.gap = gap;
  }
  return words;
}

/** The last letter of "main.c" is no initial, as that of "e.g" is, and its sentence may end there. */
function endsInFileName(words: Token[]): boolean {
  const stem = words[words.length - 2];
  return stem?.gap === Gap.dot && stem.end - stem.start > 1;
}

function kindAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return characterKinds[code] || learnKind(code);
}

export function hashesOf(tokens: readonly Token[]): number[] {
  const hashes: number[] = [];
  for (let at = 0; at < tokens.length; at++) hashes.push(tokens[at].hash);
  return hashes;
}

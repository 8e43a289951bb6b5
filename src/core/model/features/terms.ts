import { joinHashes } from '../../hash';
import { patternInWords } from './patterns';

/** What a term is about. It seeds hashes that users have stored, so each keeps its number for good. */
export enum TermKind {
  bodyWord = 1,
  subjectWord = 2,
  leadWord = 3,
  topicWord = 4,
  topic = 5,
  recipient = 6,
  opening = 7,
  footer = 8,
  kind = 9,
  shape = 10,
  wording = 11,
  pattern = 12,
  promise = 13,
  answer = 14,
  unnoticed = 15,
  promisePattern = 16,
  gotFile = 17,
  pair = 18,
}

/** Told each feature in words. Scoring passes none, and so does not pay for them. */
export type Names = Map<number, string>;

const SLOTS = 4096;
/** Only a hint of where a term may be in the list at hand, which is checked, so earlier calls leave no trace. */
const places = new Int32Array(SLOTS);

/** The features as terms of a kind, each once. Of two that share a slot, a repeat may slip through, but always alike. */
export function termsOf(kind: number, features: readonly number[]): number[] {
  const terms: number[] = [];
  for (let i = 0; i < features.length; i++) {
    const term = joinHashes(kind, features[i]);
    const place = places[term & (SLOTS - 1)];
    if (place < terms.length && terms[place] === term) continue;
    places[term & (SLOTS - 1)] = terms.length;
    terms.push(term);
  }
  return terms;
}

/** `words` has the names of those features that are no patterns. */
export function namedTerms(kind: TermKind, features: number[], names?: Names, words?: Names): number[] {
  if (names) {
    for (const feature of features)
      names.set(joinHashes(kind, feature), words?.get(feature) ?? patternInWords(feature));
  }
  return termsOf(kind, features);
}

import { joinHashes } from '../../hash';
import {
  ANCHORS,
  ATTACHING,
  Cue,
  DENIABLE,
  FILE_NOUNS,
  HANDING_OVER,
  HEDGES,
  WITHIN_DENIAL,
  type CueGroup,
} from '../../languages/cues';
import { onOneLine, withoutAccents } from '../../languages/letters';
import { TermTable } from '../term-table';
import { EVERY_LANGUAGE, extensionHash, NO_ENTRY, unpackEntry, type Entry } from './lexicon';
import { LANGUAGE_CODES, LEXICON } from './lexicon.precomputed';
import { Gap, wordsOf, type Token } from './words';

export type { Token };

/** Never empty. */
export type Sentence = Token[];

/** Longer runs are cut, so that words far from a promise cannot outvote it; at a comma, if one comes in time. */
export const LONGEST_SENTENCE = 60;
const LONG_SENTENCE = 35;
/** It shows by the number or small letter that follows: "no. 12", "cf. page 3". */
const LONGEST_UNLISTED_ABBREVIATION = 3;
/** A promise or a hedge from another language counts from this many letters, since those are seldom shared by accident. */
const SHORTEST_BORROWED = 5;
/** A word's vote for its language. Those that list it share it evenly, and it divides among up to ten. */
const VOTE = 2520;
/** What the sentences before count for when a sentence's language is chosen. */
const CONTEXT_VOTES = 2 * VOTE;

/** The first language. Every other borrows its words for files. */
export const ENGLISH = LANGUAGE_CODES.indexOf('en');
const NO_VOTES = LANGUAGE_CODES.map(() => 0);
const lexicon = new TermTable(LEXICON.layout, LEXICON.table);
const packedEntries = LEXICON.entries.split(' ');
const entries = new Array<Entry | undefined>(packedEntries.length);

function entryOf(hash: number): Entry {
  const number = lexicon.valueOf(hash, 0, 0);
  return (entries[number] ??= unpackEntry(packedEntries[number]));
}

/** The sentences of a text in Unicode's composed form. Each word has the cue that its sentence's language gives it. */
export function sentencesIn(text: string): Sentence[] {
  const words = wordsOf(text);
  const bareText = withoutAccents(text);
  const bareWords = bareText === text ? words : wordsOf(bareText);
  const sentences: Sentence[] = [];
  const votes = NO_VOTES.slice();
  let sentence: Sentence = [];
  for (let at = 0; at < words.length; at++) {
    const token = words[at];
    at = lookUp(words, bareWords, at);
    sentence.push(token);
    if (at + 1 < words.length && !endsSentence(sentence, words[at + 1], text)) continue;
    chooseSenses(sentence, votes);
    joinParticles(sentence);
    markDenials(sentence);
    sentences.push(sentence);
    sentence = [];
  }
  return sentences;
}

/** With its particle, a stem is a word for attaching. Beside "I" it attaches here and now. */
function joinParticles(sentence: Sentence): void {
  for (let at = 0; at < sentence.length; at++) {
    if (sentence[at].cue !== Cue.stem || !hasParticle(sentence[at], sentence.slice(at + 1))) continue;
    const isOwn = cueAt(sentence, at - 1) === Cue.I || cueAt(sentence, at + 1) === Cue.I;
    sentence[at].cue = isOwn ? Cue.attaching : Cue.attach;
  }
}

function hasParticle(stem: Token, later: Token[]): boolean {
  return later.some(({ hash }) => entryOf(joinHashes(stem.hash, hash)).senses.some(({ cue }) => ATTACHING[cue]));
}

/** "Not attached" gets a cue of its own, since no weight on "not" could undo all those of a promise. */
function markDenials(sentence: Sentence): void {
  let not: Token | undefined;
  // A condition may end in its "not": "if not attached is a copy".
  for (let at = 0; at < sentence.length && sentence[at].cue !== Cue.if; at++) {
    const token = sentence[at];
    // A dash is no token, but ends it: "No - attached is the new one".
    if (not && token.start > sentence[at - 1].end + 1) not = undefined;
    if (not && DENIABLE[token.cue]) [not.cue, token.cue] = [Cue.plain, Cue.denied];
    if (token.cue === Cue.not) not = token;
    else if (!WITHIN_DENIAL[token.cue]) not = undefined;
  }
}

export const cueAt = (sentence: Sentence, at: number): Cue =>
  at < 0 || at >= sentence.length ? Cue.edge : sentence[at].cue;

export function holds(sentence: Sentence, group: CueGroup): boolean {
  for (let at = 0; at < sentence.length; at++) if (group[sentence[at].cue] === 1) return true;
  return false;
}

/** As it was written, with its closing punctuation, on one line. */
export function quote(sentence: Sentence, text: string): string {
  return onOneLine(text.slice(sentence[0].start, endOf(sentence, text)));
}

export function endOf(sentence: Sentence, text: string): number {
  const { end } = sentence[sentence.length - 1];
  return end + (/^["”’»\]]?[.!?…。！？।]{0,3}/.exec(text.slice(end, end + 4))?.[0].length ?? 0);
}

/**
 * Makes the word at `first` a file extension, or the longest phrase that starts there. Returns its last word.
 * People leave out some accents and put wrong ones, so a word for attaching is also found by its bare letters.
 */
function lookUp(words: Token[], bareWords: Token[], first: number): number {
  const token = words[first];
  let { hash } = token;
  let bare = bareWords[first].hash;
  if (first > 0 && words[first - 1].gap === Gap.dot && entryOf(extensionHash(hash)).senses.length > 0)
    hash = bare = extensionHash(hash);
  let last = first;
  for (let next = first; ; hash = joinHashes(hash, words[next].hash), bare = joinHashes(bare, bareWords[next].hash)) {
    const written = entryOf(hash);
    const isListed = written.senses.length > 0;
    const entry = isListed || bare === hash ? written : entryOf(bare);
    if (isListed || (entry !== written && mayAttachWithAccents(entry))) {
      token.hash = isListed ? hash : bare;
      token.entry = entry;
      last = next;
    }
    if (!(written.beginsPhrase || entry.beginsPhrase) || words[next].gap > Gap.dot || ++next === words.length) break;
  }
  token.end = words[last].end;
  token.gap = words[last].gap;
  return last;
}

/** English has none, so "attaché" is no typo. */
function mayAttachWithAccents({ senses }: Entry): boolean {
  return senses.some(({ language, cue }) => ATTACHING[cue] && language !== ENGLISH);
}

function endsSentence(sentence: Sentence, next: Token, text: string): boolean {
  const { gap, entry, start, end } = sentence[sentence.length - 1];
  if (gap === Gap.sentenceEnd || sentence.length >= LONGEST_SENTENCE) return true;
  if (gap !== Gap.fullStop) return sentence.length > LONG_SENTENCE && mayMean(entry, Cue.comma);
  const following = text[next.start];
  const isShort = end - start <= LONGEST_UNLISTED_ABBREVIATION && next.start === end + 2;
  const goesOn = isShort && (following !== following.toUpperCase() || /\d/.test(following));
  return !goesOn && !mayMean(entry, Cue.abbreviation);
}

function mayMean({ senses }: Entry, cue: Cue): boolean {
  for (let i = 0; i < senses.length; i++) if (senses[i].cue === cue) return true;
  return false;
}

/** Each word votes for the languages that list it. `votes` carries the text's language from sentence to sentence. */
function chooseSenses(sentence: Sentence, votes: number[]): void {
  for (let at = 0; at < sentence.length; at++) {
    const { senses } = sentence[at].entry;
    for (let i = 0; i < senses.length; i++) votes[senses[i].language] += (VOTE / senses.length) | 0;
  }
  votes[EVERY_LANGUAGE] = 0;
  let likeliest = EVERY_LANGUAGE;
  for (let language = 1; language < votes.length; language++)
    if (votes[language] > votes[likeliest]) likeliest = language;
  const most = votes[likeliest];
  for (let at = 0; at < sentence.length; at++) {
    const token = sentence[at];
    token.language = likeliest;
    const cue = senseOf(token, votes, most);
    if (cue === undefined) token.entry = NO_ENTRY;
    else token.cue = cue;
  }
  if (most <= CONTEXT_VOTES) return;
  for (let language = 1; language < votes.length; language++)
    if (votes[language] > 0) votes[language] = ((votes[language] * CONTEXT_VOTES) / most) | 0;
}

/** Its cue in the likeliest language that lists it. Where that is open, the one that may bring a file into play. */
function senseOf({ entry: { senses }, start, end }: Token, votes: number[], most: number): Cue | undefined {
  let cue: Cue | undefined;
  let loanword: Cue | undefined;
  let best = 0;
  for (let i = 0; i < senses.length; i++) {
    const { language, cue: sense } = senses[i];
    if (language === EVERY_LANGUAGE) return sense;
    if (language === ENGLISH && (FILE_NOUNS[sense] || HANDING_OVER[sense])) loanword = sense;
    if (cue === undefined || votes[language] > best) cue = sense;
    else if (votes[language] === best && sense !== cue && !ANCHORS[cue]) cue = ANCHORS[sense] ? sense : Cue.plain;
    if (votes[language] > best) best = votes[language];
  }
  if (cue === undefined || 2 * best >= most) return cue;
  return loanword ?? (end - start >= SHORTEST_BORROWED && (HANDING_OVER[cue] || HEDGES[cue]) ? cue : undefined);
}

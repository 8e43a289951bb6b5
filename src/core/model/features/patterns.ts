// Features that are about cues and shape, and so hold in every language.
import { Cue } from '../../languages/cues';

const wordings = new Map<number, (a: number, b: number, c: number) => string>();

/** Stored weights rest on `id`, so a pattern keeps its own for good. Its last argument is the lowest byte. */
function pattern(id: number, wording: (a: number, b: number, c: number) => string): number {
  wordings.set(id, wording);
  return id << 24;
}

export function featureOf(kind: number, a: number, b: number, c: number): number {
  return kind | (a << 16) | (b << 8) | c;
}

export function patternInWords(feature: number): string {
  return wordings.get(feature >> 24)?.((feature >> 16) & 255, (feature >> 8) & 255, feature & 255) ?? '';
}

/** Sorts counts into 0, 1, 2-3, 4-7 and so on, up to `last`. */
export function magnitude(count: number, last: number): number {
  return Math.min(last, 32 - Math.clz32(count));
}

/** Numbers that no cue has, for whole groups of anchors. */
export const ANY_ATTACHING = 200;
export const ANY_NOUN = 201;

/** What the answered message says of a file. */
export enum Quoted {
  absent,
  nothing,
  /** It asks for something that may be one. */
  mayAsk,
  asks,
  brings,
  /** It is being forwarded, so "here is" may well mean it. */
  forwarded,
}

/** How far a claim's strongest anchor goes. */
export enum Strength {
  mentions,
  handsOver,
  attaches,
}

/** What "here is" hands over, by its noun. */
export enum Offered {
  anything,
  /** No noun follows: "here you go", "anyone here knows". */
  unnamed,
  unknown,
  document,
  information,
}

/** What follows "here is", and so may be the thing itself. The first five are lengths. */
export enum Room {
  none,
  signOff,
  remark,
  paragraph,
  page,
  afterColon,
  link,
}

export function cueInWords(cue: number): string {
  const others: Record<number, string> = {
    [ANY_ATTACHING]: 'word for attaching',
    [ANY_NOUN]: 'name of a file',
    [Cue.plain]: 'other word',
  };
  return `‹${others[cue] ?? Cue[cue]}›`;
}

const cue = cueInWords;
const about = (size: number, unit = 1): string =>
  size === 0 ? (unit === 1 ? 'no' : `under ${unit}`) : `at least ${unit << (size - 1)}`;
const kind = (isReply: number): string => (isReply ? 'a reply' : 'a new message');
const beside = (side: number): string => (side ? 'after' : 'before');
const place = (at: number): string => (at === 0 ? 'the subject' : `the body, after ${about(at - 1, 8)} words`);
const hedged = (isHedged: number): string => (isHedged ? 'a hedge' : 'no hedge');
const QUOTES = {
  [Quoted.absent]: 'no message is quoted',
  [Quoted.nothing]: 'the quoted message names no file',
  [Quoted.mayAsk]: 'the quoted message may ask for a file',
  [Quoted.asks]: 'the quoted message asks for a file',
  [Quoted.brings]: 'the quoted message brings a file',
  [Quoted.forwarded]: 'a message is forwarded',
};
const quoted = (state: Quoted): string => QUOTES[state];

// Of the whole message.
export const KIND = pattern(1, (_, __, isReply) => kind(isReply));
export const LENGTH = pattern(2, (_, isReply, size) => `${kind(isReply)} of ${about(size)} words`);
export const PROSE = pattern(3, (_, isReply, size) => `${kind(isReply)} with ${about(size)} common words`);
export const RECIPIENTS = pattern(4, (_, __, size) =>
  size < 2 ? 'at most one recipient' : `${about(size)} recipients`,
);
export const BODY_CUE = pattern(5, (_, __, a) => `${cue(a)} in the body`);
export const SUBJECT_CUE = pattern(
  6,
  (_, prose, a) =>
    `${cue(a)} in the subject${['', ', with next to no text', ', with little text'][prose] ?? ', with text'}`,
);
export const SUBJECT_END = pattern(7, (_, __, a) =>
  a === Cue.edge ? 'no subject of its own' : `the subject ends in ${cue(a)}`,
);
export const BODY_HEDGES = pattern(
  8,
  (isReply, size, prose) => `${kind(isReply)} with ${about(size)} hedges in ${prose > 1 ? 'much' : 'little'} text`,
);
export const QUOTE = pattern(10, (state, _, isReply) => `${kind(isReply)}, where ${quoted(state)}`);
export const NOTE = pattern(11, () => 'a short note');
export const NOTE_WORDS = pattern(
  12,
  (_, isFinished, size) => `${isFinished ? 'a finished' : 'an open'} note with ${about(size)} small words`,
);
export const NOTE_TITLE = pattern(13, (_, __, a) => `${cue(a)} in the subject of a short note`);

// Of one sentence.
export const PLACE = pattern(20, (_, a, at) => `${a ? cue(a) : 'a sentence'} in ${place(at)}`);
export const CUE = pattern(21, (_, __, a) => cue(a));
export const CUE_PAIR = pattern(22, (_, a, b) => `${cue(a)} ${cue(b)}`);
export const IN_KIND = pattern(23, (_, a, isReply) => `${cue(a)} in ${kind(isReply)}`);
export const BEFORE = pattern(24, (a, b, c) => `${cue(c)} ${cue(b)} ${cue(a)}`);
export const AFTER = pattern(25, (a, b, c) => `${cue(a)} ${cue(b)} ${cue(c)}`);
export const AROUND = pattern(26, (a, b, c) => `${cue(b)} ${cue(a)} ${cue(c)}`);
export const SENTENCE_LENGTH = pattern(27, (a, _, size) => `${cue(a)} in a sentence of ${about(size)} words`);
export const TEXT_AFTER = pattern(
  28,
  (a, size, colon) => `${cue(a)}, ${colon ? 'a colon ' : ''}and ${about(size, 4)} words after its sentence`,
);
export const NEXT_SENTENCE = pattern(29, (a, _, b) => `${cue(a)}, and the next sentence opens with ${cue(b)}`);
export const IN_SENTENCE = pattern(30, (a, b, side) => `${cue(b)} somewhere ${beside(side)} ${cue(a)}`);
export const NEARBY = pattern(31, (a, b, side) => `${cue(b)} shortly ${beside(side)} ${cue(a)}`);
export const IN_CLAUSE = pattern(32, (a, _, b) => `${cue(b)} in one clause with ${cue(a)}`);
export const NEAREST = pattern(33, (a, b, side) => `${cue(b)} is the first cue ${beside(side)} ${cue(a)}`);
export const ANCHOR_HEDGES = pattern(
  34,
  (a, sides, any) =>
    `${cue(a)} with ${hedged(any)} in its sentence${['', ', just before', ', just after', ', on both sides'][sides]}`,
);
export const CLAUSE_HEDGES = pattern(
  35,
  (a, _, sides) => `${cue(a)} with ${hedged(sides & 1)} before it and ${hedged(sides & 2)} after it`,
);
export const SENTENCE_HEDGES = pattern(36, (a, _, any) => `${cue(a)} with ${hedged(any)} around it`);
export const MARKS = pattern(
  37,
  (_, __, tenths) => `a sentence of ${tenths === 0 ? 'words alone' : `about ${10 * tenths}% numbers and symbols`}`,
);
export const PLAIN_WORDS = pattern(38, (_, __, fifths) => `about ${20 * fifths}% uncommon words`);
export const TEXT_LENGTH = pattern(39, (a, _, size) => `${cue(a)} in a text of ${about(size, 8)} words`);
export const LEADS_TO = pattern(40, (a, b, c) => `${cue(a)} ${cue(b)} … ${cue(c)}`);
export const FOLLOWS_FROM = pattern(41, (a, b, c) => `${cue(c)} … ${cue(b)} … ${cue(a)}`);
export const ANSWERS = pattern(42, (state, _, a) => `${a ? `${cue(a)}, where ` : ''}${quoted(state)}`);
export const ANSWER_LENGTH = pattern(43, (state, _, size) => `${about(size, 4)} words, where ${quoted(state)}`);
export const ANSWER_HEDGES = pattern(
  44,
  (state, _, a) => `${a ? cue(a) : 'no hedge'} anywhere, where ${quoted(state)}`,
);
export const BESIDE_QUOTE = pattern(
  45,
  (state, _, attaches) => `${attaches ? cue(ANY_ATTACHING) : 'a lesser anchor'}, where ${quoted(state)}`,
);
export const TARGET = pattern(
  46,
  (a, article, b) => `${cue(a)} something ${cue(Cue.to)} ${article ? `${cue(Cue.the)} ` : ''}${cue(b)}`,
);
export const SEQUEL = pattern(
  47,
  (_, thanks, size) => `${thanks ? 'thanks and ' : ''}${about(size)} numbers in the next two sentences`,
);
/** Most real mail is in English, where "I am sending you" is less often about this very message. */
export const NOT_ENGLISH = pattern(48, (_, __, a) => `${cue(a)} in another language than English`);
/** "Is attached" promises whatever follows, but "the attached" may be the reader's own. */
export const IN_ROLE = pattern(
  49,
  (a, b, side) => `${cue(b)} somewhere ${beside(side)} ${cue(a)} ${cue(ANY_ATTACHING)}`,
);
const STRENGTHS = ['a lesser anchor', 'a word that hands over', cue(ANY_ATTACHING)];
export const SEQUEL_LENGTH = pattern(50, (_, a, size) => `${STRENGTHS[a]}, and ${about(size, 4)} words after it`);
export const SEQUEL_CUE = pattern(
  51,
  (_, isDenied, a) =>
    `${cue(a)} early in the sentence after ${isDenied ? cue(Cue.denied) : STRENGTHS[Strength.handsOver]}`,
);
export const LATER_CLAIM = pattern(
  53,
  (_, a, before) => `${STRENGTHS[a]} after ${before ? `a clause with ${cue(before)}` : 'another clause'}`,
);
export const NEXT_CLAIM = pattern(
  54,
  (a, contrasts, b) => `${STRENGTHS[a]} before a clause${contrasts ? ' of contrast' : ''}${b ? ` with ${cue(b)}` : ''}`,
);
const OFFERS = ['something', 'no named thing', 'an unknown thing', 'a document', 'information'];
const ROOM_WORDS = ['nothing', 'a few words', 'a remark', 'a paragraph', 'a page', 'a colon and text', 'a link'];
export const OFFER = pattern(55, (a, offered, room) => `${cue(a)} ${OFFERS[offered]}, followed by ${ROOM_WORDS[room]}`);
export const OUTSIDE_TEXT = pattern(56, (a, isApart, is) =>
  isApart ? `${cue(a)}, with ${is ? 'no ' : ''}room for the thing in the text` : `${cue(a)} within a clause`,
);
/** Added to a strength, so that the subject has weights of its own. */
export const OF_SUBJECT = STRENGTHS.length;
const followedBy = (a: number, what: string): string =>
  `${STRENGTHS[a % OF_SUBJECT]}${a < OF_SUBJECT ? '' : ' in the subject'}, followed by ${what}`;
export const REST_DATA = pattern(57, (_, a, size) => followedBy(a, `${about(size)} lines of data`));
export const REST_SYMBOLS = pattern(58, (_, a, size) => followedBy(a, `${about(size)} symbols`));
export const REST_LINK = pattern(59, (_, a, has) => followedBy(a, has ? 'a link' : 'no link'));
export const REST_ADDRESS = pattern(60, (_, a, has) => followedBy(a, `${has ? '' : 'no '}words to the reader`));
export const SEQUEL_START = pattern(61, (closes, a, endsLine) =>
  followedBy(a, `${closes ? 'a closing' : 'more text'} on ${endsLine ? 'a new' : 'the same'} line`),
);

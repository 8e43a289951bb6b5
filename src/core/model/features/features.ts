import { joinHashes } from '../../hash';
import {
  ANCHORS,
  ASKING,
  ATTACHING,
  COMMON_WORDS,
  Cue,
  FAIR_ANCHORS,
  FAR_REACHING,
  FILE_NOUNS,
  HEDGES,
  STRONG_ANCHORS,
  type CueGroup,
} from '../../languages/cues';
import { composed } from '../../languages/letters';
import type { Writing } from '../../reading/message';
import { sentencesIn, type Sentence, type Token } from '../text/sentences';
import { BESIDE_ATTACHING, EARLY_TOKENS, FIRST_TOKENS, LONGEST_ANSWER, LONGEST_NOTE, TELLING_TOKENS } from '../tuning';
import * as Pattern from './patterns';
import { featureOf, magnitude, patternInWords, Quoted } from './patterns';
import { SentenceFeatures } from './sentence-features';
import { TermKind, termsOf, type Names } from './terms';

/** The subject or the body, as read. */
export interface Passage {
  text: string;
  sentences: Sentence[];
  /** The first of its tokens, which tell what it is about. */
  lead: Token[];
  /** In tokens. */
  length: number;
}

/** A sentence that may promise a file. */
export interface Candidate {
  sentence: Sentence;
  passage: Passage;
  tokensAfter: number;
  /** How much the message's vocabulary counts beside it. */
  context: number;
  wording: number[];
  patterns: number[];
}

/** The evidence in one writing, as terms. */
export interface Features {
  /** Only what the author wrote of it. */
  subject: Passage;
  body: Passage;
  candidates: Candidate[];
  /** The evidence for a file that no sentence mentions, such as a title for a subject and next to no text. */
  shape: number[];
  /** What speaks against such a file in a short new note that is complete in itself. */
  note: number[];
  /** The different words of the subject and of the body's start. */
  vocabulary: number[];
}

/** What each part of a writing is described against. */
interface Whole {
  subject: Passage;
  body: Passage;
  isReply: number;
  quoted: Quoted;
}

export const hashesOf = (tokens: readonly Token[]): number[] => tokens.map(({ hash }) => hash);

const holds = (sentence: Sentence, group: CueGroup): boolean => sentence.some(({ cue }) => group[cue] === 1);

function passageOf(written: string): Passage {
  const text = composed(written);
  const sentences = sentencesIn(text);
  const lead: Token[] = [];
  let length = 0;
  for (const sentence of sentences) {
    for (let at = 0; at < sentence.length && lead.length < TELLING_TOKENS; at++) lead.push(sentence[at]);
    length += sentence.length;
  }
  return { text, sentences, lead, length };
}

/** `names`, if given, is told each term in words. */
export function featuresOf(writing: Writing, names?: Names): Features {
  const isReply = Number(writing.kind !== 'new');
  const subject = passageOf(isReply ? (writing.addedToTopic ?? '') : writing.topic);
  const body = passageOf(writing.text);
  const quoted = whatQuoteSays(writing);
  const whole = { subject, body, isReply, quoted };
  const wordsOf = ({ lead, text }: Passage, where: string): Names | undefined =>
    names && new Map(lead.map(({ hash, start, end }) => [hash, `“${text.slice(start, end)}” ${where}`]));
  const vocabulary = [
    ...namedTerms(TermKind.bodyWord, hashesOf(body.lead), names, wordsOf(body, 'in the body')),
    ...namedTerms(TermKind.subjectWord, hashesOf(subject.lead), names, wordsOf(subject, 'in the subject')),
  ];
  return {
    subject,
    body,
    candidates: candidatesIn(subject, whole, names).concat(candidatesIn(body, whole, names)),
    shape: namedTerms(TermKind.shape, shapeOf(whole, writing.recipients.length), names, wordsOf(subject, 'as a title')),
    note: namedTerms(TermKind.shape, noteOf(whole), names),
    vocabulary,
  };
}

/** `words` has the names of those features that are no patterns. */
function namedTerms(kind: TermKind, features: number[], names?: Names, words?: Names): number[] {
  if (names) {
    for (const feature of features)
      names.set(joinHashes(kind, feature), words?.get(feature) ?? patternInWords(feature));
  }
  return termsOf(kind, features);
}

function candidatesIn(passage: Passage, { body, isReply, quoted }: Whole, names?: Names): Candidate[] {
  const { text, sentences } = passage;
  const inSubject = passage !== body;
  const isAnswer = !inSubject && body.length <= LONGEST_ANSWER && (quoted === Quoted.asks || quoted === Quoted.mayAsk);
  const candidates: Candidate[] = [];
  for (let index = 0, tokensBefore = 0; index < sentences.length; tokensBefore += sentences[index++].length) {
    const sentence = sentences[index];
    const isFirst = inSubject || tokensBefore <= FIRST_TOKENS;
    const anchors = isFirst ? ANCHORS : tokensBefore <= EARLY_TOKENS ? FAIR_ANCHORS : STRONG_ANCHORS;
    // "All three pages" needs no anchor of its own, where the quoted message has supplied one.
    if (!(isAnswer && isFirst) && !holds(sentence, anchors)) continue;
    const tokensAfter = passage.length - tokensBefore - sentence.length + (inSubject ? body.length : 0);
    const next = (sentences[index + 1] ?? (inSubject ? body.sentences[0] : undefined))?.[0].cue ?? Cue.edge;
    const words = names && new Map<number, string>();
    const setting = { text, inSubject, isReply, quoted, tokensBefore, tokensAfter, next };
    const { wording, patterns } = new SentenceFeatures(sentence, setting, words);
    const attaches = holds(sentence, ATTACHING);
    if (!attaches && !inSubject) patterns.push(sequelPattern(sentences.slice(index + 1, index + 3).flat()));
    if (isAnswer) patterns.push(...answerPatterns(quoted, body));
    else if (!inSubject) patterns.push(featureOf(Pattern.BESIDE_QUOTE, quoted, 0, Number(attaches)));
    candidates.push({
      sentence,
      passage,
      tokensAfter,
      context: attaches ? BESIDE_ATTACHING : 1,
      wording: namedTerms(TermKind.wording, wording, names, words),
      patterns: namedTerms(TermKind.pattern, patterns, names),
    });
  }
  return candidates;
}

function whatQuoteSays({ kind, quoted }: Writing): Quoted {
  if (kind === 'forward') return Quoted.forwarded;
  if (kind === 'new' || !quoted) return Quoted.absent;
  let state = Quoted.nothing;
  for (const sentence of sentencesIn(composed(quoted))) {
    const has = (wanted: Cue): boolean => sentence.some(({ cue }) => cue === wanted);
    // In "could you email", the word for a message is a verb.
    const saysMail = sentence.some(({ cue }, at) => ASKING[cue] && sentence[at + 1]?.cue === Cue.message);
    const saysSend = has(Cue.send) || has(Cue.attach) || saysMail;
    const signs =
      Number(holds(sentence, ASKING)) + Number(saysSend) + Number(holds(sentence, FILE_NOUNS) || has(Cue.attachment));
    const needsOne = (has(Cue.need) || has(Cue.request)) && (has(Cue.file) || has(Cue.picture));
    const attaches = holds(sentence, ATTACHING);
    const missesOne = attaches && (has(Cue.not) || has(Cue.forgot) || has(Cue.problem));
    if (signs === 3 || needsOne || missesOne) return Quoted.asks;
    if (attaches && !saysSend) state = Quoted.brings;
    else if (signs === 2 && state === Quoted.nothing) state = Quoted.mayAsk;
  }
  return state;
}

/** What follows can show that the thing is given in figures, or that it is the reader's own. */
function sequelPattern(sequel: Token[]): number {
  const numbers = sequel.filter(({ cue }) => cue === Cue.number).length;
  const thanks = sequel.some(
    ({ cue }, at) => cue === Cue.thanks && sequel.slice(at + 1, at + 5).some((next) => next.cue === Cue.for),
  );
  return featureOf(Pattern.SEQUEL, 0, Number(thanks), magnitude(numbers, 3));
}

/** A request is declined or put off as often in the next sentence as in this one. */
function answerPatterns(quoted: Quoted, body: Passage): number[] {
  const hedges = body.lead.filter(
    ({ cue }) => HEDGES[cue] || cue === Cue.question || cue === Cue.link || cue === Cue.sent,
  );
  return [
    featureOf(Pattern.ANSWERS, quoted, 0, 0),
    featureOf(Pattern.ANSWER_LENGTH, quoted, 0, magnitude(body.length >> 2, 5)),
    ...(hedges.length > 0 ? hedges.map(({ cue }) => cue) : [0]).map((cue) =>
      featureOf(Pattern.ANSWER_HEDGES, quoted, 0, cue),
    ),
  ];
}

/** "Paid today" is a whole message, where "Regards, Sam" accompanies something. Names and sign-offs have capitals. */
function noteOf({ subject, body, isReply }: Whole): number[] {
  if (isReply || body.length > LONGEST_NOTE) return [];
  // A short number is a time or a count, and a long one a telephone's.
  const isSmall = ({ start, end, cue }: Token): boolean =>
    cue === Cue.number ? end - start <= 2 : body.text[start] !== body.text[start].toUpperCase() && cue !== Cue.thanks;
  const smallWords = body.lead.filter(isSmall).length;
  const isFinished = /[^.]{3}[.!?。！？]$/.test(body.text) && body.lead[0]?.cue !== Cue.thanks;
  if (smallWords === 0 && !isFinished) return [];
  return [
    featureOf(Pattern.NOTE, 0, 0, 0),
    featureOf(Pattern.NOTE_WORDS, 0, Number(isFinished), magnitude(smallWords, 3)),
    ...subject.lead.map(({ cue }) => featureOf(Pattern.NOTE_TITLE, 0, 0, cue)),
  ];
}

function shapeOf({ subject, body, isReply, quoted }: Whole, recipients: number): number[] {
  const shape: number[] = [];
  // A name and a phone number make no prose, however long they are.
  let commonWords = 0;
  let hedges = 0;
  for (const { cue } of body.lead) {
    commonWords += COMMON_WORDS[cue];
    hedges += HEDGES[cue];
    // What words for attaching mean is for their sentences to say.
    if (FAR_REACHING[cue] && !ATTACHING[cue]) shape.push(featureOf(Pattern.BODY_CUE, 0, 0, cue));
  }
  const prose = magnitude(commonWords, 6);
  let last = Cue.edge;
  for (const { hash, cue } of subject.lead) {
    shape.push(
      hash,
      featureOf(Pattern.SUBJECT_CUE, 0, 0, cue),
      featureOf(Pattern.SUBJECT_CUE, 0, 1 + (prose >> 1), cue),
    );
    last = cue;
  }
  shape.push(
    featureOf(Pattern.SUBJECT_END, 0, isReply, last),
    featureOf(Pattern.BODY_HEDGES, isReply, magnitude(hedges, 3), prose >> 1),
    featureOf(Pattern.QUOTE, quoted, 0, isReply),
    featureOf(Pattern.KIND, 0, 0, isReply),
    featureOf(Pattern.LENGTH, 0, isReply, magnitude(body.length, 9)),
    featureOf(Pattern.PROSE, 0, isReply, prose),
    featureOf(Pattern.RECIPIENTS, 0, 0, magnitude(Math.max(1, recipients), 3)),
  );
  return shape;
}

/** The features that are not words, for the junk paper's kind of enhanced model. */
export function domainFeatures(writing: Writing): number[] {
  const { shape, candidates } = featuresOf(writing);
  return [...new Set([...shape, ...candidates.flatMap(({ patterns }) => patterns)])];
}

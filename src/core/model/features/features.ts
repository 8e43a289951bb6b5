import { joinHashes } from '../../hash';
import { ATTACHING, COMMON_WORDS, Cue, FAR_REACHING, HEDGES } from '../../languages/cues';
import type { Writing } from '../../reading/message';
import type { Token } from '../text/sentences';
import { hashesOf } from '../text/words';
import { LONGEST_NOTE, OPENING_TOKENS } from '../tuning';
import { candidatesOf, type Candidate } from './candidates';
import { partsOf, type Parts, type Passage } from './parts';
import * as Pattern from './patterns';
import { cueInWords, featureOf, magnitude } from './patterns';
import { namedTerms, TermKind, type Names } from './terms';

/** The evidence in one writing, as terms. */
export interface Features extends Pick<Parts, 'subject' | 'body'> {
  candidates: Candidate[];
  /** The evidence for a file that no sentence mentions, such as a title for a subject and next to no text. */
  shape: number[];
  /** What speaks against such a file in a short new note that is complete in itself. */
  note: number[];
  /** The different words of each lead. */
  subjectWords: number[];
  bodyWords: number[];
  /** Neighbouring words at the body's start. Only the starter model has them, since running text could be rebuilt from them. */
  pairs: number[];
}

/** `names`, if given, is told each term in words. */
export function featuresOf(writing: Writing, names?: Names): Features {
  const parts = partsOf(writing);
  const { subject, body } = parts;
  const spelled = ({ lead, text }: Passage, where: string): Names | undefined =>
    names && new Map(lead.map(({ hash, start, end }) => [hash, `“${text.slice(start, end)}” ${where}`]));
  return {
    subject,
    body,
    candidates: candidatesOf(parts, names),
    shape: namedTerms(TermKind.shape, shapeOf(parts, writing.recipients.length), names, spelled(subject, 'as a title')),
    note: namedTerms(TermKind.shape, noteOf(parts), names),
    subjectWords: namedTerms(TermKind.subjectWord, hashesOf(subject.lead), names, spelled(subject, 'in the subject')),
    bodyWords: namedTerms(TermKind.bodyWord, hashesOf(body.lead), names, spelled(body, 'in the body')),
    pairs: pairsOf(body, names),
  };
}

/** How a letter opens tells whether it covers a file: "as promised", "further to our call". */
function pairsOf({ text, lead }: Passage, names?: Names): number[] {
  const pairs: number[] = [];
  const words = names && new Map<number, string>();
  // A cue stands for its words in every language.
  const shown = ({ cue, start, end }: Token): string => (cue ? cueInWords(cue) : `“${text.slice(start, end)}”`);
  for (let at = 1; at < lead.length && at < OPENING_TOKENS; at++) {
    const first = lead[at - 1];
    const second = lead[at];
    // What words for attaching mean is for their sentences to say.
    if (ATTACHING[first.cue] || ATTACHING[second.cue]) continue;
    const pair = joinHashes(first.cue || first.hash, second.cue || second.hash);
    pairs.push(pair);
    words?.set(pair, `${shown(first)} ${shown(second)} near the start`);
  }
  return namedTerms(TermKind.pair, pairs, names, words);
}

/** "Paid today" is a whole message, where "Regards, Sam" accompanies something. Names and sign-offs have capitals. */
function noteOf({ subject, body, isReply }: Parts): number[] {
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

function shapeOf({ subject, body, isReply, quoted }: Parts, recipients: number): number[] {
  const shape: number[] = [];
  // A name and a phone number make no prose, however long they are.
  let commonWords = 0;
  let hedges = 0;
  for (let at = 0; at < body.lead.length; at++) {
    const { cue } = body.lead[at];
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
    // An emoji is no token, and yet an answer.
    featureOf(Pattern.LENGTH, 0, isReply, magnitude(body.length || Number(body.text.trim() !== ''), 9)),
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

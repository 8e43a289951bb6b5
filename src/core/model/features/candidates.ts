// Which sentences may promise a file, and how each stands to the rest of its message.
import { ANCHORS, ATTACHING, Cue, FAIR_ANCHORS, HEDGES, STRONG_ANCHORS } from '../../languages/cues';
import { holds, type Sentence, type Token } from '../text/sentences';
import { BESIDE_ATTACHING, EARLY_TOKENS, FIRST_TOKENS, LONGEST_ANSWER } from '../tuning';
import type { Parts, Passage } from './parts';
import * as Pattern from './patterns';
import { featureOf, magnitude, Quoted } from './patterns';
import { SentenceFeatures } from './sentence-features';
import { namedTerms, TermKind, type Names } from './terms';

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

/** `passage` is one of the parts. */
export function candidatesIn(passage: Passage, { body, isReply, quoted }: Parts, names?: Names): Candidate[] {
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
    if (!attaches && !inSubject)
      patterns.push(sequelPattern((sentences[index + 1] ?? []).concat(sentences[index + 2] ?? [])));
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

// Which sentences may promise a file, and how each stands to the rest of its message.
import { ANCHORS, ATTACHING, Cue, FAIR_ANCHORS, HANDING_OVER, HEDGES, STRONG_ANCHORS } from '../../languages/cues';
import { holds, type Sentence, type Token } from '../text/sentences';
import { BESIDE_EXPLICIT, EARLY_TOKENS, FIRST_TOKENS, LONGEST_ANSWER } from '../tuning';
import { claimsIn, neighbourPatterns } from './claims';
import { offerIn } from './offers';
import type { Parts, Passage } from './parts';
import * as Pattern from './patterns';
import { featureOf, magnitude, Quoted, Strength } from './patterns';
import { SentenceFeatures } from './sentence-features';
import { Sequels } from './sequels';
import { namedTerms, TermKind, type Names } from './terms';

/** A sentence, or a claim in one, that may promise a file. */
export interface Candidate {
  sentence: Sentence;
  passage: Passage;
  tokensAfter: number;
  /** It attaches, or hands over what cannot be in the text. Other words then have little to add. */
  isExplicit: boolean;
  wording: number[];
  patterns: number[];
}

/** How much the message's vocabulary counts beside it. */
export function contextOf({ isExplicit }: Candidate): number {
  return isExplicit ? BESIDE_EXPLICIT : 1;
}

export function candidatesOf(parts: Parts, names?: Names): Candidate[] {
  const sequels = new Sequels(parts.body);
  return candidatesIn(parts.subject, parts, sequels, names).concat(candidatesIn(parts.body, parts, sequels, names));
}

function candidatesIn(
  passage: Passage,
  { body, isReply, quoted }: Parts,
  sequels: Sequels,
  names?: Names,
): Candidate[] {
  const { text, sentences } = passage;
  const inSubject = passage !== body;
  const isAnswer = !inSubject && body.length <= LONGEST_ANSWER && (quoted === Quoted.asks || quoted === Quoted.mayAsk);
  const candidates: Candidate[] = [];
  for (let index = 0, tokensBefore = 0; index < sentences.length; tokensBefore += sentences[index++].length) {
    const sentence = sentences[index];
    const isFirst = inSubject || tokensBefore <= FIRST_TOKENS;
    const anchors = isFirst ? ANCHORS : tokensBefore <= EARLY_TOKENS ? FAIR_ANCHORS : STRONG_ANCHORS;
    // "All three pages" needs no anchor of its own, where the quoted message has supplied one.
    const needsAnchor = !(isAnswer && isFirst);
    if (needsAnchor && !holds(sentence, anchors)) continue;
    const tokensAfter = passage.length - tokensBefore - sentence.length + (inSubject ? body.length : 0);
    const next = (sentences[index + 1] ?? (inSubject ? body.sentences[0] : undefined))?.[0].cue ?? Cue.edge;
    const setting = { text, inSubject, isReply, quoted, tokensBefore, tokensAfter, next };
    const claims = claimsIn(sentence, text);
    for (let at = 0; at < claims.length; at++) {
      const claim = claims[at];
      if (needsAnchor && !holds(claim, anchors)) continue;
      const words = names && new Map<number, string>();
      const { wording, patterns } = new SentenceFeatures(claim, setting, words);
      const strength = strengthOf(claim);
      const attaches = strength === Strength.attaches;
      const offer =
        strength === Strength.handsOver && !inSubject ? offerIn(claim, sentence, tokensAfter, next) : undefined;
      if (offer) patterns.push(...offer.patterns);
      patterns.push(...neighbourPatterns(strength, claims[at - 1], claims[at + 1]));
      if (inSubject) patterns.push(...sequels.ofSubject(strength));
      else patterns.push(...sequels.ofClaim(claim, strength, index, tokensAfter));
      if (isAnswer) patterns.push(...answerPatterns(quoted, body));
      else if (!inSubject) patterns.push(featureOf(Pattern.BESIDE_QUOTE, quoted, 0, Number(attaches)));
      candidates.push({
        sentence,
        passage,
        tokensAfter,
        isExplicit: attaches || offer?.isOutsideText === true,
        wording: namedTerms(TermKind.wording, wording, names, words),
        patterns: namedTerms(TermKind.pattern, patterns, names),
      });
    }
  }
  return candidates;
}

function strengthOf(claim: Token[]): Strength {
  if (holds(claim, ATTACHING)) return Strength.attaches;
  return holds(claim, HANDING_OVER) ? Strength.handsOver : Strength.mentions;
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

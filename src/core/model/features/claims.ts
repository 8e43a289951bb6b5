// A sentence may hand a file over in one clause, and hedge something else in another. Each is weighed by itself.
import {
  CLAUSE_OPENERS,
  CLAUSE_AFTER_AND,
  Cue,
  FAR_REACHING,
  HANDING_OVER,
  HEDGES,
  HERE_AND_NOW,
} from '../../languages/cues';
import { cueAt, type Sentence, type Token } from '../text/sentences';
import { SEQUEL_REACH } from '../tuning';
import { featureOf, LATER_CLAIM, NEXT_CLAIM, Strength } from './patterns';

/** Most sentences are one claim. `text` is the text that the sentence is in. */
export function claimsIn(sentence: Sentence, text: string): Token[][] {
  const anchor = sentence.findIndex(({ cue }) => HANDING_OVER[cue]);
  const cut = anchor < 0 ? 0 : endOfPreamble(sentence, anchor, text) || endOfClause(sentence, text);
  return cut > 0 ? [sentence.slice(0, cut), ...claimsIn(sentence.slice(cut), text)] : [sentence];
}

/** In "If you still need it, here is the lease", the condition is not about sending. Zero if nothing hedges. */
function endOfPreamble(sentence: Sentence, anchor: number, text: string): number {
  const hedge = sentence.findIndex(({ cue }) => HEDGES[cue]);
  for (let at = anchor; hedge >= 0 && at > hedge; at--) if (opensClause(sentence, at, text)) return at;
  return 0;
}

/** "Note attached" is not undone by "but it is not final". Zero if no clause follows. */
function endOfClause(sentence: Sentence, text: string): number {
  const anchor = sentence.findIndex(({ cue }) => HERE_AND_NOW[cue]);
  for (let at = anchor + 1; anchor >= 0 && at < sentence.length; at++) if (opensClause(sentence, at, text)) return at;
  return 0;
}

/** Dashes and semicolons are no tokens, so they are looked for between them. */
function opensClause(sentence: Sentence, at: number, text: string): boolean {
  const { cue, start } = sentence[at];
  if (CLAUSE_OPENERS[cue] || text[start] === '(') return true;
  if (cue === Cue.and && CLAUSE_AFTER_AND[cueAt(sentence, at + 1)]) return true;
  return /[–—;]|--|\s-\s/.test(text.slice(sentence[at - 1].end, start));
}

/** What was cut off still has a say: "you say that, but nothing is attached", "I attached it, but it bounced". */
export function neighbourPatterns(strength: Strength, before?: Token[], after?: Token[]): number[] {
  const patterns = before ? tellingCues(before).map((cue) => featureOf(LATER_CLAIM, 0, strength, cue)) : [];
  if (!after || strength === Strength.mentions) return patterns;
  const contrasts = Number(after.slice(0, 2).some(({ cue }) => cue === Cue.but));
  for (const cue of tellingCues(after.slice(0, SEQUEL_REACH)))
    patterns.push(featureOf(NEXT_CLAIM, strength, contrasts, cue));
  return patterns;
}

/** The first stands for any clause. */
const tellingCues = (claim: Token[]): Cue[] => [
  Cue.plain,
  ...claim.map(({ cue }) => cue).filter((cue) => FAR_REACHING[cue]),
];

// A sentence may hand a file over in one clause, and hedge something else in another. Each is weighed by itself.
import { ATTACHING, Cue, HANDING_OVER, HEDGES } from '../../languages/cues';
import { cueAt, holds, type Sentence, type Token } from '../text/sentences';

/** Most sentences are one claim. `text` is the text that the sentence is in. */
export function claimsIn(sentence: Sentence, text: string): Token[][] {
  if (!holds(sentence, HANDING_OVER)) return [sentence];
  const cut = endOfPreamble(sentence, text) || endOfAttaching(sentence, text);
  return cut > 0 ? [sentence.slice(0, cut), ...claimsIn(sentence.slice(cut), text)] : [sentence];
}

/** In "If you still need it, here is the lease", the condition is not about sending. Zero if nothing hedges. */
function endOfPreamble(sentence: Sentence, text: string): number {
  const hedge = sentence.findIndex(({ cue }) => HEDGES[cue]);
  for (let at = sentence.findIndex(({ cue }) => HANDING_OVER[cue]); hedge >= 0 && at > hedge; at--)
    if (opensClause(sentence, at, text)) return at;
  return 0;
}

/** "Note attached" is not undone by ", I won't be in tomorrow". "But" can undo it. Zero if no clause follows. */
function endOfAttaching(sentence: Sentence, text: string): number {
  const attaching = sentence.findIndex(({ cue }) => ATTACHING[cue] || cue === Cue.denied);
  for (let at = attaching + 1; attaching >= 0 && at < sentence.length; at++) {
    const first = cueAt(sentence, sentence[at].cue === Cue.comma ? at + 1 : at);
    if (first !== Cue.but && opensClause(sentence, at, text)) return at;
  }
  return 0;
}

/** A dash is no token, so it is looked for between them. */
function opensClause(sentence: Sentence, at: number, text: string): boolean {
  const { cue, start } = sentence[at];
  if (cue === Cue.comma || cue === Cue.so || cue === Cue.but) return true;
  return /[–—]|--|\s-\s/.test(text.slice(sentence[at - 1].end, start));
}

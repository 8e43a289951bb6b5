// A low score for words that the model has never met is no all-clear.
import { MARKS } from '../languages/cues';
import type { Features } from './features/features';
import { TermKind } from './features/terms';
import { isSignAt } from './text/characters';
import type { Token } from './text/sentences';
import { FEWEST_WORDS_TO_KNOW, LEAST_KNOWN_SHARE, SIGNS_PER_WORD, TELLING_TOKENS } from './tuning';

/** The starter's weights, or the user's. */
interface Vocabulary {
  knows(word: number, kind: TermKind): boolean;
}

/** Within a sentence, that is: it has a capital, and is not all in capitals. */
function isLikelyName({ start, end }: Token, text: string): boolean {
  return isCapital(text[start]) && !(end > start + 1 && isCapital(text[start + 1]));
}

const isCapital = (letter: string): boolean => letter !== letter.toLowerCase();

/** Judged by the body, or by the subject where there is none. Without `learned`, as on a user's first day. */
export function isUnfamiliar({ subject, body }: Features, starter: Vocabulary, learned?: Vocabulary): boolean {
  const { text, sentences, length } = body.length > 0 ? body : subject;
  const kind = body.length > 0 ? TermKind.bodyWord : TermKind.subjectWord;
  const surelyEnough = LEAST_KNOWN_SHARE * Math.min(length, TELLING_TOKENS);
  let known = 0;
  let unknown = 0;
  for (let index = 0; index < sentences.length && known + unknown < TELLING_TOKENS; index++) {
    if (known >= surelyEnough) return false;
    const sentence = sentences[index];
    for (let at = 0; at < sentence.length; at++) {
      const token = sentence[at];
      if (token.entry.senses.length > 0) {
        known += 1 - MARKS[token.cue];
        continue;
      }
      const share = isSignAt(text, token.start) ? 1 / SIGNS_PER_WORD : 1;
      if (starter.knows(token.hash, kind) || learned?.knows(token.hash, kind)) known += share;
      else if (at === 0 || !isLikelyName(token, text)) unknown += share;
    }
  }
  return known + unknown >= FEWEST_WORDS_TO_KNOW && known < LEAST_KNOWN_SHARE * (known + unknown);
}

// One thing may be handed over as several files: "in Word and PDF", "as a PDF and as a PNG", "in English and French".
import { isDeterminer, isJoiner } from '../things';
import { isAnd, isName, mention, withCue, type Word } from '../words';

/** In words: from the promise to its first format ("in both"), and from one to the next ("file and as a"). */
const LONGEST_LEAD = 2;
const LONGEST_GAP = 4;

const mayLink = withCue('and comma a the in plain file');
const isVerb = withCue('be was will not denied later if need send elsewhere');
/** Other extensions are words as well: "pages", "log". */
const FORMAT = /\b(?:word|excel|powerpoint|pdf|docx|xlsx|pptx|odt|csv|png|jpe?g|svg|tiff?|eps)\b/;

/** The form that a word names, if any. */
type Naming = (word: Word) => string | undefined;
export const fileFormatOf: Naming = ({ text }) => FORMAT.exec(text.toLowerCase())?.[0];
export const editionOf: Naming = (word) => (mention([word], 'editions') ? word.text : undefined);

/** How many are listed within the promise, which runs from `from` up to `to`, or right after it. Zero for just one. */
export function formatsAmong(words: Word[], from: number, to: number, formatOf: Naming): number {
  const isFormat = (word: Word): boolean => !isName(word) && formatOf(word) !== undefined;
  const first = words.findIndex((word, at) => at >= from && isFormat(word));
  const lead = words.slice(to, first).filter((word) => !isDeterminer(word));
  if (first < 0 || lead.length > LONGEST_LEAD || lead.some(isAnd)) return 0;
  // "A guide to Word and Excel" is about them.
  if (words.slice(Math.max(from, first - 2), first).some(withCue('of to for with'))) return 0;

  const formats = new Set([formatOf(words[first])]);
  let count = 0;
  for (let at = first + 1, last = first; at < words.length && at <= last + LONGEST_GAP + 1; at++) {
    if (!isFormat(words[at])) continue;
    const between = words.slice(last + 1, at);
    // "And a PDF will follow" is another clause.
    const goesOn = at >= to && words.slice(at + 1, at + 3).some(isVerb);
    if (goesOn || !between.some(isJoiner) || !between.every(mayLink)) break;
    formats.add(formatOf(words[(last = at)]));
    if (between.some(isAnd)) count = formats.size;
  }
  return count;
}

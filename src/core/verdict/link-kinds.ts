// Compares a promised thing with what a link's host says is there: footage, pictures, designs or a form.
import type { Link } from '../reading/message';
import { isNamedFor } from './missing-files/known-files';
import type { FilePromise } from './promises/promises';
import { isTelling, tellingNouns, type Thing } from './things';
import { isAttaching, isUnknown, lastOf, mention, phrasesIn, piecesOf, withCue } from './words';

/** The thing is of the kind that the link shows, or the link's title names it. */
export function isShownBy({ shows, title = '' }: Link, { head }: Thing): boolean {
  // "The video script" is a script, and "the design files" are a design.
  const noun = shows && (lastOf(tellingNouns(head)) ?? lastOf(head.filter(isUnknown)));
  if (!noun) return false;
  if (isNamedFor(piecesOf(title), [noun])) return true;
  if (shows !== 'pictures' && phrasesIn(shows, noun.language).size > 0) return mention([noun], shows);
  // Without a list: many languages say "formular" or the like, and footage and designs are among their pictures.
  return shows === 'forms' ? isNamedFor(['form'], [noun]) : noun.cue === 'picture';
}

/** Whether a bare link must show the promised thing. It need not where the promise may point at it, as "here is" does. */
export function needsItsKind({ shows }: Link, { sentence: { words }, things }: FilePromise): boolean {
  if (!shows || !words.some(isAttaching)) return false;
  const rest = words.filter((word) => !things.some(({ head }) => head.includes(word)));
  const pointsDown = words.some((word, at) => word.cue === 'elsewhere' && withCue('below')(words[at + 1]));
  // So may "see the link below", if it names no second thing. But only a design can be any document.
  const isPointedAt = shows === 'designs' && pointsDown && !isTelling(rest);
  return !isPointedAt;
}

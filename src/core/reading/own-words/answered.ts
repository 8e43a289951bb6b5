// The message that a reply answers: what it says, and what the author typed into it.

import { partsIn } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';
import { addLine, emptyBody, QUOTE_MARK, withoutTraces, type Line } from '../body';
import { bannerKind, fieldOf, isAttribution, LONGEST_HEADING } from './headings';
import { markHistory } from './history';
import { ownWordsOf } from './own-words';

const QUOTED_LENGTH = 600;
// Enough beyond that to know a heading or a footer which begins within it.
const READ_AHEAD = 300;

/** Calls `visit` with each line of it and that line's text without the quote mark, for as long as it returns true. */
function forEachAnswered(lines: Line[], visit: (line: Line, text: string) => boolean): void {
  let hasBegun = false;
  for (const line of lines) {
    if (line.isHeading || line.zone === 'own' || line.zone === 'signature') continue;
    const isMarked = line.zone === 'quote' && !line.depth;
    const text = isMarked ? line.text.replace(QUOTE_MARK, '').trim() : line.text;
    // Apple Mail puts the heading inside the quote.
    hasBegun ||= text !== '' && !opensMessage(text) && (fieldOf(text) ?? 'other') === 'other';
    if (hasBegun && !visit(line, line.depth > 1 ? `> ${text}` : text)) return;
  }
}

function opensMessage(line: string): boolean {
  const text = line.slice(0, LONGEST_HEADING);
  return fieldOf(text) === 'from' || bannerKind(text) !== undefined || isAttribution(text);
}

/** The start of its own words, read as the author's are. */
export function quotedWords(lines: Line[]): string {
  const body = emptyBody();
  let length = 0;
  forEachAnswered(lines, (_, text) => {
    const isQuote = addLine(body, text.slice(0, QUOTED_LENGTH + READ_AHEAD), 'own').zone === 'quote';
    length += isQuote ? 10 : text.length + 1;
    return length < QUOTED_LENGTH + READ_AHEAD;
  });
  if (length === 0) return '';
  markHistory(body, { isNew: false, topic: '' });
  const { text } = ownWordsOf(body.lines);
  return text.length <= QUOTED_LENGTH ? text : text.slice(0, QUOTED_LENGTH).replace(/\s\S{0,30}$/, '');
}

// Outlook puts "[Sam Ito]" before what Sam types, and people do the same by hand, or begin a line with "Sam:".
const TAG = /\[([^\][]{2,60})\]:? ?(?=\S)/g;
const TYPED_TAG = /\[([^\][]{2,60})\]:? ?(?=\S)|^([^:>]{2,30})(?::|>+) (?=\S)/g;
const LONGEST_ANNOUNCEMENT = 1000;

/** Gives back answers that bear the author's name, and those in another colour if the author announces any. */
export function freeAnswers(lines: Line[], author: string): void {
  const first = lines.findIndex(({ zone }) => zone === 'quote' || zone === 'history');
  if (first < 0 || !lines.some(({ text, runs }) => runs || (author && /\[|: /.test(text)))) return;
  const above = lines.slice(0, first).map(({ text, zone }) => (zone === 'own' ? text : ''));
  const isAnnounced = partsIn(above.join(' ').slice(0, LONGEST_ANNOUNCEMENT), PHRASES.answersInQuote) > 0;
  const names = wordsOf(author);
  const initials = names.map((name) => name[0]).join('');
  const isAuthor = (tag: string[]): boolean =>
    tag.length > 0 && (tag.join('') === initials || tag.every((word) => names.includes(word)));

  const answered: Line[] = [];
  // Deeper in, and further down, are the answers that the author gave last time.
  forEachAnswered(lines, (line, text) => {
    if (opensMessage(text)) return false;
    if (!text || text.startsWith('>')) return true;
    const tags = text.includes('[') || isAnnounced ? [...text.matchAll(isAnnounced ? TYPED_TAG : TAG)] : [];
    const tag = tags.find((match) => isAuthor(wordsOf(match[1] ?? match[2])));
    if (tag) Object.assign(line, { text: text.slice(tag.index + tag[0].length), zone: 'own' });
    else answered.push(line);
    return true;
  });
  if (isAnnounced) freeColouredText(answered);
}

/** The other person's style is that of the first words. */
function freeColouredText(lines: Line[]): void {
  const theirs = lines[0]?.runs?.[0].style;
  for (const line of lines) {
    const typed = line.runs?.filter(({ style }) => style !== '' && style !== theirs) ?? [];
    const text = withoutTraces(typed.map((run) => run.text).join('')).trim();
    if (text) Object.assign(line, { text, zone: 'own' });
  }
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[^\s,.:"]+/g) ?? [];
}

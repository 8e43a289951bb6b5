// The message that a reply answers: what it says, and what the author typed into it.

import { partsIn } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';
import { addLine, emptyBody, QUOTE_MARK, withoutTraces, type Line } from '../body';
import { bannerKind, fieldOf, isAttribution, LONGEST_HEADING, mayBeHeading } from './headings';
import { markHistory } from './history';
import { ownWordsOf } from './own-words';
import { capitalsEnding, handsOverFile } from './shapes';

const QUOTED_LENGTH = 600;
// Enough beyond that to know a heading or a footer which begins within it.
const READ_AHEAD = 300;

interface Answered {
  line: Line;
  /** Without its quote mark. */
  text: string;
}

/** Visits each line of it, for as long as `visit` returns true. */
function forEachAnswered(lines: Line[], visit: (text: string, line: Line) => boolean): void {
  let hasBegun = false;
  for (const line of lines) {
    if (line.isHeading || line.zone === 'own' || line.zone === 'signature') continue;
    const isMarked = line.zone === 'quote' && !line.depth;
    const text = isMarked ? line.text.replace(QUOTE_MARK, '').trim() : line.text;
    // Apple Mail puts the heading inside the quote.
    hasBegun ||= text !== '' && !opensMessage(text) && (fieldOf(text) ?? 'other') === 'other';
    if (hasBegun && !visit(line.depth > 1 ? `> ${text}` : text, line)) return;
  }
}

function opensMessage(line: string): boolean {
  const text = line.slice(0, LONGEST_HEADING);
  if (!mayBeHeading(text) && !text.endsWith('--')) return false;
  return fieldOf(text) === 'from' || bannerKind(text) !== undefined || isAttribution(text);
}

/** The start of its own words, read as the author's are. */
export function quotedWords(lines: Line[]): string {
  const body = emptyBody();
  let length = 0;
  forEachAnswered(lines, (text) => {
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
const TYPED_TAG = /^([^:>]{2,30})(?::|>+) (?=\S)/;
const LINES_OF_ANSWER = 3;
const LONGEST_ANNOUNCEMENT = 1000;

/** Gives back what the author typed into the quote, where a name, a colour or capitals set it apart. */
export function freeAnswers(lines: Line[], author: string): void {
  const answered: Answered[] = [];
  // Deeper in, and further down, are the answers that the author gave last time.
  forEachAnswered(lines, (text, line) => {
    if (opensMessage(text)) return false;
    if (text && !text.startsWith('>')) answered.push({ line, text });
    return true;
  });
  let announces: boolean | undefined;
  const isAnnounced = (): boolean => (announces ??= announcesAnswers(lines));
  const untagged = author && answered.length > 0 ? freeTagged(answered, author, isAnnounced) : answered;
  if (untagged.length > 0) freeStyled(untagged, isAnnounced);
}

function announcesAnswers(lines: Line[]): boolean {
  const above = lines.slice(
    0,
    lines.findIndex(({ zone }) => zone === 'quote' || zone === 'history'),
  );
  const own = above.map(({ text, zone }) => (zone === 'own' ? text : '')).join(' ');
  return partsIn(own.slice(0, LONGEST_ANNOUNCEMENT), PHRASES.answersInQuote) > 0;
}

/** Returns the other lines. */
function freeTagged(answered: Answered[], author: string, isAnnounced: () => boolean): Answered[] {
  const names = wordsOf(author);
  const initials = names.map((name) => name[0]).join('');
  const namesAuthor = ([, tag]: RegExpExecArray): boolean => {
    const words = wordsOf(tag);
    return words.length > 0 && (words.join('') === initials || words.every((word) => names.includes(word)));
  };
  return answered.filter(({ line, text }) => {
    const typed = (text.includes(': ') || text.includes('> ')) && TYPED_TAG.exec(text);
    // The other person may address the author as "Sam:".
    const isTyped = typed && namesAuthor(typed) && isAnnounced();
    const tag = isTyped ? typed : text.includes('[') && [...text.matchAll(TAG)].find(namesAuthor);
    if (tag) Object.assign(line, { text: text.slice(tag.index + tag[0].length), zone: 'own' });
    return !tag;
  });
}

/**
 * The other person's style is that of the first words. But people colour their own warnings and code, and sign in
 * capitals. So short of an announced colour, only what hands over a file in answer to a question is the author's.
 */
function freeStyled(answered: Answered[], isAnnounced: () => boolean): void {
  const theirs = answered[0].line.runs?.[0].style;
  const writesInCapitals = capitalsEnding(answered[0].text) === answered[0].text;
  let lastQuestion = -Infinity;
  answered.forEach(({ line, text }, i) => {
    const runs = line.runs?.filter(({ style }) => style !== '' && style !== theirs);
    const coloured = runs && withoutTraces(runs.map((run) => run.text).join('')).trim();
    const typed = coloured || (writesInCapitals ? '' : capitalsEnding(text));
    const before = typed ? text.slice(0, Math.max(0, text.indexOf(typed))).trimEnd() : text;
    if (before) lastQuestion = '?？؟'.includes(before[before.length - 1]) ? i : -Infinity;
    if (!typed) return;
    const isAnswer = i - lastQuestion <= LINES_OF_ANSWER && runs?.[0]?.style !== 'bold';
    const isAuthors = (coloured && isAnnounced()) || (handsOverFile(typed) && (isAnswer || isAnnounced()));
    if (isAuthors) Object.assign(line, { text: typed, zone: 'own' });
  });
}

function wordsOf(name: string): string[] {
  return name.toLowerCase().match(/[^\s,.:"]+/g) ?? [];
}

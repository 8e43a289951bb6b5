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
  const first = lines.findIndex(({ zone }) => zone === 'quote' || zone === 'history');
  if (first < 0) return;
  let announces: boolean | undefined;
  const isAnnounced = (): boolean => (announces ??= announcesAnswers(lines.slice(0, first)));
  const untagged: { line: Line; text: string }[] = [];
  // Deeper in, and further down, are the answers that the author gave last time.
  forEachAnswered(lines, (text, line) => {
    if (opensMessage(text)) return false;
    if (!text || text.startsWith('>')) return true;
    const tag = author && authorsTag(text, author, isAnnounced);
    if (tag) Object.assign(line, { text: text.slice(tag.index + tag[0].length), zone: 'own' });
    else untagged.push({ line, text });
    return true;
  });
  if (untagged.length > 0) freeStyled(untagged, isAnnounced);
}

function announcesAnswers(above: Line[]): boolean {
  const own = above.map(({ text, zone }) => (zone === 'own' ? text : '')).join(' ');
  return partsIn(own.slice(0, LONGEST_ANNOUNCEMENT), PHRASES.answersInQuote) > 0;
}

function authorsTag(text: string, author: string, isAnnounced: () => boolean): RegExpExecArray | undefined {
  const typed = (text.includes(': ') || text.includes('> ')) && TYPED_TAG.exec(text);
  // The other person may address the author as "Sam:".
  if (typed && isNameOf(author, typed[1]) && isAnnounced()) return typed;
  return text.includes('[') ? [...text.matchAll(TAG)].find((tag) => isNameOf(author, tag[1])) : undefined;
}

function isNameOf(author: string, tag: string): boolean {
  const [names, words] = [author, tag].map((text): string[] => text.toLowerCase().match(/[^\s,.:"]+/g) ?? []);
  const initials = names.map((name) => name[0]).join('');
  return words.length > 0 && (words.join('') === initials || words.every((word) => names.includes(word)));
}

/**
 * The other person's style is that of the first words. But people colour their own warnings and code, and sign in
 * capitals. So short of an announced colour, only what hands over a file in answer to a question is the author's.
 */
function freeStyled(answered: { line: Line; text: string }[], isAnnounced: () => boolean): void {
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

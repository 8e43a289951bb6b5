// The message that a reply answers: what it says, and what the author typed into it.

import { matchesIn, opensWith, partsIn } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';
import { addLine, emptyBody, QUOTE_MARK, withoutTraces, type Line } from '../body';
import { bannerKind, fieldOf, isAttribution, LONGEST_HEADING, mayBeHeading } from './headings';
import { markHistory } from './history';
import { ownWordsOf } from './own-words';
import { capitalsEnding, handsOverFile, isName, opensWithSignOff } from './shapes';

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

// Outlook puts "[Sam Ito]" before what Sam types. By hand, people also write "Sam:", "SI -" or "***".
const TAG = /\[([^\][]{2,60})\]:? ?(?=\S)|(?<=^|[.?!] )(?:([^.?!:>[]{2,30}?)(?::|>+|(?<=[A-Z]{2}) -)|([*#+>=]{2,3})) /g;
const MARK = /\b[A-Z]{2,3}\b|[*#+>=]{2,3}/;
const QUESTION_END = /[?？؟]$/;
const LINES_OF_ANSWER = 3;
const LONGEST_ANNOUNCEMENT = 1000;
const WITHIN_STATEMENT = 25;

interface Quoted {
  line: Line;
  text: string;
}

/** Gives back what the author typed into the quote. */
export function freeAnswers(lines: Line[], author: string): void {
  const first = lines.findIndex(({ zone }) => zone === 'quote' || zone === 'history');
  if (first < 0) return;
  const own = lines.slice(0, first).map(({ text, zone }) => (zone === 'own' ? text : ''));
  const letter = own.join('\n').slice(0, LONGEST_ANNOUNCEMENT);
  const opening = letter.replace(/\n/g, ' ');
  const [statement] = matchesIn(opening, PHRASES.answersInQuote);
  const isAnnounced = partsIn(opening, PHRASES.pointsBelow) > 0 || Boolean(statement);
  const sequel = statement && letter.slice(statement.end);
  // The statement may go on to name a mark: "with WK", "with ***".
  const mark = sequel && MARK.exec(sequel.slice(0, WITHIN_STATEMENT))?.[0];
  const untagged: Quoted[] = [];
  // Deeper in, and further down, are the answers that the author gave last time.
  forEachAnswered(lines, (text, line) => {
    if (opensMessage(text)) return false;
    if (!text || text.startsWith('>')) return true;
    const tags = isAnnounced || text.includes('[') ? [...text.matchAll(TAG)] : [];
    const tag = tags.find(({ 1: bracketed, 2: typed, 3: symbols, index }) => {
      // The other person may address the author as "Sam:", above all in their first words.
      const mayBeTag = bracketed || (isAnnounced && index + untagged.length > 0);
      const name = bracketed ?? typed ?? symbols;
      return mayBeTag && (name === mark || isNameOf(author, name));
    });
    if (tag) free(line, text.slice(tag.index + tag[0].length));
    else untagged.push({ line, text });
    return true;
  });
  if (untagged.length === 0) return;
  freeStyled(untagged, isAnnounced);
  // Once an answer shows, in the quote or below it, there is no need to guess. In a blockquote its colour would show.
  const shown = lines.slice(first).find(({ text, zone }) => text && zone === 'own');
  const isHidden = (!shown || shown.text === '--') && !untagged[0].line.depth;
  if (statement && isHidden && leavesItToQuote(sequel)) freeUnmarked(untagged);
}

/** It ends the letter. "The total in red looks wrong" announces nothing, and "Comments below:" may go on to give them. */
function leavesItToQuote(sequel: string): boolean {
  const [rest, ...below] = sequel.split('\n');
  const isFarewell = (line: string): boolean => !line || opensWithSignOff(line) || isName(line);
  return /^(?: [^ A-Z]+)?[.!:。]?$/.test(rest) && below.every(isFarewell);
}

function free(line: Line, text: string): void {
  Object.assign(line, { text, zone: 'own' });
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
function freeStyled(answered: Quoted[], isAnnounced: boolean): void {
  const theirs = answered[0].line.runs?.[0].style;
  const writesInCapitals = capitalsEnding(answered[0].text) === answered[0].text;
  let lastQuestion = -Infinity;
  answered.forEach(({ line, text }, i) => {
    const runs = line.runs?.filter(({ style }) => style !== '' && style !== theirs);
    const coloured = runs && withoutTraces(runs.map((run) => run.text).join('')).trim();
    const typed = coloured || (writesInCapitals ? '' : capitalsEnding(text));
    const before = typed ? text.slice(0, Math.max(0, text.indexOf(typed))).trimEnd() : text;
    if (before) lastQuestion = QUESTION_END.test(before) ? i : -Infinity;
    if (!typed) return;
    const isAnswer = i - lastQuestion <= LINES_OF_ANSWER && runs?.[0]?.style !== 'bold';
    if ((coloured && isAnnounced) || (handsOverFile(typed) && (isAnswer || isAnnounced))) free(line, typed);
  });
}

/**
 * Plain text has lost the colour, so only its place shows an answer: right after a question or a request. The other
 * person may have written even that, so it is taken only if it hands over a file.
 */
function freeUnmarked(answered: Quoted[]): void {
  answered.forEach(({ line, text }, i) => {
    const lead = /^.*[?？؟] /.exec(text)?.[0];
    const answer = text.slice(lead?.length);
    const before = lead ?? answered[i - 1]?.text ?? '';
    const isRequested = partsIn(before, PHRASES.requests) > 0;
    const isAssent = opensWith(answer, PHRASES.assents);
    // After "Could you sign this?", a file is the asker's own, unless it is the signed one.
    const isOpenTask = partsIn(before, PHRASES.tasks) && !(isRequested || isAssent || partsIn(answer, PHRASES.done));
    const isAsked = QUESTION_END.test(before) && !partsIn(before, PHRASES.courtesies) && !isOpenTask;
    // People often go on from their own question in the same line, or with the next number of their list.
    const isInPlace = lead
      ? isRequested || isAssent
      : (isAsked || (isRequested && before.endsWith('.'))) && !/^\d+[.)]/.test(text);
    if (isInPlace && !QUESTION_END.test(answer) && handsOverFile(answer)) free(line, answer);
  });
}

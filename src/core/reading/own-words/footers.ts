import { matchesIn, opensWith, PART, partsIn } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';
import type { Line, Zone } from '../body';
import { handsOverFile, isGreeting, isRule, isSignOff, opensPostscript } from './shapes';

// People touch on a few of a footer's topics in earnest, so it takes more of them where the message itself stands than below it.
const ENOUGH_TOPICS = { message: 5, below: 3, afterFooter: 2 };
const SHORTEST_FOOTER = 25;
// What a topic takes in an alphabet with capitals. Other scripts are terser.
const LETTERS_PER_TOPIC = 15;
const SHORT_LINE = 50;
// A list's footer shows what it is within this many characters.
const OPENING = 100;

/** Marks legal and mailing-list footers and PGP armour, and leaves the text around them. */
export function markFooters(lines: Line[]): void {
  markArmour(lines);
  const paragraphs = paragraphsOf(lines, 'own');
  let lastSignOff = paragraphs.length - 1;
  while (lastSignOff >= 0 && !isSignOff(paragraphs[lastSignOff][0].text)) lastSignOff--;
  let place: keyof typeof ENOUGH_TOPICS = 'message';
  paragraphs.forEach((paragraph, index) => {
    const text = textOf(paragraph);
    const enough = ENOUGH_TOPICS[index < lastSignOff ? 'message' : place];
    const start =
      text.length < SHORTEST_FOOTER ? -1 : isListFooter(text) ? 0 : startOfLegalText(text, paragraph, enough);
    if (start >= 0) cutFrom(paragraph, start);
    if (start >= 0 || !isGreeting(text)) place = start >= 0 ? 'afterFooter' : 'below';
  });
}

/** What a mailing list or a virus scanner appends: a long set phrase, or a short one with an address. */
function isListFooter(text: string): boolean {
  // The phrase may follow the list's name, of one or two words.
  const thirdWord = text.indexOf(' ', text.indexOf(' ') + 1) + 1;
  const [match] = matchesIn(text, PHRASES.listFooters, 0, Math.min(thirdWord + 1, OPENING));
  if (!match) return false;
  const rest = text.slice(match.end, match.end + 200);
  // "Samba mailing list samba@example.org"
  if (match.start > 0)
    return /^\S+(?: \S+)? $/.test(text.slice(0, match.start)) && /^ (?:-- )?(?:\S+(?:@| at )|https?:)/.test(rest);
  return match.end > SHORTEST_FOOTER || /@| at |https?:/.test(rest);
}

export function soundsLegal(paragraph: Line[]): boolean {
  return partsIn(textOf(paragraph), PHRASES.legal) > 0;
}

/** Clients sign inline only when there is no file, so the armour would give the answer away. */
function markArmour(lines: Line[]): void {
  let inSignature = false;
  lines.forEach((line, i) => {
    if (inSignature) line.zone = 'signature';
    if (!line.text.startsWith('-----') || !/^-+(?:BEGIN|END) PGP SIGN/.test(line.text)) return;
    line.zone = 'signature';
    inSignature = line.text.includes('BEGIN PGP SIGNATURE');
    if (lines[i + 1]?.text.startsWith('Hash:')) lines[i + 1].zone = 'signature';
  });
}

export function paragraphsOf(lines: Line[], zone: Zone): Line[][] {
  const paragraphs: Line[][] = [];
  let isOpen = false;
  for (const line of lines) {
    const isText = line.text !== '' && line.zone === zone && !isRule(line.text);
    if (isText && isOpen && !opensPostscript(line.text)) paragraphs[paragraphs.length - 1].push(line);
    else if (isText) paragraphs.push([line]);
    isOpen = isText;
  }
  return paragraphs;
}

function textOf(paragraph: Line[]): string {
  return paragraph.length === 1 ? paragraph[0].text : paragraph.map((line) => line.text).join(' ');
}

/** The offset of the footer's first sentence, since the author's last one may share its paragraph; or -1. */
function startOfLegalText(text: string, paragraph: Line[], enough: number): number {
  if (opensWith(text, PHRASES.legalTitles)) {
    const [{ end }] = matchesIn(text, PHRASES.legalTitles);
    if (topicsIn(text.slice(end)) > 0 && !handsOverFile(text.slice(0, SHORT_LINE))) return 0;
  }
  if (text.length < enough * LETTERS_PER_TOPIC && text < '\u0590') return -1;
  const parts = partsIn(text, PHRASES.legal);
  const topics = countBits(parts);
  const namesItself = (parts & (PART.thisMessage | PART.anyFiles)) !== 0;
  if (topics < enough || (!namesItself && enough > ENOUGH_TOPICS.afterFooter) || opensPostscript(text)) return -1;

  const starts = sentenceStarts(text, paragraph);
  const sentences = starts.map((from, i) => text.slice(from, starts[i + 1]));
  let first = sentences.findIndex((sentence) => topicsIn(sentence) >= 2 && !handsOverFile(sentence));
  if (first < 0) first = sentences.findIndex((sentence) => partsIn(sentence, PHRASES.legal) & PART.thisMessage);
  first = Math.max(0, first);
  // A contract that is sent along is described in a footer's words.
  return topics < ENOUGH_TOPICS.message && sentences.slice(first).some(handsOverFile) ? -1 : starts[first];
}

function topicsIn(text: string): number {
  return countBits(partsIn(text, PHRASES.legal));
}

const countBits = (bits: number): number => (bits === 0 ? 0 : (bits & 1) + countBits(bits >> 1));

function sentenceStarts(text: string, paragraph: Line[]): number[] {
  const starts = [0, ...Array.from(text.matchAll(/[.!?؟।] |[。！？]/g), (end) => end.index + end[0].length)];
  // A short line ends where its author ended it, so no sentence runs across it.
  let offset = 0;
  for (const line of paragraph) {
    offset += line.text.length + 1;
    if (line.text.length < SHORT_LINE) starts.push(offset);
  }
  return starts.sort((a, b) => a - b);
}

function cutFrom(paragraph: Line[], start: number): void {
  let offset = 0;
  for (const line of paragraph) {
    const { length } = line.text;
    if (offset >= start) line.zone = 'signature';
    else line.text = line.text.slice(0, start - offset).trim();
    offset += length + 1;
  }
}

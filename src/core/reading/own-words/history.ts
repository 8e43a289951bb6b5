import { lookUp, opensWith } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';
import type { Body, Line } from '../body';
import type { EarlierFields } from '../subject';
import {
  bannerKind,
  describesMessage,
  fieldOf,
  hasClientsVerb,
  introducesQuote,
  isAttribution,
  isTimeStamp,
  LONGEST_HEADING,
  mayBeHeading,
  opensAttribution,
  opensHeaderBlock,
  opensWithDashes,
  sentenceBefore,
  splitField,
  type Expectation,
} from './headings';
import { handsOverFile, isGreeting, startsInLowerCase } from './shapes';

/** The lines from `start` up to `end` introduce an earlier message. */
interface Heading {
  start: number;
  end: number;
  kind: 'forward' | 'reply' | 'attribution';
}

const DOTS = /^[[<(]? ?(?:\.{3,6}|…) ?[\]>)]?$/;
// What a person may have set as the mark of a quote. Bullets, brackets and quotation marks are not among them.
const ODD_QUOTE_MARK = /^[}\]:;#%!~=+$»›](?= |$)/;
// Yahoo may put the fields on the banner's line, with nothing between them.
const ANY_BANNER = /^[-_=—]{2,} ?[^-_=—]{5,50}[-_=—]{2,}/;
// Gmail's and Thunderbird's dashes are the same in every language.
const DASHED_FORWARD = /^-{10} [^-]{5,40} -{9}$|^-{8} [^-]{5,40} -{8}$/;
const HEADER_BLOCK_LINES = 8;
const WRAPPED_LINE = 55;

/** Marks the earlier messages in the body. Returns whether the first of them is being forwarded. */
export function markHistory({ lines, resumptions }: Body, expected: Expectation): boolean {
  // A reply that opens with a bare blockquote quotes with them.
  if (!expected.isNew && lines[nextFilled(lines, 0)]?.indent === 'blockquote') {
    markQuotes(lines, (line) => line.indent === 'blockquote');
  }
  if (!lines.some(({ text, zone }) => zone === 'quote' || mayBeHeading(text))) return false;
  let lastQuote = lines.length - 1;
  while (lastQuote >= 0 && lines[lastQuote].zone !== 'quote') lastQuote--;
  const lastResumption = resumptions[resumptions.length - 1] ?? 0;
  let forwards: boolean | undefined;
  let hasOddQuotes = false;
  /** The author's first line that is more than a greeting. */
  let firstOwn = Infinity;

  for (let i = 0; i < lines.length; i++) {
    const { text, zone } = lines[i];
    if (!text) continue;
    if (zone === 'quote') {
      forwards ??= text.length <= LONGEST_HEADING && bannerKind(text.replace(/^> ?/, '')) === 'forward';
      continue;
    }
    hasOddQuotes ||= markOddQuotes(lines, i, firstOwn < i, expected);
    const heading = headingAt(lines, i, expected);
    if (!heading) {
      if (isSpillOfQuote(lines, i)) lines[i].zone = 'quote';
      else if (i < firstOwn && !isGreeting(text)) firstOwn = i;
      continue;
    }
    forwards ??= heading.kind === 'forward';
    if (firstOwn >= heading.start) firstOwn = Infinity;
    // Someone who answers below may write between the attribution and the first quote.
    const answersBelow = heading.kind === 'attribution' && firstOwn === Infinity && lastQuote > i;
    const marked = answersBelow || headsMarkedQuote(lines, heading);
    const end = marked ? heading.end : endOfHistory(lines, heading, lastResumption > i ? lastResumption : lines.length);
    for (let j = heading.start; j < end; j++) lines[j].zone = marked ? 'quote' : 'history';
    // The message may begin right below its fields.
    let last = heading.end - 1;
    while (last > i && !fieldOf(lines[last].text.slice(0, LONGEST_HEADING))) last--;
    for (let j = heading.start; j <= last; j++) lines[j].isHeading = true;
    i = Math.max(i, end - 1);
  }
  return forwards ?? false;
}

/** From the first heading. */
export function earlierFields(lines: Line[]): EarlierFields {
  const fields: EarlierFields = {};
  const first = lines.findIndex(({ isHeading }) => isHeading);
  for (let i = first; i >= 0 && lines[i]?.isHeading; i++) {
    const field = fieldOf(lines[i].text);
    if (field === 'from') fields.fromName ??= splitField(lines[i].text)[0];
    if (field !== 'subject') continue;
    // A long one is wrapped.
    const next = lines[i].text.length > WRAPPED_LINE && !fieldOf(lines[i + 1]?.text ?? '') ? lines[i + 1]?.text : '';
    fields.subject ??= `${splitField(lines[i].text)[1]} ${next ?? ''}`.slice(0, LONGEST_HEADING).trim();
  }
  return fields;
}

/** If line `i` is an attribution, and what follows is set off in some unusual way, all that is set off so is quoted. */
function markOddQuotes(lines: Line[], i: number, hasTextAbove: boolean, { isNew }: Expectation): boolean {
  const { text } = lines[i];
  if (!text.endsWith(':') || text.length > LONGEST_HEADING) return false;
  const first = nextFilled(lines, i + 1);
  const markOf = (line?: Line): string | undefined => line && (ODD_QUOTE_MARK.exec(line.text)?.[0] ?? line.indent);
  const mark = lines[first]?.zone !== 'quote' && markOf(lines[first]);
  if (!mark) return false;
  const whole = attributionEndingAt(lines, i).text;
  if (!(isAttribution(whole) || (!isNew && introducesQuote(whole) && hasClientsVerb(whole))) || handsOverFile(whole))
    return false;
  // Below the author's text, it is an earlier message without marks that opens with an indented paragraph.
  if (mark === 'space' && hasTextAbove) return false;
  markQuotes(lines.slice(first), (line) => markOf(line) === mark);
  return true;
}

/** What the author leads up to with a colon is the author's own, indented. */
function markQuotes(lines: Line[], isSetOff: (line: Line) => boolean): void {
  let isLedUpTo = false;
  for (const line of lines) {
    if (!isSetOff(line)) isLedUpTo = line.text ? line.text.endsWith(':') : isLedUpTo;
    else if (!isLedUpTo || !line.indent) line.zone = 'quote';
  }
}

function headsMarkedQuote(lines: Line[], { end, kind }: Heading): boolean {
  // A quote with an attribution of its own belongs to the earlier message.
  const last = lines[end - 1].text;
  return isAboveQuote(lines, end - 1) && (kind === 'attribution' || !introducesQuote(last.slice(-LONGEST_HEADING)));
}

function isAboveQuote(lines: Line[], i: number): boolean {
  const next = nextFilled(lines, i + 1);
  if (lines[next]?.zone !== 'own') return lines[next]?.zone === 'quote';
  // "[...]" or "snip" may stand between.
  const { text } = lines[next];
  return (
    lines[nextFilled(lines, next + 1)]?.zone === 'quote' && (DOTS.test(text) || lookUp(text, PHRASES.omissions) > 0)
  );
}

/** Only a forwarded message has an end that shows: a client closes its container, and Mutt writes a line. */
function endOfHistory(lines: Line[], heading: Heading, limit: number): number {
  if (heading.kind !== 'forward') return lines.length;
  for (let i = heading.end; i < limit; i++)
    if (lines[i].text.startsWith('--') && bannerKind(lines[i].text) === 'end') return i + 1;
  return limit;
}

function headingAt(lines: Line[], i: number, expected: Expectation): Heading | undefined {
  const { text } = lines[i];
  const aboveQuote = isAboveQuote(lines, i);
  if (!aboveQuote && !mayBeHeading(text)) return undefined;

  const banner = text.length <= LONGEST_HEADING && bannerKind(text);
  if (banner === 'end') return undefined;
  if (banner) return { start: i, end: endOfFields(lines, i + 1), kind: banner };
  if (opensWithDashes(text)) {
    const isForward = DASHED_FORWARD.test(text) && fieldOf(lines[nextFilled(lines, i + 1)]?.text ?? '');
    if (isForward || (ANY_BANNER.test(text) && describesMessage(fieldsBelowBanner(lines, i), expected))) {
      return { start: i, end: endOfFields(lines, i + 1), kind: isForward ? 'forward' : 'reply' };
    }
  }
  if (text.startsWith('>>>') && isTimeStamp(text)) return { start: i, end: i + 1, kind: 'reply' };
  if (opensFields(lines, i, expected)) {
    return { start: startOfSender(lines, i), end: endOfFields(lines, i), kind: 'reply' };
  }
  if (text.length > LONGEST_HEADING || !(aboveQuote || /[:：-]$/.test(text))) return undefined;
  const { start, text: whole } = attributionEndingAt(lines, i);
  const found = aboveQuote ? introducesQuote(whole) : isAttribution(whole);
  if (!found) return undefined;
  const sentence = sentenceBefore(lines[start].text);
  // "Attached are the minutes of 3 March, 10:00:" has all the signs.
  if (handsOverFile(whole.slice(sentence.length))) return undefined;
  if (sentence) lines[start].text = sentence;
  return { start: sentence ? start + 1 : start, end: i + 1, kind: 'attribution' };
}

function fieldsFrom(lines: Line[], from: number): string[] {
  const texts = filledFrom(lines, from);
  const end = texts.findIndex((text) => !fieldOf(text));
  return end < 0 ? texts : texts.slice(0, end);
}

function fieldsBelowBanner(lines: Line[], banner: number): string[] {
  const rest = lines[banner].text.slice(0, 2 * LONGEST_HEADING).replace(ANY_BANNER, '');
  return rest ? rest.split(': ').map((value) => `field: ${value}`) : fieldsFrom(lines, nextFilled(lines, banner + 1));
}

function opensFields(lines: Line[], i: number, expected: Expectation): boolean {
  const { text } = lines[i];
  const [field, hasAddress] = [fieldOf(text), text.includes('@')];
  if (!field || (field === 'other' && !hasAddress)) return false;
  if (opensHeaderBlock(filledFrom(lines, i))) return true;
  // "Note: it is attached" may stand right above the block, and has the shape of a field.
  return hasAddress && !handsOverFile(text) && describesMessage(fieldsFrom(lines, i), expected);
}

/** Clients wrap a long attribution over up to three lines. */
function attributionEndingAt(lines: Line[], last: number): { start: number; text: string } {
  const alone = { start: last, text: lines[last].text };
  if (alone.text.length > 30 && opensAttribution(alone.text)) return alone;
  let whole = alone.text;
  for (let i = last - 1; i >= last - 2 && isOwn(lines[i]) && lines[i].text.length <= LONGEST_HEADING; i--) {
    const { text } = lines[i];
    whole = `${text} ${whole}`;
    if (opensAttribution(text) && !/[a-z]{4}[.!?]$/.test(text)) return { start: i, text: whole };
  }
  return alone;
}

/** Lotus Notes names the sender and the time in a few short lines above the header block. */
function startOfSender(lines: Line[], block: number): number {
  let seen = 0;
  for (let i = block - 1; i >= Math.max(0, block - 12) && seen < 4; i--) {
    const { text, zone } = lines[i];
    if (!text) continue;
    if (zone !== 'own' || text.length > LONGEST_HEADING) break;
    seen++;
    if (!isTimeStamp(text)) continue;
    if (!/^\d/.test(text)) return i;
    let start = i;
    if (isOwn(lines[start - 1]) && opensWith(lines[start - 1].text, PHRASES.sentBy)) start--;
    return isOwn(lines[start - 1]) && lines[start - 1].text.length < 80 ? start - 1 : start;
  }
  return block;
}

function endOfFields(lines: Line[], from: number): number {
  let end = from;
  while (isOwn(lines[end]) && end < from + 2 * HEADER_BLOCK_LINES) end++;
  return end;
}

/** The last words of a long quoted line, which a client wrapped without repeating the quote mark. */
function isSpillOfQuote(lines: Line[], i: number): boolean {
  const [above, below] = [lines[i - 1], lines[i + 1]];
  if (above?.zone !== 'quote' || below?.zone !== 'quote' || !above.text.startsWith('>')) return false;
  const { text } = lines[i];
  const fits = above.text.length >= WRAPPED_LINE && text.length < 25 && !/[.!?:]$/.test(above.text);
  return fits && (startsInLowerCase(text) || !handsOverFile(text));
}

function filledFrom(lines: Line[], from: number): string[] {
  const texts: string[] = [];
  for (let i = from; i < lines.length && texts.length < HEADER_BLOCK_LINES; i = nextFilled(lines, i + 1)) {
    if (lines[i].zone === 'quote') break;
    texts.push(lines[i].text.slice(0, LONGEST_HEADING));
  }
  return texts;
}

function nextFilled(lines: Line[], from: number): number {
  let i = from;
  while (i < lines.length && !lines[i].text) i++;
  return i;
}

function isOwn(line: Line | undefined): boolean {
  return line !== undefined && line.text !== '' && line.zone === 'own';
}

// The lines with which mail clients introduce an earlier message. Each function is given the text of the lines
// around a candidate, none of them longer than LONGEST_HEADING, which keeps every pattern here quick.

import { lookUp, matchesIn, opensWith, PART, partsIn } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';

export const LONGEST_HEADING = 400;

export function opensWithDashes(line: string): boolean {
  return line.length > 1 && '-_=*—'.includes(line[0]) && '-_=*—'.includes(line[1]);
}

/** Every heading has a colon or dashes, and most other lines have neither. */
export function mayBeHeading(line: string): boolean {
  return line.includes(':') || line.includes('：') || opensWithDashes(line);
}

const RULED = /..[-_=*—]{2}$|^-{4,} ?[^-]/;

/** "-----Original Message-----", "Begin forwarded message:" and their translations. */
export function bannerKind(line: string): 'reply' | 'forward' | 'end' | undefined {
  // Apple Mail has no dashes around its heading.
  if (!opensWithDashes(line) || !RULED.test(line))
    return /[:：]$/.test(line) && lookUp(line, PHRASES.banners) & PART.forward ? 'forward' : undefined;
  const parts = partsIn(line, PHRASES.banners);
  return parts & PART.end ? 'end' : parts & PART.forward ? 'forward' : parts ? 'reply' : undefined;
}

const FIELD = /^\*?([^\s:：*][^:：*]{0,19}?)\s?\*?\s?[:：]\*?/;
// A name that has two meanings counts for the first: "Do" is To, and "Data" a date.
const FIELDS = ['from', 'to', 'copy', 'date', 'sent', 'subject'] as const;
type Field = (typeof FIELDS)[number] | 'other';

export function splitField(line: string): [name: string, value: string] {
  const match = FIELD.exec(line);
  return match ? [match[1], line.slice(match[0].length).trim()] : ['', line];
}

export function fieldOf(line: string): Field | undefined {
  const name = FIELD.exec(line)?.[1];
  if (name === undefined) return undefined;
  const parts = lookUp(name, PHRASES.fields);
  return FIELDS.find((field) => parts & PART[field]) ?? 'other';
}

const ADDRESS = /\S@\S| at [\w-]+\.[a-z]/;
const BRACKETED_ADDRESS = /< ?[^\s<>@]+@[^\s<>@]+ ?[<>]/;
const STARTS_AT = /^[^:]*: ?\d\d?[:.h]\d\d(?![./]\d)/;
// Arabic and Persian have digits of their own, and Persian and Thai count the years otherwise.
const TIME =
  /\d[:h]\d\d|(?:^| )\d\d?\.\d\d(?:\.\d\d)?(?:[ ,]|$)(?<=(?:\d{4}|[./]\d\d)\D{1,12}[\d.]+[ ,]?)|[٠-٩۰-۹]:[٠-٩۰-۹]/;
const DATE = /\b(?:19\d|20\d|25[6-9]|14[01])\d(?!\d)|\d[/.-]\d\d?[/.-]\d\d|[٠-٩۰-۹]{4}/;

/** Whether these lines open with the From, Sent, To and Subject of an earlier message, as Outlook and Notes copy them. */
export function opensHeaderBlock(lines: string[]): boolean {
  const fields = lines.map(fieldOf);
  const has = (field: Field): boolean => fields.includes(field);
  const hasAddress = ADDRESS.test(lines[0]);
  const isAddressed = lines.some((line, i) => fields[i] && ADDRESS.test(line));
  const isTimed = has('sent') || lines.some((line, i) => fields[i] && TIME.test(line) && DATE.test(line));
  // A memo, a meeting or a journey has a From and a To as well, but not what only a mail client would write.
  if (!(isAddressed || isTimed || has('copy')) || STARTS_AT.test(lines[fields.indexOf('from')] ?? '')) return false;
  if (hasShapeOfHeaders(lines, fields)) return true;
  if (fields[0] === 'from') {
    if (has('subject')) return has('sent') || has('date') || (has('to') && (isTimed || has('copy')));
    return has('sent') ? has('to') || hasAddress : hasAddress && has('date');
  }
  if (fields[0] === 'to') return has('subject') && (has('from') ? isAddressed || isTimed : has('copy'));
  const isDateFirst = fields[0] === 'date' || fields[0] === 'sent' || fields[0] === 'subject';
  return isDateFirst && fields.slice(1, 4).includes('from') && has('to') && has('subject') && fields[1] !== undefined;
}

/** In any language: four fields, of which the first holds an address and the second a date. */
function hasShapeOfHeaders(lines: string[], fields: (Field | undefined)[]): boolean {
  return (
    fields.slice(0, 4).filter(Boolean).length === 4 &&
    // A git log opens with "Author" and "Date".
    fields[1] === 'other' &&
    BRACKETED_ADDRESS.test(lines[0]) &&
    DATE.test(lines[1])
  );
}

/** What is known of the message before its body is read. */
export interface Expectation {
  isNew: boolean;
  topic: string;
}

/**
 * Whether this text is an earlier message's fields, in a language or a layout that is not known. The details of a
 * meeting have a time and an address too, but are not what a reply or a forward is named after.
 */
export function describesMessage(fields: string[], { isNew, topic }: Expectation): boolean {
  const text = fields.join(' ');
  if (isNew || !topic || !DATE.test(text) || !TIME.test(text) || !ADDRESS.test(text)) return false;
  return fields.some((field) => splitField(field)[1].endsWith(topic));
}

/** Lotus Notes puts the sender and the time above that block, GroupWise in place of it. */
export function isTimeStamp(line: string): boolean {
  return /\d\d?[/.]\d\d?[/.]\d{2,4},? \d\d?:\d\d(?::\d\d)? ?(?:[AP]M)?(?: [A-Z]{1,3}T| >>>)?$/.test(line);
}

export const hasClientsVerb = (text: string): boolean => partsIn(text, PHRASES.wrote) > 0;
const hasVerb = (text: string): boolean => hasClientsVerb(text) || partsIn(text, PHRASES.said) > 0;

/** People report speech with verbs that no client uses, or go on after the verb: "schrieb mir der Vermieter". */
function isReportedSpeech(text: string): boolean {
  return matchesIn(text, PHRASES.wrote).every(({ end }) => /^ [a-z]+ [a-z]+ /.test(text.slice(end)));
}

/** Whether this is "On Tuesday, Dana wrote:" in some form, given that a quote follows it. */
export function introducesQuote(text: string): boolean {
  const [hasDate, hasTime, hasAddress] = [DATE, TIME, ADDRESS].map((sign) => sign.test(text));
  const dated = hasDate || hasTime;
  if (!/[:：]$/.test(text))
    return dated && !/[^.][.!?]$/.test(text) && ((hasAddress && /[>)]$/.test(text)) || hasVerb(text));
  if ((hasDate && hasTime) || (dated && hasAddress) || ((dated || hasAddress) && hasVerb(text))) return true;
  // A bare "Dana Reed wrote:" or "Dana <dana@example.com>:", but no sentence that happens to end like one.
  return (
    (hasVerb(text) || BRACKETED_ADDRESS.test(text)) &&
    text.split(' ').length <= 8 &&
    !/[,;!?] [a-z]|[a-z]{4}[.;!?] /.test(text)
  );
}

/** The author's sentence, where the break between it and the attribution was lost; or ''. */
export function sentenceBefore(attribution: string): string {
  for (const { index, 0: end } of attribution.matchAll(/[a-zà-ÿ]{2}[.!?] ?(?=[A-Z][a-z] )/g)) {
    if (opensAttribution(attribution.slice(index + end.length))) return attribution.slice(0, index + 3);
  }
  return '';
}

/** Whether a client, and no person, wrote this: it needs no quote below to be recognised. */
export function isAttribution(text: string): boolean {
  if (!/[:：]$|[^-]-{2,}$/.test(text)) return false;
  const isTimed = DATE.test(text) && TIME.test(text);
  const isAddressed = BRACKETED_ADDRESS.test(text);
  if (!isTimed && !isAddressed && !text.startsWith('--')) return false;
  if (hasVerb(text)) return isAddressed || text.startsWith('--') || !isReportedSpeech(text);
  // In any language: when, who, and few words more.
  return isTimed && isAddressed && /^(?:\S+ ){0,4}\S*[\d٠-٩۰-۹<]/.test(text) && !/(?: [a-z]+){4} /.test(text);
}

/** Whether an attribution that was wrapped over several lines can begin with this one: by its date, or its sender. */
export function opensAttribution(line: string): boolean {
  if (/^\d/.test(line) || opensWith(line, PHRASES.onDate)) return DATE.test(line) || TIME.test(line);
  return /^[^<]{1,50}</.test(line) && BRACKETED_ADDRESS.test(line) && (DATE.test(line) || hasVerb(line));
}

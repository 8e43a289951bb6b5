// What a single line is: by its set phrases, or else by its shape.

import { fileTypeOf } from '../../languages/file-types';
import { endsWith, lookUp, matchesIn, opensWith, PART, partsIn, type Match } from '../../languages/phrase-table';
import { PHRASES } from '../../languages/phrases.precomputed';

export const CONTACT_DETAIL = /\d{3}[ ./-]?\d{2,4}[ .-]?\d\d|(?:\d\d[ .]){4}\d\d|\w@\w|www\.|https?:/;
const LONGEST_COURTESY = 40;
const LONGEST_TITLE = 80;
const LONGEST_LINE = 200;

/** Beyond ASCII, "A" or "a" stands for a letter with a case, "¤" for one without, and "¤¤" for a whole syllable. */
function shapeOf(text: string): string {
  return text.replace(/[^ -~]/g, (letter) => {
    if (letter !== letter.toLowerCase()) return 'A';
    if (letter !== letter.toUpperCase()) return 'a';
    if ('。！？؟।۔'.includes(letter)) return '.';
    if (letter >= '\u05d0' && letter < '\u1800') return '¤';
    return letter >= '\u3041' && letter < '\ud800' ? '¤¤' : letter === '’' ? "'" : letter === '：' ? ':' : '#';
  });
}

export function isName(text: string): boolean {
  const name = /^[A-Z][^\s\d:]{0,20}(?: [A-Z][^\s\d:,]{0,20}){0,3}$|^¤{2,12}(?: ¤{2,12}){0,2}$/;
  return text.length <= LONGEST_TITLE && name.test(shapeOf(text));
}

export function startsInLowerCase(text: string): boolean {
  return text.charAt(0) !== text.charAt(0).toUpperCase();
}

/** The line's last sentences, as far as they have no letters but capitals. */
export function capitalsEnding(line: string): string {
  if (/[a-z]/.test(line.slice(-4))) return '';
  const sentences = line.split(/(?<=[.?!–-] )/);
  let first = sentences.length;
  while (first > 0 && !/[a-z¤]/.test(shapeOf(sentences[first - 1]))) first--;
  return sentences.slice(first).join('').trim();
}

export function isRule(text: string): boolean {
  for (let i = 0; i < text.length; i++) if (!'-_=*~#+—–─━'.includes(text[i])) return false;
  return text.length >= 3;
}

export function isContactLine(text: string): boolean {
  return CONTACT_DETAIL.test(text) && !isProse(text);
}

/** Names, titles and addresses are mostly capitals and digits. Sentences have small words in a row, or name a file. */
export function isProse(text: string): boolean {
  if (text.length > LONGEST_LINE || opensPostscript(text)) return true;
  if (text.includes('|')) return false;
  const prose = /(?:^| )[a-z']+(?: [a-z']+(?: [a-z]|$)|[.!?]$)|(?:¤[ #]?){8}[.!?]|¤{36}|(?:¤+ ){5}¤/;
  return prose.test(shapeOf(text)) || /[。！？]/.test(text) || namesFile(text);
}

/** Unlike prose, it leaves out "Head of sales and marketing", and takes in German with its capitals. */
export function isSentence(text: string): boolean {
  const shape = shapeOf(text);
  const hasEnd = /[.!?:]$/.test(shape);
  if (hasEnd && (shape.match(/ [a-z]/g) ?? []).length >= 3) return true;
  return ((hasEnd || text.length > LONGEST_TITLE) && isProse(text)) || handsOverFile(text);
}

export function namesFile(text: string): boolean {
  return !/[/@]/.test(text) && (text.match(/\w\.\w{2,5}\b/g) ?? []).some(fileTypeOf);
}

export function opensWithGreeting(line: string): boolean {
  const isTitled = line.length <= 22 && line.charCodeAt(line.length - 1) > 0xff && endsWith(line, PHRASES.honorifics);
  return (isTitled || opensWith(line, PHRASES.greetings)) && !isSignOff(line);
}

/** "Hi Dana," and no more. */
export function isGreeting(line: string): boolean {
  return line.length <= LONGEST_COURTESY && opensWithGreeting(line) && !/[,.!?،] \S+ \S/.test(line);
}

export function isSignOff(line: string): boolean {
  return line.length <= LONGEST_COURTESY && lookUp(line, PHRASES.signOffs) > 0 && !/[?:]$/.test(line);
}

/** Also "Thanks, Sam" and "Mit freundlichen Grüßen / Best regards". */
export function opensWithSignOff(line: string): boolean {
  if (!opensWith(line, PHRASES.signOffs)) return false;
  const [first, rest = ''] = line.slice(0, LONGEST_TITLE).split(/[,،] | ?[/|] /);
  return isSignOff(first) && !startsInLowerCase(rest) && !/^[A-Z] [a-z]/.test(rest);
}

export function opensPostscript(line: string): boolean {
  return opensWith(line, PHRASES.postscripts);
}

/** "Sent from my iPhone", but not "Sent from my iPhone, photo attached". */
export function isClientNote(line: string): boolean {
  // Japanese, Korean, Turkish and Hungarian put the verb last.
  const mayEndInVerb = line.length <= LONGEST_COURTESY && /[^ -~]/.test(line);
  if (!opensWith(line, PHRASES.clientNotes) && !(mayEndInVerb && endsWith(line, PHRASES.clientNotes))) return false;
  const note = line.slice(0, LONGEST_LINE).replace(/ ?[<(](?<=.{9}).*/, '');
  return (
    note.length <= LONGEST_TITLE &&
    !/[,;:–，]| - /.test(note) &&
    partsIn(note, PHRASES.devices) > 0 &&
    !handsOverFile(line)
  );
}

/** A letter lists its enclosures below the name: "Encl.: CV", "Enc. CV", "Anlagen (2)". */
export function isEnclosureLabel(line: string): boolean {
  if (!opensWith(line, PHRASES.enclosures)) return false;
  return lookUp(line.slice(0, LONGEST_COURTESY).split(/[:：(\d]|(?<=\w{3})\. /)[0], PHRASES.enclosures) > 0;
}

/**
 * Signatures, footers and headings are told by their shape, and the author's last words can have the same shape.
 * Dropping a promise costs far more than keeping a stray line, so what hands over a file is left to the classifier.
 */
export function handsOverFile(text: string): boolean {
  return isEnclosureLabel(text) || saysOfOneFile(text, 'handsOver') || saysOfOneFile(text, 'attached');
}

export const hasStandingPhrase = (text: string): boolean =>
  partsIn(text, PHRASES.standing) + partsIn(text, PHRASES.terms) > 0;

/** "Our attached terms of sale apply to all orders." Nothing but the terms may be attached, or else it is a promise as well. */
export function statesRule(text: string): boolean {
  if (text.length > LONGEST_LINE || !partsIn(text, PHRASES.always)) return false;
  if (partsIn(text, PHRASES.addressing) > 0 || addsToLetter(text)) return false;
  const terms = matchesIn(text, PHRASES.terms);
  const isLink = (gap: string): boolean => !/\w/.test(gap) || lookUp(gap, PHRASES.linking) > 0;
  const follows = ({ start }: Match): boolean => terms.some(({ end }) => end < start && isLink(text.slice(end, start)));
  const adjoins = (match: Match): boolean => follows(match) || terms.some(({ start }) => start === match.end + 1);
  return (
    handsOverFile(text) &&
    matchesIn(text, PHRASES.handsOver).every(follows) &&
    [PHRASES.attached, PHRASES.personal].every((list) => matchesIn(text, list).every(adjoins))
  );
}

const addsToLetter = (text: string): boolean =>
  isEnclosureLabel(text) || opensPostscript(text) || namesFile(text) || ownsUpToSlip(text);

export function speaksOfThisMessage(text: string): boolean {
  // "Lease attached, at last" hands it over. In a standing line, the word only describes the next: "attached files".
  const endsClause = matchesIn(text, PHRASES.attached).some(
    ({ end }) => text[end] !== ' ' || ('-–('.includes(text[end + 1]) && !hasStandingPhrase(text.slice(0, end))),
  );
  const isPersonal = partsIn(text, PHRASES.personal) > 0 && !partsIn(text, PHRASES.legal);
  return endsClause || saysOfOneFile(text, 'handsOver') || isPersonal || addsToLetter(text);
}

/** Talk of files in general ("any attached files", "attached files, if any") does not count. */
function saysOfOneFile(text: string, list: 'handsOver' | 'attached'): boolean {
  return matchesIn(text, PHRASES[list]).some(({ start, end }) => {
    const lead = text.slice(Math.max(0, start - 60), start).replace(/.*[.!?:]/, '');
    return !matchesIn(text, PHRASES.legal, start - lead.length, end).some(({ parts }) => parts & PART.anyFiles);
  });
}

/** "I forgot", "oops" and "this time with", but not "don't forget". */
export function ownsUpToSlip(text: string): boolean {
  return partsIn(text, PHRASES.slips) > 0;
}

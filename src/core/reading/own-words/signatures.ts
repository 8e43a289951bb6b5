import { BULLET, type Line } from '../body';
import { paragraphsOf, soundsLegal } from './footers';
import { linkTo } from './links';
import {
  CONTACT_DETAIL,
  handsOverFile,
  hasStandingPhrase,
  isClientNote,
  isContactLine,
  isGreeting,
  isName,
  isProse,
  isRule,
  isSentence,
  isSignOff,
  namesFile,
  opensPostscript,
  opensWithGreeting,
  opensWithSignOff,
  speaksOfThisMessage,
  statesRule,
} from './shapes';

// A terse afterthought is shorter than what a signature says to everyone.
const SHORTEST_STANDING_LINE = 35;

// "--" also serves as a divider, so what follows must be as short as a signature: a name and details, or a motto.
const MOST_LINES = 30;
const MOST_LINES_OF_MOTTO = 6;

/** Marks signatures, whether the HTML, a "-- " line or only their shape gives them away. Afterthoughts stay. */
export function markSignatures(lines: Line[]): void {
  for (const passage of passagesOf(lines)) {
    if (passage.some(mayShowSignature)) markSignatureOf(passage, passage[0] === lines[0]);
    markRule(passage.filter(isFilled).slice(-MOST_LINES));
  }
}

/** A passage runs from one quote to the next. */
function passagesOf(lines: Line[]): Line[][] {
  const passages: Line[][] = [];
  for (let i = 0, start = 0; i <= lines.length; i++) {
    if (i < lines.length && (lines[i].zone === 'own' || lines[i].zone === 'signature')) continue;
    if (i > start) passages.push(lines.slice(start, i));
    start = i + 1;
  }
  return passages;
}

const isFilled = ({ text }: Line): boolean => text !== '';
const isDelimiter = (text: string): boolean => text === '--' || text === '—';

function mayShowSignature({ text, zone }: Line, i: number, passage: Line[]): boolean {
  if (text === '') return false;
  if (zone === 'signature' || isDelimiter(text) || isClientNote(text)) return true;
  // Contact details count only below a name or a sign-off.
  return i > 1 && isFilled(passage[i - 1]) && CONTACT_DETAIL.test(text);
}

function markSignatureOf(lines: Line[], isFirst: boolean): void {
  const filled = lines.filter(isFilled);
  if (isFirst) freeTypedText(lines, filled);
  const delimiter = signatureDelimiter(filled);
  let state: 'text' | 'signature' | 'postscript' = 'text';
  for (const line of lines) {
    const { text } = line;
    if (line === delimiter) state = 'signature';
    else if (!text) state = state === 'postscript' ? 'text' : state;
    else if (opensPostscript(text)) state = 'postscript';
    else if (isDelimiter(text) || isClientNote(text)) line.zone = 'signature';

    if (state === 'signature') line.zone = 'signature';
    else if (state === 'postscript') line.zone = 'own';
  }
  freeTextAboveSignOff(filled);
  // What stands right below the name in a declared signature goes out with every message.
  const declared = paragraphsOf(lines, 'signature').find((block) => block.some(({ text }) => !isDelimiter(text)));
  const standing = new Set(declared?.filter(({ text }) => !isDelimiter(text)).slice(1));
  markBelowSignOff(lines, filled.slice(-MOST_LINES));
  markCallingCards(lines);
  for (const block of paragraphsOf(lines, 'signature')) freeAfterthought(block.filter((line) => !standing.has(line)));
  markStandingLines(lines);
}

/**
 * A standing line goes out with every message. Right below a signature's contact details or a client's note, any long
 * line is one, unless the author speaks in it. After a gap, or where only a name shows that the letter has ended, it
 * takes a set phrase.
 */
function markStandingLines(lines: Line[]): void {
  let place: 'letter' | 'name' | 'below' | 'adjoining' = 'letter';
  let above = '';
  for (const line of lines) {
    const { text, zone } = line;
    const isStanding = (): boolean =>
      place === 'adjoining' ? text.length >= SHORTEST_STANDING_LINE : place === 'below' && hasStandingPhrase(text);
    if (!text) place = place === 'letter' || place === 'name' ? 'letter' : 'below';
    else if (zone === 'signature') {
      if (place !== 'adjoining') place = CONTACT_DETAIL.test(text) || isClientNote(text) ? 'adjoining' : 'below';
    } else if (isStanding() && !speaksOfThisMessage(text)) line.zone = 'signature';
    else if (isProse(text) || isGreeting(text)) place = 'letter';
    else if (place === 'letter') place = above && isSigned(text, above) ? 'name' : 'letter';
    else if (place === 'adjoining' || CONTACT_DETAIL.test(text)) place = 'below';
    above = text || above;
  }
}

/** A firm's rule is plain enough to be known below a mere name, as long as the letter does not go on below it. */
function markRule(tail: Line[]): void {
  const goesOn = (line: Line): boolean => isName(line.text) || (isSentence(line.text) && !soundsLegal([line]));
  let last = tail.length - 1;
  while (last > 0 && !goesOn(tail[last])) last--;
  if (last <= 0 || !statesRule(tail[last].text)) return;
  for (let at = last - 1; at > 0 && !(tail[at].zone === 'own' && isSentence(tail[at].text)); at--) {
    const above = tail[at - 1].text;
    if (isSigned(tail[at].text, above) && !isGreeting(above)) tail[last].zone = 'signature';
  }
}

/** With a name, and perhaps a title beside it. A name that a colon leads up to is someone else's. */
function isSigned(text: string, above: string): boolean {
  return !/[:：]$/.test(above) && isName(text.split(/,| [|–-] /)[0]);
}

/** A signature may begin with a sign-off. Sentences above that are the letter: typed into it, or below a divider. */
function freeTextAboveSignOff(filled: Line[]): void {
  const start = filled.findIndex(({ zone, text }) => zone === 'signature' && !isClientNote(text));
  if (start < 0) return;
  const signOff = filled.findIndex(({ text }, i) => i >= start && isSignOff(text));
  const above = filled.slice(start, Math.max(start, signOff)).filter(({ text }) => !isDelimiter(text));
  if (!above.some(({ text }) => isSentence(text)) || above.some(({ text }) => isContactLine(text))) return;
  for (const line of above) line.zone = 'own';
}

/** "Enclosure: CV" below the name, or "The map is attached" below the whole signature. */
function freeAfterthought(paragraph: Line[]): void {
  if (!paragraph.some(({ text }) => handsOverFile(text)) || soundsLegal(paragraph)) return;
  for (const line of paragraph) {
    if (handsOverFile(line.text) || !(CONTACT_DETAIL.test(line.text) || isDelimiter(line.text))) line.zone = 'own';
  }
}

/** People click into their signature and type the message there. Then it opens like a letter, not with a name. */
function freeTypedText(lines: Line[], filled: Line[]): void {
  const start = filled.findIndex(({ zone, text }) => zone === 'signature' && !isDelimiter(text));
  if (start < 0) return;
  const { text } = filled[start];
  const nothingAbove = filled.slice(0, start).every((line) => isGreeting(line.text) || isDelimiter(line.text));
  if (!isGreeting(text) && !(nothingAbove && (opensWithGreeting(text) || isProse(text)) && !isSignOff(text))) return;
  for (const line of lines) line.zone = 'own';
  for (const line of filled.slice(0, start)) if (isDelimiter(line.text)) line.text = '';
}

function signatureDelimiter(filled: Line[]): Line | undefined {
  // Where the HTML marks the signature, it also shows where it ends.
  if (filled.some(({ zone, text }) => zone === 'signature' && !isDelimiter(text))) return undefined;
  const count = filled.filter(({ text }) => isDelimiter(text)).length;
  return filled.find((line, i) => {
    const below = filled.length - i - 1;
    if (below === 0 || below > MOST_LINES || !isDelimiter(line.text)) return false;
    const next = filled[i + 1].text;
    if (isContactLine(next)) return true;
    if (isGreeting(next) || BULLET.test(next)) return false;
    if (isSignOff(next) || !(isProse(next) || next.includes(': '))) return true;
    return (
      line.text === '--' && count === 1 && below <= MOST_LINES_OF_MOTTO && i > 0 && !isGreeting(filled[i - 1].text)
    );
  });
}

/** Below the sign-off, lines that lead up to contact details without a sentence among them are a signature. */
function markBelowSignOff(lines: Line[], tail: Line[]): void {
  const signOff = tail.find((line, i) => isSignOff(line.text) && !isProse(tail[i + 1]?.text ?? ''));
  if (!signOff) return;
  let block: Line[] = [];
  let inBlock = false;
  let inItem = false;
  for (const line of lines.slice(lines.indexOf(signOff))) {
    // What stands right below a listed file describes it, as Thunderbird does a FileLink.
    inItem = line.text !== '' && (inItem || (BULLET.test(line.text) && namesFile(line.text)));
    if (line === signOff || !line.text || inItem || (line.zone === 'own' && isProse(line.text))) {
      [block, inBlock] = [[], false];
      continue;
    }
    block.push(line);
    if (!CONTACT_DETAIL.test(line.text) || (!inBlock && isBareShareLink(line.text))) continue;
    // A paragraph's first line stays: it is a name, or else a terse note or a link that matters.
    for (const member of block.slice(inBlock ? 0 : 1)) member.zone = 'signature';
    [block, inBlock] = [[], true];
  }
}

/** Without a sign-off: a paragraph of a name and then contact details. The name stays, as it could be a terse note. */
function markCallingCards(lines: Line[]): void {
  for (let i = 0; i < lines.length; i++) {
    const { text } = lines[i];
    const opensParagraph = !lines[i - 1]?.text || isRule(lines[i - 1].text);
    if (!opensParagraph || !text.includes(' ') || !isName(text) || opensWithGreeting(text)) continue;
    let last = i;
    for (let j = i + 1; j <= i + MOST_LINES && lines[j]?.text && !isProse(lines[j].text); j++) {
      if (CONTACT_DETAIL.test(lines[j].text) && (last > i || !isBareShareLink(lines[j].text))) last = j;
    }
    if (last - i >= 2) for (const line of lines.slice(i + 1, last + 1)) line.zone = 'signature';
  }
}

/** Pasted below the name, with no contact details above it, it is what the message is about. */
function isBareShareLink(text: string): boolean {
  return text.startsWith('http') && linkTo(text, false).target === 'share';
}

/**
 * Marks the lines that close each passage. No text is dropped for this, so it can be bolder
 * than the search for signatures: it only tells a logo from a screenshot, and a standing link from an offered one.
 */
export const markClosings = (lines: Line[]): void => passagesOf(lines).forEach(markClosing);

function markClosing(lines: Line[]): void {
  const tail = lines.filter(isFilled).slice(-MOST_LINES);
  let lastSentence = tail.length - 1;
  while (lastSentence >= 0 && !(tail[lastSentence].zone === 'own' && isSentence(tail[lastSentence].text)))
    lastSentence--;
  const start = tail.find(({ text }, i) => {
    if (opensWithSignOff(text)) return !isSentence(tail[i + 1]?.text ?? '');
    // Many sign with just a name, below their last sentence.
    return i > 0 && i === lastSentence + 1 && isSigned(text, tail[i - 1].text);
  });
  if (!start) return;
  let belowContacts = false;
  for (const line of lines.slice(lines.indexOf(start))) {
    const { text, zone } = line;
    const isAfterthought = opensPostscript(text) || (zone === 'own' && handsOverFile(text));
    const leadsIn = !belowContacts && /[a-z] [a-z]+ ?:$/.test(text);
    if (isAfterthought || leadsIn) return;
    line.isClosing = true;
    belowContacts ||= isContactLine(text);
  }
}

// The things that a promise lists on the lines below it.
import { BULLET } from '../../reading/body';
import { hasNoun, isDeterminer, isPlural, isTelling, thingsIn, type Thing } from '../things';
import { isName, isNoun, pluralEndings, withCounts, withCue, wordsIn, type Sentence } from '../words';

/** The author's subject and body. Lines are counted from the body's start. */
export interface Layout {
  text: string;
  bodyStart: number;
  innerItems: number[];
}

interface ListLine {
  text: string;
  isInner: boolean;
}

interface Item {
  /** What the line opens with, unless it is a statement: "Budget is up". */
  thing: Thing | undefined;
  /** The line says no more than that. */
  isWhole: boolean;
}

const MOST_LINES = 15;
const LONGEST_LINE = 200;

/** Where the line ends that leads up to a list, if that is in this sentence. */
export function endOfLeadIn({ words, end }: Sentence, { text }: Layout): number | undefined {
  const isAboveBullet = (at: number): boolean =>
    text[at] === '\n' && BULLET.test(text.slice(at, at + LONGEST_LINE).trimStart());
  const last = words.find(({ cue, end }) => (cue === 'colon' && text[end] === '\n') || isAboveBullet(end));
  // After a full stop, it takes a word for the files: "The documents are attached."
  return last?.end ?? (words.some(withCue('file picture document below')) && isAboveBullet(end) ? end : undefined);
}

/** The lines below "the following files:" are files, and those below "the agenda:" are what it holds. */
export function isSpelledOutBelow({ head }: Thing): boolean {
  const isMany = head.filter(isNoun).every((noun) => isPlural(noun) || pluralEndings(noun.language).length === 0);
  return isMany && (head.some(withCue('below')) || !isTelling(head));
}

export function thingsBelow(end: number, layout: Layout): Thing[] {
  const lines = linesBelow(end, layout);
  if (lines.length > 0 && BULLET.test(lines[0].text)) return bulleted(lines.filter(({ text }) => BULLET.test(text)));
  return unmarked(lines.map(itemOf), layout.text.startsWith('\n\n', end));
}

/** Up to the end of the paragraph. A list with bullets may have an empty line before each. */
function linesBelow(end: number, { text, bodyStart, innerItems }: Layout): ListLine[] {
  const first = end < bodyStart ? -1 : text.slice(bodyStart, end).split('\n').length;
  const texts = text.slice(end + 1, end + MOST_LINES * LONGEST_LINE).split('\n');
  const lines: ListLine[] = [];
  for (const [at, line] of texts.entries()) {
    const ends = line === '' ? at > 0 && !BULLET.test(texts[at + 1] ?? '') : line.length > LONGEST_LINE;
    if (ends || lines.length === MOST_LINES) break;
    if (line) lines.push({ text: line, isInner: innerItems.includes(first + at) });
  }
  return lines;
}

function itemOf({ text }: ListLine): Item {
  const words = withCounts(wordsIn(text.replace(BULLET, '')));
  const thing = thingsIn(words).find(({ from, head, to }) => from === 0 && head[0] && words[to]?.cue !== 'be');
  return { thing, isWhole: thing !== undefined && (thing.to === words.length || thing.head.some(isName)) };
}

const isKnown = ({ thing }: Item): boolean => thing !== undefined && hasNoun(thing);
const thingsOf = (items: Item[]): Thing[] => items.flatMap(({ thing }) => thing ?? []);

function bulleted(lines: ListLine[]): Thing[] {
  const outer = lines.filter(({ isInner }) => !isInner).map(itemOf);
  const inner = lines.flatMap((line, at) => {
    const isAlone = !lines[at - 1]?.isInner && !lines[at + 1]?.isInner;
    return line.isInner ? [itemOf(line)].filter((item) => isFileOfItsOwn(item, isAlone)) : [];
  });
  // Unknown words are things too in a list of nothing else, or of known things mostly.
  const known = outer.filter((item) => item.isWhole && isKnown(item));
  const isOfThings = outer.every(({ isWhole }) => isWhole) || 2 * known.length > outer.length;
  return thingsOf([...(isOfThings ? outer : outer.filter(isKnown)), ...inner]);
}

/** Inner items mostly say what the item above holds: "Summary", "Budget table". But parts do not come singly. */
function isFileOfItsOwn({ thing, isWhole }: Item, isAlone: boolean): boolean {
  if (!thing || !isWhole || !hasNoun(thing)) return false;
  return isAlone || isDeterminer(thing.head[0]) || thing.head.some(isName);
}

/** Without bullets, the list ends at the first line that is more than a thing. */
function unmarked(items: Item[], standsApart: boolean): Thing[] {
  // Unknown words count only where they cannot be the signature.
  if (standsApart && items.some(isKnown) && items.every(({ isWhole }) => isWhole)) return thingsOf(items);
  const end = items.findIndex((item) => !item.isWhole || !isKnown(item));
  return thingsOf(end < 0 ? items : items.slice(0, end));
}

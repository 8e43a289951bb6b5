// How many files the promises call for.
import type { FilePromise } from '../promises/promises';
import { countOf, hasNoun, isDeterminer, isPlural, nounOf, nounsOf, numbersOf, tellingNouns } from '../things';
import type { Thing } from '../things';
import { isName, mention, piecesIn, withCue, type Word } from '../words';
import { isDocument, isNamedFor, type KnownFile } from './known-files';

/** Where the text says "a few", `promised` is the least that it can mean. */
export type TooFew = { kind: 'too-few-files'; promised: number; isVague: boolean; sentence: string };

const WITHOUT_PAGES: KnownFile['type'][] = ['picture', 'recording', 'contact', 'calendar'];

const isVague = ({ head }: Thing): boolean => head.some((word) => word.isVague);
const filesNamedFor = (words: Word[], files: KnownFile[]): number =>
  files.filter(({ stem }) => isNamedFor(stem, words)).length;

export function tooFew(promises: FilePromise[], files: KnownFile[]): TooFew | undefined {
  let things: Thing[] = [];
  for (const promise of promises) {
    things = thingsSoFar(things, promise, files);
    const promised = Math.max(filesNeeded(things, files), promise.formats);
    if (promised > files.length)
      return { kind: 'too-few-files', promised, isVague: things.some(isVague), sentence: promise.sentence.text };
  }
  return undefined;
}

/** A later promise mostly speaks of the same files again, unless it says "also" or the files' names tell them apart. */
function thingsSoFar(earlier: Thing[], { sentence, things, isAddition }: FilePromise, files: KnownFile[]): Thing[] {
  // "I have also included a test" speaks of what a file holds.
  if (!earlier.some(hasNoun) || sentence.words.some(withCue('included'))) return things;
  const spoken = piecesIn(earlier.flatMap(nounsOf));
  const isThing = (thing: Thing): boolean =>
    hasNoun(thing) || (isAddition && isDeterminer(thing.head[0]) && thing.head.some(withCue('plain')));
  const all = [...earlier, ...things.filter((thing) => isThing(thing) && !isNamedFor(spoken, nounsOf(thing)))];
  const isDistinct = ({ head }: Thing): boolean => tellingNouns(head).length > 0 && !head.some(withCue('attached'));
  const areApart = (): boolean => all.every(isDistinct) && filesNamedFor(all.flatMap(nounsOf), files) > 0;
  return isAddition || areApart() ? all : things;
}

function filesNeeded(things: Thing[], files: KnownFile[]): number {
  if (mayShareOneFile(things, files)) return 1;
  const count = things.reduce((sum, thing) => sum + filesFor(thing, things.length === 1, files), 0);
  return count <= files.length ? count : count + 1 - mostInOneName(things, files);
}

function mayShareOneFile(things: Thing[], files: KnownFile[]): boolean {
  const nouns = things.flatMap(nounsOf);
  const documents = files.filter(isDocument);
  // One document holds any number of pictures or samples, unless it is named as one of them: "Drawing A.pdf".
  const kinds = things.flatMap(({ head }) => head.slice(-1));
  const isOneOfThem = ({ stem }: KnownFile): boolean =>
    isNamedFor(stem, kinds) && !piecesIn(kinds).some((piece) => stem.includes(piece));
  const hasOneDocument = documents.length === 1 && !isOneOfThem(documents[0]);
  const areGathered = things.every(({ head }) => mention(head.slice(-1), 'excerpts'));
  if (areGathered || nouns.length > 0) return hasOneDocument && (areGathered || nouns.every(withCue('picture')));
  // Unknown things are files where a file goes by their name, or a count is nearly met. "Ten tips" share a page.
  const isNearlyMet = ({ count, isVague }: Word): boolean => !!count && !isVague && count <= files.length + 2;
  const meansFiles = ({ head }: Thing): boolean =>
    head.every(({ count }) => count) ||
    mention(head, 'counters') ||
    filesNamedFor(head.slice(-1), files) > 0 ||
    (head.some(isNearlyMet) && !head.some(withCue('detail revised')));
  const hasPages = files.some(({ type }) => !WITHOUT_PAGES.includes(type));
  return (hasPages || files.length === 0) && !things.some(meansFiles);
}

function filesFor(thing: Thing, isAlone: boolean, files: KnownFile[]): number {
  const { head, members = [] } = thing;
  const isSpelled = (pieces: string[]): boolean =>
    pieces.length > 0 && files.some((file) => isDocument(file) && pieces.every((piece) => file.stem.includes(piece)));
  const count = countOf(thing, isAlone);
  // "Invoices.pdf" holds any number of invoices, and "1041-1042.pdf" those two.
  const isHeld = count > 1 && [[nounOf(head)].filter(isPlural), numbersOf(head)].map(piecesIn).some(isSpelled);
  // "May.pdf" shows that "the bills for May and June" come apart.
  const named = filesNamedFor(members, files);
  const absent = members.filter((member) => filesNamedFor([member], files) === 0).length;
  return Math.max(isHeld ? 1 : count, named > 0 ? named + absent : 0);
}

/** "CV and cover letter.pdf" is two of the things. */
function mostInOneName(things: Thing[], files: KnownFile[]): number {
  // What tells "the May and June bills" apart is not their noun.
  const kinds = things.flatMap(({ head }, at) =>
    at > 0 && !hasNoun(things[at - 1]) && !isDeterminer(head[0]) ? head.slice(0, 1) : head.slice(-1),
  );
  const different = [...new Map(kinds.filter((word) => !isName(word)).map((word) => [word.text, word])).values()];
  // A piece that spells one of them is no shortening of another.
  const isFor = (word: Word, piece: string): boolean =>
    piecesIn(different).includes(piece) ? piecesIn([word]).includes(piece) : isNamedFor([piece], [word]);
  const held = files.map(({ stem }) => different.filter((word) => stem.some((piece) => isFor(word, piece))).length);
  return Math.max(1, ...held);
}

// How many files the promises call for.
import { LANGUAGE_CODES } from '../../model/text/lexicon.precomputed';
import type { Member } from '../promises/members';
import type { FilePromise } from '../promises/promises';
import { countOf, hasArticle, hasNoun, isContent, isPlural, nounOf, nounsOf } from '../things';
import { numbersOf, isTelling, type Thing } from '../things';
import { isName, isUnknown, mention, phraseAt, phrasesIn, piecesIn, withCue, type Word } from '../words';
import { isDocument, isNamedFor, wordsOfName, type KnownFile } from './known-files';

/** Where the text says "a few", `promised` is the least that it can mean. */
export type TooFew = { kind: 'too-few-files'; promised: number; isVague: boolean; sentence: string };

const WITHOUT_PAGES: KnownFile['type'][] = ['picture', 'recording', 'contact', 'calendar'];

const isVague = ({ head }: Thing): boolean => head.some((word) => word.isVague);
const filesNamedFor = (words: Word[], files: KnownFile[]): number =>
  files.filter(({ stem }) => isNamedFor(stem, words)).length;

export function tooFew(promises: FilePromise[], files: KnownFile[]): TooFew | undefined {
  let things: Thing[] = [];
  let members: Member[] = [];
  for (const promise of promises) {
    // "I have also included a test" speaks of what a file holds.
    const { words } = promise.sentence;
    const mayAdd = !words.some(withCue('included')) || mention(words, 'apart');
    things = mayAdd && promise.isAddition ? withAdded(things, promise) : promise.things;
    members = mayAdd ? membersSoFar(members, promise) : [];
    const byNames = mayAdd ? [promise.members, members].map((list) => filesByNames(list, files)) : [];
    const promised = Math.max(
      filesNeeded(things, files),
      promise.least,
      filesByEditions(promise, files),
      filesBySides(promise, files),
      ...byNames,
    );
    if (promised > files.length)
      return { kind: 'too-few-files', promised, isVague: things.some(isVague), sentence: promise.sentence.text };
  }
  return undefined;
}

/** "Menu EN.pdf" shows that each language has its own file. "Menu EN-FR.pdf" and "Menu.pdf" do not. */
function filesByEditions({ editions, sentence }: FilePromise, files: KnownFile[]): number {
  if (editions === 0) return 0;
  const names = phrasesIn('editions', sentence.words[0].language);
  const isLanguage = (piece: string): boolean => LANGUAGE_CODES.includes(piece) || names.has(piece);
  return files.some(({ stem }) => stem.filter(isLanguage).length === 1) ? editions : 0;
}

/** Each side of a card takes a picture, unless the text speaks of just one ("a scan of"), or a name says it has both. */
function filesBySides({ sentence: { words } }: FilePromise, files: KnownFile[]): number {
  if (!mention(words, 'sides') || !mention(words, 'cards')) return 0;
  // "Signed on both sides", "on one page" and "do you need both sides?" hand over no two.
  if (words.some(withCue('in need not if will')) || mention(words, 'merged')) return 0;
  // "My photo ID" is a card, and no picture.
  const isOnePicture = (word: Word, at: number): boolean =>
    withCue('picture file')(word) && !isPlural(word) && phraseAt(words, at + 1, 'cards') === 0;
  const saysBoth = (name: Word[]): boolean => mention(name, 'sides') || mention(name, 'bundles');
  const mayHaveBoth = (file: KnownFile): boolean => isDocument(file) || saysBoth(wordsOfName(file.name));
  return words.some(isOnePicture) || files.some(mayHaveBoth) ? 0 : 2;
}

/** A later promise mostly speaks of the same files again, unless it says "also". */
function withAdded(earlier: Thing[], { things }: FilePromise): Thing[] {
  if (!earlier.some(hasNoun)) return things;
  const spoken = piecesIn(earlier.flatMap(nounsOf));
  const isThing = (thing: Thing): boolean => hasNoun(thing) || (hasArticle(thing) && thing.head.some(isUnknown));
  return [...earlier, ...things.filter((thing) => isThing(thing) && !isNamedFor(spoken, nounsOf(thing)))];
}

/** Those that are not each other under another word, as "the file" and "the attached plan" may be. */
function membersSoFar(earlier: Member[], { members, isAddition }: FilePromise): Member[] {
  const isDistinct = (words: Member): boolean =>
    (isTelling(words) || (isAddition && words.some(isUnknown))) && !words.some(withCue('attached'));
  if (!earlier.some(isDistinct)) return members;
  const spoken = piecesIn(earlier.flat().filter(isContent));
  return [...earlier, ...members.filter((words) => !isNamedFor(spoken, words))].filter(isDistinct);
}

/** A file that is named for just some members of a list shows that they come apart: the others need files too. */
function filesByNames(members: Member[], files: KnownFile[]): number {
  const named = members.filter((words) => filesNamedFor(words, files) > 0);
  return named.length && members.length - named.length + Math.min(named.length, filesNamedFor(named.flat(), files));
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
  const { head } = thing;
  const isSpelled = (pieces: string[]): boolean =>
    pieces.length > 0 && files.some((file) => isDocument(file) && pieces.every((piece) => file.stem.includes(piece)));
  const count = countOf(thing, isAlone);
  // "Invoices.pdf" holds any number of invoices, and "1041-1042.pdf" those two.
  const isHeld = count > 1 && [[nounOf(head)].filter(isPlural), numbersOf(head)].map(piecesIn).some(isSpelled);
  return isHeld ? 1 : count;
}

/** "CV and cover letter.pdf" is two of the things. */
function mostInOneName(things: Thing[], files: KnownFile[]): number {
  // What tells "the May and June bills" apart is not their noun.
  const kinds = things.flatMap(({ head }, at) =>
    at > 0 && !hasNoun(things[at - 1]) && !hasArticle(things[at]) ? head.slice(0, 1) : head.slice(-1),
  );
  const different = [...new Map(kinds.filter((word) => !isName(word)).map((word) => [word.text, word])).values()];
  // A piece that spells one of them is no shortening of another.
  const isFor = (word: Word, piece: string): boolean =>
    piecesIn(different).includes(piece) ? piecesIn([word]).includes(piece) : isNamedFor([piece], [word]);
  const held = files.map(({ stem }) => different.filter((word) => stem.some((piece) => isFor(word, piece))).length);
  return Math.max(1, ...held);
}

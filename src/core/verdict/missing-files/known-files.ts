// Whether one file may be one promised thing, by its type and its name.
import { fileTypeOf, type FileType } from '../../languages/file-types';
import type { MessageFile } from '../../reading/message';
import type { FilePromise } from '../promises/promises';
import { isContent, isPreposition, isTelling, tellingNouns, type Thing } from '../things';
import { isAmong, isAnd, isName, isNoun, isNumber, isUnknown, mention, phrasesIn, piecesIn } from '../words';
import { lastOf, piecesOf, withCue, wordsIn, type Sentence, type Word } from '../words';

/** A file, with what its name tells. */
export interface KnownFile extends MessageFile {
  type: FileType | undefined;
  /** The pieces of its name, without the extension. */
  stem: string[];
}

export function known(file: MessageFile): KnownFile {
  return { ...file, type: file.role === 'pasted-image' ? 'picture' : fileTypeOf(file.name), stem: stemOf(file.name) };
}

export const isDocument = ({ type }: KnownFile): boolean => type !== 'picture';
export const stemOf = (name: string): string[] =>
  piecesOf(fileTypeOf(name) ? name.slice(0, name.lastIndexOf('.')) : name);
export const wordsOfName = (name: string): Word[] => wordsIn(name.replace(/\.\w+$|_/g, ' '));

export const isNamedFor = (stem: string[], words: Word[]): boolean =>
  piecesIn(words.filter(isContent)).some((piece) => isAmong(piece, stem));

/** Makes the test of whether a file may be a thing. It looks through the text once for a month, however many files. */
export function fitsIn(sentences: Sentence[], promises: FilePromise[]): (file: KnownFile, thing: Thing) => boolean {
  const promised = new Set(promises.flatMap(({ sentence }) => piecesIn(sentence.words)));
  const said: Record<string, boolean> = {};
  const isSaid = (month: string): boolean =>
    (said[month] ??= sentences.some(({ words }) => isAmong(month, piecesIn(words))));
  return (file, thing) =>
    file.role === 'drive-chip'
      ? isOfferedAs(file, thing, sentences)
      : isOfKind(file, thing) && !isSibling(file, thing, promised) && !isOfOtherMonth(file, thing, isSaid);
}

/** "Agenda.pdf" is not "the lease". "Scan 7.pdf" may be, and so may a name in another language. */
export function isNamedOtherwise(name: string, { head, tail }: Thing): boolean {
  const [promised] = tellingNouns(head);
  if (!promised || isNamedFor(stemOf(name), [...head, ...tail])) return false;
  return wordsOfName(name).some(({ cue, language }) => cue === 'document' && language === promised.language);
}

/** A Drive chip is a link: it stands for what it is called, and not for a promise when the text offers it apart. */
function isOfferedAs({ name, stem }: KnownFile, thing: Thing, sentences: Sentence[]): boolean {
  if (isNamedFor(stem, [...thing.head, ...thing.tail]) || !isTelling(thing.head)) return true;
  const isPointer = withCue('here below elsewhere');
  const offersChip = ({ words }: Sentence): boolean => words.some(isPointer) && isNamedFor(stem, words.filter(isNoun));
  return !isNamedOtherwise(name, thing) && !sentences.some(offersChip);
}

/** A photo may show a lease, but it is no spreadsheet. A calendar or a contact card is no document but its own kind. */
function isOfKind(file: KnownFile, { head }: Thing): boolean {
  const nouns = head.filter(isNoun);
  // Under the name that calendars give it, an invitation is not even what an unknown word may mean.
  const others = file.name === 'invite.ics' ? head.filter(isUnknown) : [];
  if (file.type === 'calendar' || file.type === 'contact')
    return isCalled(file, head) || [...tellingNouns(nouns), ...others].every(isName);
  const isOfficeFile = nouns.some(({ text }) => /^pdf/i.test(text)) || mention(nouns, 'officeFile');
  return file.type !== 'picture' || !isOfficeFile || nouns.some(withCue('picture'));
}

const isCalled = ({ type }: KnownFile, words: Word[]): boolean =>
  words.some(({ text }) => /v-?card|vcf|^ic(?:s|al)/i.test(text)) ||
  mention(words, type === 'calendar' ? 'calendar' : 'contactCard');

/** "Invoice-1041.pdf" lay next to "invoice 1042" in the folder, and "Q2 report.pdf" next to "the report for Q3". */
function isSibling({ name }: KnownFile, { head, tail }: Thing, promised: Set<string>): boolean {
  const isInHead = piecesIn(head).some(hasDigit);
  if (!isInHead && !isLabel(tail)) return false;
  const words = isInHead ? head : tail;
  // A browser numbers a second download: "invoice (1).pdf".
  const stem = stemOf(name.replace(/\(\d\)/, ''));
  // After its noun, a number counts nothing: "chapter 5".
  const pieces = piecesIn(words.filter(({ count }, at) => !count || isNoun(words[at - 1]) || isUnknown(words[at - 1])));
  const [wanted, own] = [soleLabel(pieces, stem), soleLabel(stem, pieces)];
  // In "v4 of the plan", the tail says what it is.
  const kind = head.length === 1 || mention(head, 'anyFile') ? [...head, ...tail] : head;
  if (!wanted || !own || !isNamedFor(stem.filter(isWord), kind)) return false;
  // "For rooms 7, 8 and 9" has more numbers than were read. "Invoice 1042, in place of 1041" has not.
  if (promised.has(own.number) && (!isInHead || head.some(isAnd))) return false;
  return isOneSeries(wanted, own, head, isInHead);
}

/** A number after the thing may be that of something else, so there the file's name must bear it out. */
function isOneSeries({ word, number }: Label, own: Label, head: Word[], isInHead: boolean): boolean {
  // "Revision 3" is "rev3", but "the invoice for order 1042" is no invoice 1042, nor "the patch for v15" its version.
  const isAlike = isAmong(own.word, [word]) || isShortFor(own.word, word) || isShortFor(word, own.word);
  const isSameWord = isAlike && (isInHead || own.word !== 'v');
  if (number.length < 3) return isSameWord && own.number.length < 3;
  // In "invoice 2026" it only looks like a year.
  const isYear = /^20\d\d$/.test(number) && !piecesIn(head.filter(isNoun)).includes(word);
  if (!isYear) return (isInHead || isSameWord) && own.number.length === number.length && own.number[0] === number[0];
  // "The March 2026 invoice" may have any number, and a file "for 2026" the date on which it was written.
  const yearsBefore = Number(number) - Number(own.number);
  const isItsYear = isInHead || isSameWord || (yearsBefore > 0 && piecesIn(head).includes(own.word));
  return isItsYear && Math.abs(yearsBefore) <= YEARS_APART;
}

/** Two letters, the first and then the second or the last: "wk", "ch", "pt". */
const isShortFor = (short: string, word: string): boolean =>
  short.length === 2 && short[0] === word[0] && [word[1], word[word.length - 1]].includes(short[1]);

/** "For week 12" says which one it is. "For the Q4 meeting" and "with the changes from v2" number something else. */
const isLabel = (tail: Word[]): boolean => tail.filter(isPreposition).length === 1 && hasDigit(lastOf(tail).text);

interface Label {
  word: string;
  number: string;
}

/** The one number that the others lack, with the word before it. The year in "2027-014" and "2027-013" is in both. */
function soleLabel(pieces: string[], others: string[]): Label | undefined {
  const unshared = pieces.filter((piece) => isWord(piece) || !others.includes(piece));
  if (unshared.filter(hasDigit).length !== 1) return undefined;
  const at = unshared.findIndex(hasDigit);
  // Any other initial may stand for many words: "p1" for a page, a part or a phase.
  return { word: (unshared[at - 1] ?? '').replace(/^vers.*/, 'v'), number: unshared[at] };
}

/** "Invoice-february.pdf" is not "the March invoice". With a day, a month only says when a thing was written. */
function isOfOtherMonth({ stem }: KnownFile, thing: Thing, isSaid: (month: string) => boolean): boolean {
  const months = piecesOf([...phrasesIn('months', thing.head[0]?.language ?? 'en')].join());
  const at = stem.findIndex((piece) => piece[2] && months.some((month) => month.startsWith(piece)));
  if (at < 0 || !isForMonth(thing, months) || !isNamedFor(stem, thing.head)) return false;
  const said = piecesIn([...thing.head, ...thing.tail]);
  // More after it may be a surname or a span: "Invoice Jan Novak.pdf", "Jan-Mar.pdf".
  const endsName = stem.slice(at + 1).every((piece) => hasDigit(piece) || said.includes(piece));
  const isDated = [...said, ...stem].some((piece) => /^\d\d?$/.test(piece));
  // "For March and April" goes on outside the thing.
  return endsName && !isDated && !isSaid(stem[at]);
}

/** "The March invoice" and "the invoice for March". Not "April's invoice", "the June wedding quote" or "for May rent". */
function isForMonth({ head, tail }: Thing, months: string[]): boolean {
  const [before, after] = [head, tail].map((words) => words.filter((word) => !isNumber(word)));
  const beside = [before[before.length - 2], after.length === 2 && withCue('for of')(after[0]) ? after[1] : undefined];
  return beside.some((word) => word && months.includes(piecesOf(word.text)[0]));
}

const YEARS_APART = 2;
const hasDigit = (piece: string): boolean => /\d/.test(piece);
const isWord = (piece: string): boolean => !hasDigit(piece);

/** A part that mail clients also add by themselves counts when it is the very thing promised. */
export function isPromisedPart(file: MessageFile, { things, sentence }: FilePromise): boolean {
  if (file.name !== '' && sentence.text.includes(file.name)) return true;
  if (file.role === 'key') return /pgp|gpg|gnupg/i.test(sentence.text) || mention(sentence.words, 'publicKey');
  return things.some(({ head, tail }) => {
    if (file.role === 'invitation') return isNamedFor(stemOf(file.name), head);
    // "Kim's details" may be Kim.vcf, and "my number" any card, but "the address list" is none.
    const words = tellingNouns(head).some(withCue('document picture')) ? [] : [...head, ...tail];
    return file.role === 'contact-card' && (isCalled(known(file), words) || isNamedFor(stemOf(file.name), words));
  });
}

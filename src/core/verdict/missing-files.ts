// Compares the things that were promised with the files that are there.
import { fileTypeOf, type FileType } from '../languages/file-types';
import type { Message, MessageFile } from '../reading/message';
import type { FilePromise } from './promises';
import { countOf, hasNoun, isContent, isDeterminer, isPlural, nounOf, numbersOf } from './things';
import { tellingNouns, type Thing } from './things';
import { isAmong, isAttaching, isName, isNoun, isNumber, mention, phraseAt, piecesIn, piecesOf } from './words';
import { isPronoun, withCounts, withCue, wordsIn, type Sentence, type Word } from './words';

/** Where the text says "a few", `promised` is the least that it can mean. */
type TooFew = { kind: 'too-few-files'; promised: number; isVague: boolean; sentence: string };

export type Shortfall =
  | TooFew
  | { kind: 'named-file-absent'; names: string[] }
  /** The files are something else than what this sentence promises, or came with the forwarded message. */
  | { kind: 'other-files' | 'forwarded-file'; sentence: string };

/** A file, with what its name tells. */
interface KnownFile extends MessageFile {
  type: FileType | undefined;
  /** The pieces of its name, without the extension. */
  stem: string[];
}

function known(file: MessageFile): KnownFile {
  return { ...file, type: file.role === 'pasted-image' ? 'picture' : fileTypeOf(file.name), stem: stemOf(file.name) };
}

const stemOf = (name: string): string[] => piecesOf(fileTypeOf(name) ? name.slice(0, name.lastIndexOf('.')) : name);
const wordsOfName = (name: string): Word[] => wordsIn(name.replace(/\.\w+$|_/g, ' '));
const nounsOf = ({ head }: Thing): Word[] => head.filter(isNoun);
const isVague = ({ head }: Thing): boolean => head.some((word) => word.isVague);
const isSource = (word: Word): boolean => isName(word) && !fileTypeOf(word.text);
const isNamedFor = (stem: string[], words: Word[]): boolean =>
  piecesIn(words.filter(isContent)).some((piece) => isAmong(piece, stem));

/** Outlook wraps any files in it. */
const isWrapper = ({ name }: MessageFile): boolean => /^winmail\.dat$/i.test(name);

/** `all` are the author's sentences, promising or not. */
export function findShortfall(
  promises: FilePromise[],
  parts: MessageFile[],
  all: Sentence[],
  message: Message,
): Shortfall | undefined {
  if (promises.length === 0 || parts.some(isWrapper)) return undefined;
  const files = parts.map(known);
  const areInherited = files.every(({ role }) => role === 'inherited');
  const added = areInherited && promises.find((promise) => addsTo(files, promise, message));
  if (added) return { kind: 'forwarded-file', sentence: added.sentence.text };
  const mayBe = (file: KnownFile, thing: Thing): boolean =>
    file.role === 'drive-chip' ? isOfferedAs(file, thing, all) : isOfKind(file, thing) && !isSibling(file, thing);
  const unmet = promises.find(({ things }) => things.some((thing) => !files.some((file) => mayBe(file, thing))));
  const things = promises.flatMap((promise) => promise.things);
  if (!unmet && files.some((file) => mayHoldOthers(file, things))) return undefined;
  const names = absentNames(things, files);
  if (names.length > 0) return { kind: 'named-file-absent', names };
  // A file that can be none of the things does not make up their number.
  const fitting = files.filter((file) => things.some((thing) => mayBe(file, thing)));
  const few = tooFew(promises, fitting);
  if (few && !areInOneFile(promises, files, all))
    return few.promised > files.length ? few : { kind: 'other-files', sentence: few.sentence };
  return unmet && { kind: 'other-files', sentence: unmet.sentence.text };
}

/** An archive holds any files under other names, a patch any source files, and a Drive chip may be a folder. */
function mayHoldOthers({ type, role, name }: KnownFile, things: Thing[]): boolean {
  if (/\.(?:patch|diff)$/i.test(name)) return things.every(({ head }) => head.some(isSource));
  if (role === 'drive-chip' && !type) return !tellingNouns(wordsOfName(name)).some((noun) => !isPlural(noun));
  return type === 'archive' || type === 'message';
}

/** "Agenda.pdf" is not "the lease". "Scan 7.pdf" may be, and so may a name in another language. */
export function isNamedOtherwise(name: string, { head, tail }: Thing): boolean {
  const [promised] = tellingNouns(head);
  if (!promised || isNamedFor(stemOf(name), [...head, ...tail])) return false;
  return wordsOfName(name).some(({ cue, language }) => cue === 'document' && language === promised.language);
}

/** Any file of a forward may be its author's. But "also" and "mine" need one besides those that came along. */
function addsTo(
  files: KnownFile[],
  { things: [thing], isAddition, sentence }: FilePromise,
  { author = '', writing }: Message,
): boolean {
  const { head } = thing;
  const isOwn = head.some(withCue('my')) && sentence.words.some(isAttaching);
  // "Also see the attached" points to what is there.
  const isFurther = isAddition && head.length > 0 && !head.some(withCue('attached'));
  if (!isOwn && !isFurther) return false;
  // "My ticket" may be the very file that is forwarded, but not "mine", "my comments" or "also my ticket".
  const isSecond = isOwn && (isAddition || !hasNoun(thing));
  const areAlone = files.length === 1 || files.every((file) => file.isSurelyInherited);
  if (!isSecond) {
    const topic = piecesOf(writing.topic);
    const isOther = ({ name, stem }: KnownFile): boolean =>
      isNamedOtherwise(name, thing) ||
      (areAlone && !isNamedFor(stem, head) && (isFurther || stem.some((piece) => isAmong(piece, topic))));
    return !isNamedFor(topic, nounsOf(thing)) && files.every(isOther);
  }
  if (areAlone) return true;
  // The host cannot tell, so a name must: it is the thing's or the author's, or another file's with something added.
  const marks = [...piecesIn(head), ...piecesOf(author)];
  const isMarked = ({ stem, name, type }: KnownFile): boolean =>
    (type === 'picture' && head.some(withCue('picture'))) ||
    marks.some((piece) => isAmong(piece, stem)) ||
    wordsOfName(name).some(withCue('my revised')) ||
    files.some((other) => other.stem.length < stem.length && other.stem.every((piece) => stem.includes(piece)));
  const marked = files.filter(isMarked).length;
  return marked === 0 || marked === files.length;
}

/** A Drive chip is a link: it stands for what it is called, and not for a promise when the text offers it apart. */
function isOfferedAs({ name, stem }: KnownFile, thing: Thing, sentences: Sentence[]): boolean {
  if (isNamedFor(stem, [...thing.head, ...thing.tail]) || tellingNouns(thing.head).length === 0) return true;
  const isPointer = withCue('here below elsewhere');
  const offersChip = ({ words }: Sentence): boolean => words.some(isPointer) && isNamedFor(stem, words.filter(isNoun));
  return !isNamedOtherwise(name, thing) && !sentences.some(offersChip);
}

/** A photo may show a lease, but it is no spreadsheet. A calendar or a contact card is no document but its own kind. */
function isOfKind(file: KnownFile, { head }: Thing): boolean {
  const nouns = head.filter(isNoun);
  // Under the name that calendars give it, an invitation is not even what an unknown word may mean.
  const others = file.name === 'invite.ics' ? head.filter(withCue('plain')) : [];
  if (file.type === 'calendar' || file.type === 'contact')
    return isCalled(file, head) || [...tellingNouns(nouns), ...others].every(isName);
  const isOfficeFile = nouns.some(({ text }) => /^pdf/i.test(text)) || mention(nouns, 'officeFile');
  return file.type !== 'picture' || !isOfficeFile || nouns.some(withCue('picture'));
}

const isCalled = ({ type }: KnownFile, words: Word[]): boolean =>
  words.some(({ text }) => /v-?card|vcf|^ic(?:s|al)/i.test(text)) ||
  mention(words, type === 'calendar' ? 'calendar' : 'contactCard');

/** "Invoice-1041.pdf" lay next to "invoice 1042" in the folder, and "Q2 report.pdf" next to "the Q3 report". */
function isSibling({ stem }: KnownFile, { head }: Thing): boolean {
  // A short number goes with the word before it.
  const numbersIn = (pieces: string[]): string[] =>
    pieces.flatMap((piece, at) => (/\d/.test(piece) ? (piece.length > 2 ? '' : (pieces[at - 1] ?? '')) + piece : []));
  const [[wanted, ...more], [own, ...others]] = [piecesIn(head.filter(({ count }) => !count)), stem].map(numbersIn);
  if (!wanted || !own || more.length + others.length > 0 || head.some(isName)) return false;
  return (
    own !== wanted && own.length === wanted.length && own[0] === wanted[0] && isNamedFor(stem, head.filter(isNoun))
  );
}

function absentNames(things: Thing[], files: KnownFile[]): string[] {
  const names = [...new Set(things.flatMap(namesIn))];
  const exact = (name: string): string => piecesOf(name).join();
  const written = new Set(names.map(exact));
  const present = new Set(files.map(({ name }) => exact(name)));
  // A file whose own name is written answers to no other.
  const free = files.filter(({ name }) => !written.has(exact(name)));
  return names.filter((name) => !present.has(exact(name)) && !free.some(answersTo(name)));
}

/** A name may have spaces, and the word before it may be all that tells it from another: "Q3 Budget.xlsx", "Rev B.pdf". */
function namesIn({ head }: Thing): string[] {
  return head.flatMap((word, at) => {
    const before = head[at - 1]?.text ?? '';
    const goesBack = /\d/.test(before) || (/^[A-Z]\S* \w\./.test(`${before} ${word.text}`) && isContent(head[at - 1]));
    return !isName(word) ? [] : goesBack ? `${before} ${word.text}` : word.text;
  });
}

/** People shorten names ("report.pdf" for "Q3 Report_final.pdf"), and a pasted image loses its name. */
function answersTo(name: string): (file: KnownFile) => boolean {
  const [type, stem] = [fileTypeOf(name), stemOf(name)];
  const isPart = (part: string[], whole: string[]): boolean => part.every((piece) => isAmong(piece, whole));
  // A source file is sent as a PDF too, or renamed as text to get past a filter.
  if (!type) return (file) => isPart(file.type ? stem.slice(0, -1) : stem, file.stem);
  return (file) =>
    (file.type ?? type) === type &&
    (file.role === 'pasted-image' || isPart(stem, file.stem) || isPart(file.stem, stem));
}

/** A later sentence mostly speaks of the same files again, unless it says "also" or the files' names tell them apart. */
function tooFew(promises: FilePromise[], files: KnownFile[]): TooFew | undefined {
  const hasOwnFile = (thing: Thing): boolean => files.some((file) => isNamedFor(file.stem, nounsOf(thing)));
  const isApart = (thing: Thing): boolean =>
    tellingNouns(thing.head).length > 0 && !thing.head.some(withCue('attached'));
  let all: Thing[] = [];
  for (const { sentence, things, isAddition } of promises) {
    const spoken = piecesIn(all.flatMap(nounsOf));
    const fresh = things.filter(
      ({ head }) =>
        (head.some(isNoun) || (isAddition && isDeterminer(head[0]) && head.some(withCue('plain')))) &&
        !isNamedFor(spoken, head.filter(isNoun)),
    );
    const both = [...all, ...fresh];
    const isFurther = spoken.length > 0 && (isAddition || (both.every(isApart) && both.some(hasOwnFile)));
    // "I have also included a test" speaks of what a file holds.
    all = isFurther && !sentence.words.some(withCue('included')) ? both : things;
    const promised = filesNeeded(all, files);
    if (promised > files.length)
      return { kind: 'too-few-files', promised, isVague: all.some(isVague), sentence: sentence.text };
  }
  return undefined;
}

function filesNeeded(things: Thing[], files: KnownFile[]): number {
  const isOne = ({ head, tail }: Thing): boolean =>
    tail.length === 0 && !head.some((word) => word.count || isNumber(word));
  if (things.length === 1 && isOne(things[0])) return 1;
  const documents = files.filter(({ type }) => type !== 'picture');
  const nouns = things.flatMap(nounsOf);
  // One document holds any number of pictures, and one scan "various documents".
  if (things.length === 1 && isVague(things[0]) && documents.some(({ name }) => /scan/i.test(name))) return 1;
  if (documents.length > 0 && nouns.length > 0 && nouns.every(withCue('picture'))) return 1;
  // "Two ideas" may share a page. Unknown words are files of their own where a file goes by one: "both payslips".
  const isKnown = ({ head }: Thing): boolean =>
    head.every(({ count }) => count) ||
    mention(head, 'counters') ||
    files.some(({ stem }) => isNamedFor(stem, head.slice(-1)));
  if (nouns.length === 0 && !things.some(isKnown)) return 1;
  const isSpelled = (pieces: string[]): boolean =>
    pieces.length > 0 && documents.some(({ stem }) => pieces.every((piece) => stem.includes(piece)));
  let count = 0;
  for (const thing of things) {
    // "Invoices.pdf" holds any number of invoices, and "1041-1042.pdf" those two.
    const isHeld = [[nounOf(thing.head)].filter(isPlural), numbersOf(thing.head)].map(piecesIn).some(isSpelled);
    // "May.pdf" shows that "the bills for May and June" come apart.
    const { members = [] } = thing;
    const absent = members.filter((member) => !files.some(({ stem }) => isNamedFor(stem, [member]))).length;
    const named = files.filter(({ stem }) => isNamedFor(stem, members)).length;
    count += Math.max(isHeld ? 1 : countOf(thing, things.length === 1), named && named + absent);
  }
  if (count <= files.length) return count;
  // "CV and cover letter.pdf" is both. What tells "the May and June bills" apart is not their noun.
  const kinds = things.flatMap(({ head }, at) =>
    at > 0 && !hasNoun(things[at - 1]) && !isDeterminer(head[0]) ? head.slice(0, 1) : head.slice(-1),
  );
  const different = [...new Map(kinds.filter((word) => !isName(word)).map((word) => [word.text, word])).values()];
  // A piece that spells one of them is no shortening of another.
  const isFor = (word: Word, piece: string): boolean =>
    piecesIn(different).includes(piece) ? piecesIn([word]).includes(piece) : isNamedFor([piece], [word]);
  const held = files.map(({ stem }) => different.filter((word) => stem.some((piece) => isFor(word, piece))).length);
  return count + 1 - Math.max(1, ...held);
}

/** The text says so ("They are in one PDF"), or the name of a document that is none of the things ("Board pack.pdf"). */
function areInOneFile(promises: FilePromise[], files: KnownFile[], all: Sentence[]): boolean {
  const promising = new Set(promises.map(({ sentence }) => sentence));
  // The next sentence speaks of the same things only if it opens with "they" or "both".
  const isAboutThem = ({ words }: Sentence, at: number): unknown =>
    promising.has(all[at]) || (promising.has(all[at - 1]) && (isPronoun(words[0]) || withCounts(words)[0]?.count));
  const saysSo = (sentence: Sentence): boolean =>
    sentence.words.some((_, at, words) => {
      const end = at + phraseAt(words, at, 'merged');
      // "In one week" and "a single room" merge nothing. A lone character is no word, but an ending.
      const isOfOther = !promising.has(sentence) || (isContent(words[end]) && words[end].text.length > 1);
      return end > at && (!isOfOther || words.slice(end - 1, end + 3).some(withCue('file extension')));
    });
  const nouns = tellingNouns(promises.flatMap(({ things }) => things.flatMap(nounsOf)));
  const languages = [promises[0].sentence.words[0].language, 'en'];
  const meansBundle = (word: Word): boolean =>
    languages.some((language) => mention([{ ...word, language }], 'bundles'));
  const isBundle = ({ type, name, stem }: KnownFile): boolean => {
    if ((type !== 'pdf' && type !== 'text') || isNamedFor(stem, nouns)) return false;
    const words = wordsOfName(name);
    // "Application form.pdf" is one thing.
    return words.some(meansBundle) && tellingNouns(words).every(meansBundle);
  };
  return files.some(isBundle) || all.filter(isAboutThem).some(saysSo);
}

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

// One file may hold several of the promised things.
import { fileTypeOf } from '../../languages/file-types';
import type { FilePromise } from '../promises/promises';
import { isContent, isDeterminer, isPlural, tellingNouns, type Thing } from '../things';
import { isName, isPronoun, isUnknown, mention, phraseAt, withCounts, withCue } from '../words';
import type { Sentence, Word } from '../words';
import { isDocument, isNamedFor, wordsOfName, type KnownFile } from './known-files';

const isSource = (word: Word): boolean => isName(word) && !fileTypeOf(word.text);

/** An archive holds any files under other names, a patch any source files, and a Drive chip may be a folder. */
export function mayHoldOthers({ type, role, name }: KnownFile, things: Thing[]): boolean {
  if (/\.(?:patch|diff)$/i.test(name)) return things.every(({ head }) => head.some(isSource));
  if (role === 'drive-chip' && !type) return !tellingNouns(wordsOfName(name)).some((noun) => !isPlural(noun));
  return type === 'archive' || type === 'message';
}

/** The text says so ("They are in one PDF"), or a document's name does ("Board pack.pdf"). */
export function areInOneFile(promises: FilePromise[], files: KnownFile[], sentences: Sentence[]): boolean {
  // Beside another document, it shows that the things come apart.
  const [document, ...others] = files.filter(isDocument);
  return (document && others.length === 0 && isBundle(document, promises)) || saysOneFile(promises, sentences);
}

function isBundle({ type, name, stem }: KnownFile, promises: FilePromise[]): boolean {
  // "Lease pack.pdf" is one of the things, and "Documents 2.pdf" one of a series.
  const heads = promises.flatMap(({ things }) => things.flatMap(({ head }) => head));
  const isOneOfThem = isNamedFor(stem, [...tellingNouns(heads), ...heads.filter(isUnknown)]);
  const numbers = stem.filter((piece) => /\d/.test(piece));
  const isNumbered = numbers.length === 1 && numbers[0].length < 'yyyy'.length;
  if ((type !== 'pdf' && type !== 'text') || isOneOfThem || isNumbered) return false;
  const languages = [promises[0].sentence.words[0].language, 'en'];
  const meansBundle = (word: Word): boolean =>
    languages.some((language) => mention([{ ...word, language }], 'bundles'));
  const words = wordsOfName(name);
  // "Passport papers.pdf" is one thing.
  return words.some(meansBundle) && tellingNouns(words).every(meansBundle);
}

function saysOneFile(promises: FilePromise[], sentences: Sentence[]): boolean {
  const promising = new Set(promises.map(({ sentence }) => sentence));
  return sentences.some((sentence, at) => {
    const { words } = sentence;
    if (promising.has(sentence)) return speaksOfMerging(words, true);
    // The next sentence speaks of the same things only if it opens with "they" or "both".
    const goesOn = promising.has(sentences[at - 1]) && (isPronoun(words[0]) || withCounts(words)[0]?.count);
    return goesOn && speaksOfMerging(words, false);
  });
}

/** Only in the promise itself may the file go unnamed: "I attach both as one". */
function speaksOfMerging(words: Word[], isPromise: boolean): boolean {
  return words.some((_, at) => {
    const end = at + phraseAt(words, at, 'merged');
    if (end === at || saysApiece(words, end) || saysApiece(words, end + 1)) return false;
    // "In one week" and "a single room" merge nothing. A lone character is no word, but an ending.
    const isOfOther = isContent(words[end]) && words[end].text.length > 1;
    return (isPromise && !isOfOther) || words.slice(end - 1, end + 3).some(withCue('file extension'));
  });
}

/** "One PDF per firm", but not "per your request". */
function saysApiece(words: Word[], at: number): boolean {
  return phraseAt(words, at, 'apiece') > 0 && !isDeterminer(words[at + 1]);
}

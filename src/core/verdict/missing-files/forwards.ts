// Tells whether the author of a forward promises a file besides those that came along, and has not added it.
import type { Message } from '../../reading/message';
import type { FilePromise } from '../promises/promises';
import { hasNoun, nounsOf, type Thing } from '../things';
import { isAmong, isAttaching, mention, piecesIn, piecesOf, withCue } from '../words';
import { isNamedFor, isNamedOtherwise, wordsOfName, type KnownFile } from './known-files';

/** Most hosts cannot tell which of a forward's files came along, so the words and the files' names must. */
export function addsToForward(promise: FilePromise, files: KnownFile[], { author = '', writing }: Message): boolean {
  if (files.some(({ role }) => role !== 'inherited')) return false;
  const { things, isAddition, sentence } = promise;
  const [thing] = things;
  const isPlain = sentence.words.some(isAttaching) || mention(sentence.words, 'apart');
  const isOwn = isPlain && thing.head.some(withCue('my'));
  // "Mine" and "also my ticket" cannot be what is forwarded.
  if (isOwn && (isAddition || !hasNoun(thing))) return allCameAlong(files) || !isOneAdded(files, thing, author);

  // "My ticket" and "also the ticket" can be. "Also see the attached" only points to what is there.
  const isFurther =
    isAddition && (isPlain ? thing.head.length > 0 : hasNoun(thing)) && !thing.head.some(withCue('attached'));
  const topic = piecesOf(writing.topic);
  if (!(isOwn || isFurther) || isNamedFor(topic, nounsOf(thing))) return false;
  const isForwarded = ({ stem }: KnownFile): boolean =>
    allCameAlong(files) && !isNamedFor(stem, thing.head) && (isFurther || stem.some((piece) => isAmong(piece, topic)));
  return files.every((file) => isNamedOtherwise(file.name, thing) || isForwarded(file));
}

const allCameAlong = (files: KnownFile[]): boolean =>
  files.length === 1 || files.every((file) => file.isSurelyInherited);

/** A name sets a file apart from the others: it is the thing's or the author's, or another file's with something added. */
function isOneAdded(files: KnownFile[], { head }: Thing, author: string): boolean {
  const marks: ((file: KnownFile) => boolean)[] = [
    ...[piecesIn(head), piecesOf(author)].map(
      (pieces) =>
        ({ stem }: KnownFile) =>
          pieces.some((piece) => isAmong(piece, stem)),
    ),
    ({ type }) => type === 'picture' && head.some(withCue('picture')),
    ({ name }) => wordsOfName(name).some(withCue('my revised')),
    ({ stem }) =>
      files.some((other) => other.stem.length < stem.length && other.stem.every((piece) => stem.includes(piece))),
  ];
  return marks.some((isMarked) => files.some(isMarked) && !files.every(isMarked));
}

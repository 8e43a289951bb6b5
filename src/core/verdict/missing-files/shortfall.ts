// Compares the things that were promised with the files that are there.
import type { Message, MessageFile } from '../../reading/message';
import type { FilePromise } from '../promises/promises';
import type { Sentence } from '../words';
import { areInOneFile, mayHoldOthers } from './bundles';
import { tooFew, type TooFew } from './counts';
import { addsToForward } from './forwards';
import { fitsIn, known } from './known-files';
import { absentNames } from './names';

export type Shortfall =
  | TooFew
  | { kind: 'named-file-absent'; names: string[] }
  /** The files are something else than what this sentence promises, or came with the forwarded message. */
  | { kind: 'other-files' | 'forwarded-file'; sentence: string };

/** Outlook wraps any files in it. */
const isWrapper = ({ name }: MessageFile): boolean => /^winmail\.dat$/i.test(name);

/** `sentences` are the author's, promising or not. */
export function findShortfall(
  promises: FilePromise[],
  parts: MessageFile[],
  sentences: Sentence[],
  message: Message,
): Shortfall | undefined {
  if (promises.length === 0 || parts.some(isWrapper)) return undefined;
  const files = parts.map(known);
  const things = promises.flatMap((promise) => promise.things);

  const added = promises.find((promise) => addsToForward(promise, files, message));
  if (added) return { kind: 'forwarded-file', sentence: added.sentence.text };

  const fits = fitsIn(sentences, promises);
  const unmet = promises.find((promise) => promise.things.some((thing) => !files.some((file) => fits(file, thing))));
  if (!unmet && files.some((file) => mayHoldOthers(file, things))) return undefined;

  const names = absentNames(things, files);
  if (names.length > 0) return { kind: 'named-file-absent', names };

  // A file that can be none of the things does not make up their number.
  const fitting = files.filter((file) => things.some((thing) => fits(file, thing)));
  const few = tooFew(promises, fitting);
  if (few && !areInOneFile(promises, files, sentences))
    return few.promised > files.length ? few : { kind: 'other-files', sentence: few.sentence };

  return unmet && { kind: 'other-files', sentence: unmet.sentence.text };
}

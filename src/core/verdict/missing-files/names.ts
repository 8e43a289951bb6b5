// Finds the files that the text hands over by name, and that are not there.
import { fileTypeOf } from '../../languages/file-types';
import { isContent, type Thing } from '../things';
import { isAmong, isAnd, isName, piecesOf } from '../words';
import { stemOf, type KnownFile } from './known-files';

export function absentNames(things: Thing[], files: KnownFile[]): string[] {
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
  // Brackets after a name only remark on it: "plan.pdf (replaces old.pdf)".
  const remark = head.findIndex(({ text }, at) => text === '(' && isName(head[at - 1]) && !isAnd(head[at + 1]));
  return head.slice(0, remark < 0 ? undefined : remark).flatMap((word, at) => {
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

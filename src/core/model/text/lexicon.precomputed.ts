// Packs every language's cue words into the lexicon. The weights rest on cues, so changing words needs no retraining.
import { hashOf, joinHashes } from '../../hash';
import { LANGUAGES } from '../../languages/all';
import { Cue, FAR_REACHING, type CueName } from '../../languages/cues';
import { FILE_TYPES } from '../../languages/file-types';
import type { Language } from '../../languages/language';
import { foldLetters, withoutAccents } from '../../languages/letters';
import { phrasesOf } from '../../languages/notation';
import type { Layout } from '../../packed-rows';
import { columnMax, TermTable } from '../term-table';
import { BRACKET, COLON, COMMA, QUESTION_MARK, SYMBOL } from './characters';
import { EVERY_LANGUAGE, extensionHash, NO_ENTRY, packEntry } from './lexicon';
import { wordsOf } from './words';

const KEYBOARD = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const OF_EVERY_LANGUAGE: [number, Cue][] = [
  [QUESTION_MARK, Cue.question],
  [COLON, Cue.colon],
  [COMMA, Cue.comma],
  [BRACKET, Cue.bracket],
  [SYMBOL, Cue.symbol],
  [hashOf('0'), Cue.number],
  ...[...FILE_TYPES.keys()].map((extension): [number, Cue] => [
    extensionHash(wordsOf(extension)[0].hash),
    Cue.extension,
  ]),
];

/** A letter dropped, doubled, swapped with the next or replaced by its neighbour; and "tch" or "sh" for "ch". */
function typos(word: string): string[] {
  const found = [word.replace('ch', 'tch'), word.replace('ch', 'sh'), word.replace('ttach', 'tatch')];
  for (let at = 1; at < word.length; at++) {
    const [head, letter, tail] = [word.slice(0, at), word[at], word.slice(at + 1)];
    const row = KEYBOARD.find((keys) => keys.includes(letter)) ?? '';
    const neighbours = [row[row.indexOf(letter) - 1], row[row.indexOf(letter) + 1]].filter(Boolean);
    found.push(...['', letter + letter, ...neighbours].map((typed) => head + typed + tail));
    found.push(head + tail.slice(0, 1) + letter + tail.slice(1));
  }
  return found;
}

/** Greek in capitals, Arabic without hamza, and Persian from an Arabic keyboard. */
function withTwinLetters(word: string): string {
  return withoutAccents(word).replace(/[ςأإآیک]/g, foldLetters);
}

const beginnings = new Set<number>();

function hashOfPhrase(phrase: string): number {
  return wordsOf(phrase.normalize())
    .map((word) => word.hash)
    .reduce((beginning, word) => (beginnings.add(beginning), joinHashes(beginning, word)));
}

/** One language's cues by hash. What is listed comes before what people type in a hurry. */
function cuesByHash({ name: language, typedAs = {}, cues: cueWords }: Language): Map<number, Cue> {
  const listed = Object.entries(cueWords).flatMap(([name, list]) =>
    phrasesOf(list).map((word) => ({
      cue: Cue[name as CueName],
      word: word.replace('~', ''),
      hasTypos: word.endsWith('~'),
    })),
  );
  const cues = new Map<number, Cue>();
  const clashes: string[] = [];
  for (const { cue, word } of listed) {
    const hash = hashOfPhrase(word);
    if ((cues.get(hash) ?? cue) !== cue) clashes.push(`"${word}" (${Cue[cues.get(hash)!]}, ${Cue[cue]})`);
    else cues.set(hash, cue);
  }
  if (clashes.length > 0) throw new Error(`${language} lists words under two cues: ${clashes.join(', ')}`);
  const hurried = [
    ...listed.map(({ cue, word }) => ({ cue, spellings: word.length > 3 ? [withoutAccents(word)] : [] })),
    ...listed.map(({ cue, word }) => ({
      cue,
      spellings: FAR_REACHING[cue] && word.length > 3 ? [withTwinLetters(word)] : [],
    })),
    ...listed.map(({ cue, word }) => ({ cue, spellings: [word.replace(/./g, (letter) => typedAs[letter] ?? letter)] })),
    ...listed.map(({ cue, word, hasTypos }) => ({ cue, spellings: hasTypos ? typos(word) : [] })),
  ];
  for (const { cue, spellings } of hurried) {
    for (const hash of spellings.map(hashOfPhrase)) if (!cues.has(hash)) cues.set(hash, cue);
  }
  return cues;
}

function packLexicon(): { layout: Layout; table: string; entries: string } {
  const sensesByHash = new Map(OF_EVERY_LANGUAGE.map(([hash, cue]) => [hash, [{ language: EVERY_LANGUAGE, cue }]]));
  LANGUAGES.forEach((language, index) => {
    for (const [hash, cue] of cuesByHash(language)) {
      sensesByHash.set(hash, [...(sensesByHash.get(hash) ?? []), { language: index + 1, cue }]);
    }
  });
  const hashes = [...new Set([...beginnings, ...sensesByHash.keys()])];
  const entryOf = (hash: number): string =>
    packEntry({ beginsPhrase: beginnings.has(hash), senses: sensesByHash.get(hash) ?? [] });
  const numbers = new Map(
    [...new Set([packEntry(NO_ENTRY), ...hashes.map(entryOf)])].map((entry, number) => [entry, number]),
  );
  const layout = { columns: [numbers.size > columnMax(2) ? 3 : 2], prefixWidth: 2 };
  const table = new TermTable(layout);
  for (const hash of hashes) table.set(table.insert(hash), 0, numbers.get(entryOf(hash))!);
  return { layout, table: table.pack(), entries: [...numbers.keys()].join(' ') };
}

export const LEXICON = packLexicon();
/** By the number of each language. */
export const LANGUAGE_CODES = ['', ...LANGUAGES.map(({ code }) => code)];

import { joinHashes } from '../../hash';
import type { Cue } from '../../languages/cues';

/** What a word or phrase may mean. Words share these, so the lexicon holds only the number of each. */
export interface Entry {
  /** A longer phrase begins with it. */
  beginsPhrase: boolean;
  senses: { language: number; cue: Cue }[];
}

/** The language of marks and file extensions. Real ones are numbered from 1. */
export const EVERY_LANGUAGE = 0;

const FIRST_CHARACTER = 0x23;

/** A character for `beginsPhrase` and two for each sense, none of which is a space. */
export function packEntry({ beginsPhrase, senses }: Entry): string {
  const numbers = [Number(beginsPhrase), ...senses.flatMap(({ language, cue }) => [language, cue])];
  return String.fromCharCode(...numbers.map((number) => FIRST_CHARACTER + number));
}

export function unpackEntry(packed: string): Entry {
  const senses: Entry['senses'] = [];
  for (let at = 1; at < packed.length; at += 2) {
    const language = packed.charCodeAt(at) - FIRST_CHARACTER;
    senses.push({ language, cue: packed.charCodeAt(at + 1) - FIRST_CHARACTER });
  }
  return { beginsPhrase: packed.charCodeAt(0) > FIRST_CHARACTER, senses };
}

export const NO_ENTRY = unpackEntry('');

export const extensionHash = (word: number): number => joinHashes(-2, word);

import { HASH_START, hashEnd, hashStep } from '../../hash';

// Marks belong to their letters, but for the two that only choose an emoji's look.
const isWordCharacter = (character: string): boolean => /(?![\ufe0e\ufe0f])[\p{L}\p{M}-]/u.test(character);

const NOT_LOOKED_UP = 0;
const SEPARATOR = 1;
const HIGH_SURROGATE = 0xd800;

/** By UTF-16 code unit: its lower-case form, or SEPARATOR. Filled on demand, so loading the bundle costs nothing. */
const folded = new Uint16Array(0x10000);

function fold(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if ((code & 0xf800) === HIGH_SURROGATE) {
    const start = (code & 0xfc00) === HIGH_SURROGATE ? at : at - 1;
    const point = text.codePointAt(start) ?? 0;
    return point > 0xffff && isWordCharacter(String.fromCodePoint(point)) ? code : SEPARATOR;
  }
  // By way of upper case, so that both Greek sigmas meet; "ß" has no capital of one letter.
  const upper = text[at].toUpperCase();
  const lower = (upper.length === 1 ? upper : text[at]).toLowerCase();
  return (folded[code] = isWordCharacter(text[at]) ? lower.charCodeAt(0) : SEPARATOR);
}

/** Visits the paper's words, which are runs of letters and hyphens, whatever their case. */
export function forEachWord(text: string, visit: (hash: number, start: number, end: number) => void): void {
  let start = 0;
  let state = HASH_START;
  for (let at = 0; at < text.length; at++) {
    let code = folded[text.charCodeAt(at)];
    if (code === NOT_LOOKED_UP) code = fold(text, at);
    if (code !== SEPARATOR) {
      state = hashStep(state, code);
      continue;
    }
    if (at > start) visit(hashEnd(state), start, at);
    start = at + 1;
    state = HASH_START;
  }
  if (text.length > start) visit(hashEnd(state), start, text.length);
}

/** The hashes, each once, in the order in which they first occur. */
export function differentWords(texts: readonly string[]): number[] {
  const hashes = new Set<number>();
  for (const text of texts) forEachWord(text, (hash) => hashes.add(hash));
  return Array.from(hashes);
}

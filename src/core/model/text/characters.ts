export const SPACE = 1;
export const LINE_END = 2;
/** Soft hyphens, joiners and direction marks. */
export const INVISIBLE = 3;
export const FULL_STOP = 4;
export const EXCLAMATION_MARK = 5;
// These five are tokens, with their kind for a hash.
export const QUESTION_MARK = 6;
export const COLON = 7;
export const COMMA = 8;
export const SYMBOL = 9;
export const BRACKET = 10;
/** A character of a script that puts no spaces between words, or builds them from syllables. */
export const SIGN = 11;
/** Every kind above this one is a letter, and is the letter's own lower-case code. */
export const DIGIT = 0x30;

// prettier-ignore
const PUNCTUATION: Record<string, number | undefined> = {
  '\n': LINE_END,
  '.': FULL_STOP, '…': FULL_STOP, '।': FULL_STOP,
  '!': EXCLAMATION_MARK, '。': EXCLAMATION_MARK,
  '?': QUESTION_MARK, '؟': QUESTION_MARK,
  ':': COLON,
  ',': COMMA, ';': COMMA, '、': COMMA, '،': COMMA, '؛': COMMA,
  '=': SYMBOL, '{': SYMBOL, '}': SYMBOL, '<': SYMBOL, '>': SYMBOL, '|': SYMBOL, '\\': SYMBOL, '#': SYMBOL,
  '(': BRACKET, ')': BRACKET,
  _: 0x5f,
};

/** By UTF-16 code unit; zero until `learnKind` has seen it, so that loading the bundle costs nothing. */
export const characterKinds = new Uint16Array(0x10000);

export function learnKind(code: number): number {
  const written = String.fromCharCode(code);
  // Full-width Latin letters and punctuation read as their ASCII twins.
  return (characterKinds[code] = kindOf(code >= 0xff01 && code <= 0xff5e ? written.normalize('NFKC') : written));
}

export function isSignAt(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = text.charCodeAt(at);
  return (characterKinds[code] || learnKind(code)) === SIGN;
}

function kindOf(character: string): number {
  const lower = character.toLowerCase();
  if (lower !== character.toUpperCase()) return lower.charCodeAt(0);
  if (character >= '0' && character <= '9') return DIGIT;
  return PUNCTUATION[character] ?? (character < '\x80' ? SPACE : kindWithoutCase(character));
}

/** Patterns over all of Unicode take a while to compile, so the scripts that most mail is in never reach them. */
function kindWithoutCase(character: string): number {
  if (/[\u0e00-\u109f\u1780-\u17ff\u3005\u3041-\u30fa\u30fc-\u9fff\uac00-\ud7a3]/.test(character)) return SIGN;
  if (/[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]|\ufe0e|\ufe0f/.test(character)) return INVISIBLE;
  if (/[\u00a0-\u00bf\u2000-\u303f]/.test(character)) return SPACE;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /[\p{L}\p{M}]/u.test(character) ? character.charCodeAt(0) : SPACE;
}

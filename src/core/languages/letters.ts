// Accents, and the vowel signs, hamza and stretching stroke of Hebrew and Arabic.
const MARKS = /[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655]|\u0640/g;
// Letters that Unicode does not take apart, but which keyboards and capitals interchange.
const TWINS: Record<string, string> = { ł: 'l', đ: 'd', ı: 'i', ς: 'σ', ی: 'ي', ى: 'ي', ک: 'ك' };
// Each further pattern costs a cold card time to compile, and much mail gets no further than this one.
const BEYOND_ASCII = /[\u0080-\uffff]/;
const bareLetters: Record<string, string> = {};

/** One spelling for the ways in which people type a word: in lower case, without accents, and with one of each twin. */
export function foldLetters(text: string): string {
  const bare = text.normalize('NFD').replace(MARKS, '').toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => TWINS[letter] ?? letter);
}

/** Latin and Greek letters and the Russian ё, each as one letter without its accent. Other scripts keep their marks. */
export function withoutAccents(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  return text.replace(/[À-ɏΆ-ρσ-ώḀ-ỹЁё]/g, (letter) => (bareLetters[letter] ??= foldLetters(letter)));
}

/** In Unicode's composed form, as text within Latin-1 is already. */
export function composed(text: string): string {
  return BEYOND_ASCII.test(text) && /[\u0100-\uffff]/.test(text) ? text.normalize() : text;
}

/** It leaves a single space alone, which makes it several times as fast on a long text. */
export const onOneLine = (text: string): string => text.replace(/\s\s+|[^\S ]/g, ' ').trim();

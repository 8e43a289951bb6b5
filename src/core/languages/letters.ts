// Accents, and the vowel signs, hamza and stretching stroke of Hebrew and Arabic.
const MARKS = /[\u0300-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655]|\u0640/g;
// Letters that Unicode does not take apart, but which keyboards and capitals interchange.
const TWINS: Record<string, string> = { ł: 'l', đ: 'd', ı: 'i', ς: 'σ', ی: 'ي', ى: 'ي', ک: 'ك' };

/** One spelling for the ways in which people type a word: in lower case, without accents, and with one of each twin. */
export function foldLetters(text: string): string {
  const bare = text.normalize('NFD').replace(MARKS, '').toLowerCase();
  return bare.replace(/[^ -~]/g, (letter) => TWINS[letter] ?? letter);
}

/** In Unicode's composed form, as text within Latin-1 is already. */
export function composed(text: string): string {
  return /[\u0100-\uffff]/.test(text) ? text.normalize() : text;
}

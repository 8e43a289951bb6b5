// Finds the things that a sentence speaks of, such as "my signed lease for the flat", by the cues of its small words.
import { isAnd, isName, isNoun, isNumber, isUnknown, lastOf, mention, pluralEndings, withCue } from './words';
import type { Word } from './words';

export interface Thing {
  /** "My signed lease". */
  head: Word[];
  /** "For the flat". */
  tail: Word[];
  /** Its place among the sentence's words. */
  from: number;
  to: number;
}

export const isDeterminer = withCue('the a my your this they');
export const isPreposition = withCue('of for to in with');
export const isJoiner = withCue('and comma');
const isModifier = withCue('abbreviation revised made earlier day detail number message elsewhere below');
const mayDescribe = withCue('attached sent later agreed praise problem review received');
const mayBeVerb = withCue('attached sent');
export const isContent = (word: Word | undefined): boolean => isNoun(word) || isUnknown(word) || isModifier(word);
/** "Kim's" does for one. */
export const hasArticle = ({ head }: Thing): boolean =>
  isDeterminer(head[0]) || head.slice(1, -1).some(({ text }) => text === 's');
export const hasNoun = ({ head }: Thing): boolean => head.some(isNoun);
export const nounsOf = ({ head }: Thing): Word[] => head.filter(isNoun);

export function endOfHead(words: Word[], from: number): number {
  let at = from;
  while (isDeterminer(words[at])) at++;
  // "The attached lease" is one thing, but "attached the lease" and "the lease attached" go on outside it.
  // Further on in a list, the article is left out: "and reference letter".
  const isAdjective = (): boolean =>
    mayDescribe(words[at]) &&
    (at > from
      ? isContent(words[at + 1]) && !words.slice(from, at).some(isNoun)
      : isJoiner(words[at - 1]) && isContent(words[at - 2]) && !mayBeVerb(words[at]) && isNoun(words[at + 1]));
  // "My comments" are a thing, though the word alone asks for some.
  const isOwned = (): boolean => words[at - 1]?.cue === 'my' && words[at]?.cue === 'review';
  // "My last three statements".
  const isCount = (): boolean =>
    at > from && words[at]?.count !== undefined && withCue('earlier revised')(words[at - 1]);
  while (isContent(words[at]) || isAdjective() || isOwned() || isCount()) if (isName(words[at++])) break;
  // "Invoices 1041 and 1042".
  while ([words[at - 1], words[at + 1]].every(isNumber) && isJoiner(words[at]) && !isContent(words[at + 2])) at += 2;
  if (at === from || words[at]?.text !== '(') return at;
  const close = words.findIndex((word, index) => index > at && word.cue === 'bracket');
  return close < 0 ? at : close + 1;
}

/** In their order. What follows a preposition with no thing before it ("for your files") has an empty head. */
export function thingsIn(words: Word[]): Thing[] {
  const things: Thing[] = [];
  for (let from = 0; from < words.length;) {
    const end = endOfHead(words, from);
    let to = end;
    while (isPreposition(words[to])) {
      const next = endOfHead(words, to + 1);
      // "The sums in the attached file" hands over the file.
      if (words.slice(to, next).some(withCue('attached'))) break;
      to = next;
    }
    if (to > from) things.push({ head: words.slice(from, end), tail: words.slice(end, to), from, to });
    from = Math.max(to, from + 1);
  }
  return things;
}

/** The nouns that say what it is, which "file", "document" and "80 MB" do not. */
export function tellingNouns(words: Word[]): Word[] {
  return words.filter((word) => isNoun(word) && !/^\d+ ?mb$/i.test(word.text) && !mention([word], 'anyFile'));
}

export const isTelling = (words: Word[]): boolean => tellingNouns(words).length > 0;

export const isPlural = (word: Word | undefined): boolean =>
  !!word && pluralEndings(word.language).some(([, plural]) => word.text.toLowerCase().endsWith(plural));

/** The word that says what it is: its last noun or, where none is known, its last word. */
export const nounOf = (head: Word[]): Word => head.filter(isNoun).pop() ?? lastOf(head);

/** "Invoices" may each be a file, and "slides" are the parts of one. */
export const areMany = (noun: Word): boolean => isNoun(noun) && isPlural(noun) && !mention([noun], 'parts');

/** Those that tell apart "invoices 1041 and 1042". */
export function numbersOf(head: Word[]): Word[] {
  const noun = nounOf(head);
  return head.some(isAnd) && areMany(noun) ? head.slice(head.indexOf(noun)).filter(isNumber) : [];
}

/** How many there are: two for "both invoices" and "the CVs of both candidates", but one for "tickets for two". */
export function countOf({ head, tail }: Thing, isAlone: boolean): number {
  const isPerItem = areMany(nounOf(head)) && !head.some(({ count }) => count) && !isNumber(lastOf(tail));
  const isOf = tail[0]?.cue === 'of' && !tail.slice(1).some(isPreposition);
  return isPerItem && isOf ? countIn(tail.slice(1), true) : countIn(head, isAlone);
}

/** One for "the Year 6 photos" and "a two page report". */
function countIn(words: Word[], isAlone: boolean): number {
  const numbers = numbersOf(words);
  if (numbers.length > 0) return numbers.length;
  // "Both the bills" are two, but "both the bills and the lease" only opens a list.
  const head = isAlone ? words.filter((word) => word.cue !== 'the') : words;
  const at = head.findIndex(({ count }) => count);
  if (at < 0 || isName(lastOf(head))) return 1;
  const [number, next, ...rest] = head.slice(at);
  const { count = 1 } = number;
  // With a counter, the noun may as well stand before the number.
  if (next && mention([next], 'counters')) return rest.length === 0 || rest.slice(0, 2).some(isNoun) ? count : 1;
  if (head.slice(0, at).some((word) => word.cue === 'plain' || isNoun(word))) return 1;
  if (!next) return count;
  const noun = nounOf(head);
  // "Both the bills" may open a list, but "two more bills" are two.
  if ((isDeterminer(next) && next.cue !== 'a') || mention([noun], 'parts')) return 1;
  // "3. Quartal" and "12 March" count nothing.
  if (isNumber(number) && (next.start > number.end + 1 || (next !== noun && next.text !== next.text.toLowerCase())))
    return 1;
  // Many languages leave a noun in the singular after a number.
  return isPlural(noun) || isPlural(lastOf(rest)) || rest.length === 0 ? count : 1;
}

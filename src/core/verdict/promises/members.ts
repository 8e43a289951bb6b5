// What a list may come apart into. Words alone cannot tell "the lease and visa" from "the lease and thanks", or
// "the plans for May and June" from one plan. These guesses count only where a file is named for just some of them.
import { areMany, endOfHead, hasArticle, hasNoun, isContent, isJoiner, nounOf, type Thing } from '../things';
import { isAnd, isHandover, isNumber, lastOf, mention, phrasesIn, withCue, type Word } from '../words';
import { distinct, endsUnknown } from './in-sentence';

/** The words that its file may be named for. */
export type Member = Word[];

export function membersOf(list: Thing[], words: Word[]): Member[] {
  return distinct(list, words, mayBeThing).flatMap((thing) => {
    const next = list[list.indexOf(thing) + 1];
    const parts = partsOf(thing, next ? words.slice(0, thing.to) : words);
    if (parts.length > 1) return parts;
    // "Agreement.pdf" is all of "the sale and purchase agreement".
    const mayDescribe = next && !hasArticle(next) && next.head.length > 1 && (hasNoun(next) || !hasNoun(thing));
    return [(mayDescribe ? [thing, next] : [thing]).flatMap(namingWords)];
  });
}

/** "Insurance.pdf" is "the certificate of insurance", but "Acme.pdf" may be anything that is for Acme. */
const namingWords = ({ head, tail }: Thing): Word[] => (tail[0]?.cue === 'of' ? [...head, ...tail] : head);

function mayBeThing(list: Thing[], index: number, words: Word[]): boolean {
  const thing = list[index];
  const { head, tail, to } = thing;
  if (hasNoun(thing) || !endsUnknown(thing)) return hasNoun(thing) && !mention(head.slice(0, 1), 'verbs');
  if (index === 0) return true;
  // After a tail it may belong there: "the plan for Kim and the team".
  const previous = list[index - 1];
  if (previous.tail.length > 0 || !words.slice(previous.to, thing.from).every(isJoiner)) return false;
  // An unknown word may be a verb: "and the show starts at eight", "and await your reply".
  if (to < words.length && !withCue('and comma be')(words[to]) && !isHandover(words[to])) return false;
  if (tail.length > 0 && !withCue('of for')(tail[0]) && !(hasArticle(thing) && head.length === 2)) return false;
  return hasArticle(thing) || (phrasesIn('verbs', head[0].language).size > 0 && !mention(head.slice(0, 1), 'verbs'));
}

/** "Labs 3 and 4", "the invoices for January, February and March", "a scan of my passport and my visa". */
function partsOf({ head, tail, to }: Thing, words: Word[]): Member[] {
  const noun = nounOf(head);
  const isEach = areMany(noun) || (noun.cue === 'file' && tail[0]?.cue === 'of');
  const numbered = [head, isEach ? tail : []].find((part) => part.some(isAnd));
  if (numbered) return numbered.filter(isNumber).map((number) => [number]);
  if (!isEach || !isContent(lastOf(tail))) return [];
  const parts = [tail.slice(-1)];
  let at = to;
  while (isJoiner(words[at])) {
    while (isJoiner(words[at])) at++;
    const end = endOfHead(words, at);
    if (end === at || (end < words.length && !isJoiner(words[end]))) break;
    parts.push(words.slice(at, (at = end)));
  }
  return words.slice(to, at).some(isAnd) ? parts : [];
}

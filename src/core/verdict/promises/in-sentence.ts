// The things that a sentence hands over, told from those that it only mentions.
import { areMany, countOf, hasArticle, hasNoun, isContent, isDeterminer, isJoiner, isPreposition } from '../things';
import { isPlural, tellingNouns, thingsIn, type Thing } from '../things';
import { isAnd, isHandover, isName, isNoun, isNumber, isUnknown, lastOf, mention, withCue, type Word } from '../words';

/** What may stand between the things and the word that hands them over. */
const isFiller = withCue('I me you be have will please see now agreed colon thisMail review and link');
const isVerb = withCue('be was have will not denied later shows see need below elsewhere');
const endsInParticiple = ({ head }: Thing): boolean => withCue('revised made captured marked')(lastOf(head));

/** Things with only "and" or commas between them. */
interface List {
  things: Thing[];
  from: number;
  to: number;
}

/** The list that the handing word at `at` stands in, or else the lists right before and after it. */
export function listAround(at: number, words: Word[]): Thing[] {
  const phrases = thingsIn(words);
  const things = phrases.filter((phrase) => mayBeHandedOver(phrase, at));
  const lists = listsOf(things, words);
  const around = lists.find(({ from, to }) => from < at && at < to)?.things.filter(({ to }) => to > at);
  if (around) return withoutClauses(around, words);

  const isPassable = (word: Word, index: number): boolean => {
    const phrase = phrases.find(({ from, to }) => from <= index && index < to);
    return phrase ? !things.includes(phrase) : isFiller(word) || isHandover(word) || (index > at && isJoiner(word));
  };
  const isClear = (from: number, to: number): boolean =>
    words.slice(from, to).every((word, n) => isPassable(word, from + n));
  const listBefore = lists.find(({ to }) => to <= at && isClear(to, at))?.things ?? [];
  const listAfter = lists.find(({ from }) => from > at && isClear(at, from))?.things ?? [];
  const saysThem = words[at + 1]?.cue === 'they' && !isContent(words[at + 2]);
  const before = saysThem ? listBefore : ownSubjects(listBefore, words);
  const chosen = chooseSide(before, withoutClauses(listAfter, words), at, words);
  return chosen.length > 0 ? chosen : countedPictures(things, at);
}

/** A lone article is not, nor an aside such as "for your files", nor the copies in "ten copies of the attached". */
function mayBeHandedOver({ head, tail, to }: Thing, at: number): boolean {
  const leadsUp = to === at && isDeterminer(lastOf(tail));
  return !leadsUp && head.some((word) => (isContent(word) && !isNumber(word)) || word.cue === 'my');
}

function chooseSide(before: Thing[], after: Thing[], at: number, words: Word[]): Thing[] {
  const between = words.slice(at + 1, after[0]?.from ?? 0);
  // In "I ran setup.exe and attached the log", another verb takes what stands before. "The scans" would point back.
  const isNew = after.some(({ head }) => head[0].cue === 'my' || !tellingNouns(head).every(isPlural));
  if (isNew && !between.some(isJoiner) && words.slice(lastOf(before)?.to, at).some(isAnd)) return after;
  // "The quote is attached, along with our brochure."
  if (before.some(hasNoun))
    return between.some(isAnd) ? withoutClauses([...before, ...after], words, before.length) : before;
  // "Payroll attached, please check the invoice" goes on to a request.
  if (before.length > 0 && between.some(withCue('comma')) && between.some(withCue('please review see'))) return before;
  // "Mine are attached too" is about what stands before, and "Sam, attached are ideas" about what follows.
  const isObject = withCue('herewith attaching')(words[at]) || !between.some(isJoiner);
  return after.some(hasNoun) || (after.length > 0 && isObject && !before.some(hasArticle)) ? after : before;
}

/** "I took three photos, see attached." */
function countedPictures(things: Thing[], at: number): Thing[] {
  const areCounted = ({ head }: Thing): boolean => head.some(({ count }) => count) && head.some(withCue('picture'));
  return things.filter((thing) => thing.to < at && areCounted(thing)).slice(-1);
}

function listsOf(things: Thing[], words: Word[]): List[] {
  const lists: List[] = [];
  things.forEach((thing, index) => {
    const list: List | undefined = lastOf(lists);
    const between = list ? words.slice(list.to, thing.from) : [];
    // A list with only commas so far still waits for its "and".
    const isOpen =
      hasArticle(thing) && list?.things.slice(0, -1).some(hasNoun) && !words.slice(list.from, list.to).some(isAnd);
    if (between.length > 0 && between.every(isJoiner) && (isOpen || !mayBelongTo(things[index - 1], thing))) {
      list.things.push(thing);
      list.to = thing.to;
    } else lists.push({ things: [thing], from: thing.from, to: thing.to });
  });
  return lists;
}

/** In "a summary of the lease and the bill" the bill may be part of the summary. A mere copy holds nothing else. */
function mayBelongTo({ head, tail }: Thing, next: Thing): boolean {
  // "Bill of lading and certificate of origin" are two of a kind.
  const standsAlone = hasArticle(next) || (hasNoun(next) && next.tail[0]?.cue === 'of');
  return tail.length > 0 && (!standsAlone || (tail.some(isNoun) && !mention(head, 'anyFile')));
}

/** In "I signed the lease and the bill is attached", another verb has taken all but the last. */
function ownSubjects(list: Thing[], words: Word[]): Thing[] {
  const lead = words.slice(0, list[0]?.from ?? 0);
  const hasVerbBefore = !lead.slice(lead.map(withCue('comma')).lastIndexOf(true) + 1).every(isFiller);
  const hasVerbWithin = list.slice(0, -1).some(endsInParticiple);
  return hasVerbBefore || hasVerbWithin ? list.slice(-1) : list;
}

/** "And the bill will follow" and "and file the bill" go on to something else. The first `sure` things do not. */
function withoutClauses(list: Thing[], words: Word[], sure = 1): Thing[] {
  const hasVerbAfter = ({ to }: Thing): boolean => isVerb(words[to]) && !isPreposition(words[to - 1]);
  const endsInVerb = ({ head }: Thing): boolean => head.some(isNoun) && !head.slice(-2).some(isNoun);
  const goesOn = (thing: Thing): boolean =>
    hasVerbAfter(thing) || endsInVerb(thing) || (!hasArticle(thing) && isDeterminer(words[thing.to]));
  return list.filter((thing, index) => index < sure || !goesOn(thing));
}

/** Keeps those of a list that are each a thing of their own. */
export function distinct(list: Thing[], words: Word[], isThing = isWhole): Thing[] {
  if (list.length === 0) return [];
  // "Two files, the lease and the bill" says what they are.
  const [first, ...rest] = list;
  const count = rest.length > 0 ? countOf(first, true) : 0;
  const isExplained = count > 1 && (!isAnd(words[first.to]) || !isNoun(words[first.to - 1]));
  if (isExplained && count >= rest.length) return count === rest.length ? rest : [first];
  // "The form, signed and dated" says how it is.
  if (words[first.to]?.cue === 'comma' && !rest.some(hasNoun) && rest.some(endsInParticiple)) return [first];

  const whole = list.filter((_, index) => isThing(list, index, words));
  const kept = withoutExplanations(whole, list, words);
  return kept.length > 0 ? kept : [first];
}

/** Whether it is a thing, rather than a word that describes the next or a word that is no noun. */
function isWhole(list: Thing[], index: number, words: Word[]): boolean {
  const thing = list[index];
  const next: Thing | undefined = list[index + 1];
  // "The profit and loss statement" is one thing, and "the May and June statements" are two.
  const sharesNoun = next !== undefined && !hasArticle(next);
  const shared = sharesNoun && next.head.length > 1 && lastOf(next.head);
  if (shared && isNoun(shared) && isPlural(shared)) return areMany(shared);
  if (hasNoun(thing)) return !sharesNoun || next.head.filter(isNoun).length < 2;
  // Beside a known thing, an unknown word is likely to be one too: "the lease and the rider".
  const closesLongList = index > 1 && thing.to === words.length;
  // With a tail it may open a clause, and after one it may belong there. But "our reply to Kim" is ours to hand over.
  const isPlainList = list.every((other) => other.tail.length === 0 || (other === thing && thing.head[0].cue === 'my'));
  return isPlainList && !sharesNoun && (hasArticle(thing) || closesLongList) && endsUnknown(thing);
}

export function endsUnknown(thing: Thing): boolean {
  const last = lastOf(thing.head);
  return (withCue('plain number')(last) || (hasArticle(thing) && isUnknown(last))) && !mention([last], 'parts');
}

/** Without "and", what follows a comma explains what came before: "my CV, a PDF". */
function withoutExplanations(whole: Thing[], list: Thing[], words: Word[]): Thing[] {
  const lastAnd = words.slice(0, lastOf(list).from).map(isAnd).lastIndexOf(true);
  const followsColon = words[list[0].from - 1]?.cue === 'colon';
  const kept = whole.filter(
    ({ head }, index) => index === 0 || followsColon || head.some(isName) || lastAnd >= whole[index - 1].to,
  );
  // "The bill, b12.pdf" names it.
  const isNamed = kept.length === 2 && !kept[0].head.some(isName) && isName(kept[1].head[0]) && lastAnd < kept[0].to;
  return isNamed ? kept.slice(1) : kept;
}

// Which things a sentence hands over. Whether it promises anything at all is for the classifier to say.
import { fileTypeOf } from '../languages/file-types';
import { areMany, countOf, hasNoun, isContent, isDeterminer, isJoiner, isPlural, isPreposition } from './things';
import { tellingNouns, thingsIn, type Thing } from './things';
import { isAttaching, isHandover, isName, isNoun, isNumber, mention, pluralEndings, saysAttached } from './words';
import { withCounts, withCue, wordsIn, type Sentence, type Word } from './words';

export interface FilePromise {
  sentence: Sentence;
  /** One with no words, where the sentence does not say what: "See attached." */
  things: Thing[];
  /** Where in the text the last of these starts: the things, and the word that hands them over. */
  lastStart: number;
  /** It adds to what is there already: "I have also attached". */
  isAddition: boolean;
}

/** What may stand between the things and the word that hands them over. */
const isFiller = withCue('I me you be have will please see now agreed colon thisMail review and');
const isVerb = withCue('be was have will not later shows see need below elsewhere');
const isAnd = withCue('and');
const hasArticle = ({ head }: Thing): boolean => isDeterminer(head[0]);

/** In words: how far from "attached" a name may stand that is in no list with it. */
const NEAR = 6;
const LINES_BELOW = /\n\n?((?:[^\n]{1,200}(?:\n(?:\n(?=[-*•–◦] |\d[.)] ))?|$)){1,15})/y;
const BULLET = /^(?:[-*•–] ?|\d+[.)] )/;

/** "The lease is attached, and I have also attached the bill" makes two promises. Each keeps the whole sentence's text. */
export function clausesOf(sentence: Sentence): Sentence[] {
  const { words } = sentence;
  const first = words.findIndex((word) => isAttaching(word) || word.cue === 'here');
  const promisesAgain = (word: Word, at: number): boolean =>
    at > first && (saysAttached(word) ? !isDeterminer(words[at - 1]) : word.cue === 'here' && isAnd(words[at - 1]));
  const lead = first < 0 ? [] : words.slice(0, words.findIndex(promisesAgain) + 1);
  // After a mere comma, other words say the same again: "Here is the lease, a scan is attached".
  const joins = withCue(lead[lead.length - 1]?.cue === words[first]?.cue ? 'and but comma' : 'and but');
  const cut = lead.map((word, at) => joins(word) && !isAlso(word, at, words)).lastIndexOf(true);
  // "But I have not attached the bill" and "with its annex attached" promise nothing more.
  if (cut <= first || lead.slice(cut).some(withCue('not will need if with'))) return [sentence];
  const rest = { ...sentence, start: words[cut].start, words: words.slice(cut) };
  return [{ ...sentence, end: words[cut - 1].end, words: words.slice(0, cut) }, ...clausesOf(rest)];
}

export function readPromise(sentence: Sentence, text: string): FilePromise {
  // A list on the lines below is read line by line.
  const last = sentence.words.find(
    ({ cue, end }) => text[end] === '\n' && (cue === 'colon' || BULLET.test(text.slice(end, end + 6).trimStart())),
  );
  const words = withCounts(sentence.words.filter(({ start }) => !last || start <= last.start));
  const at = words.findIndex(words.some(isAttaching) ? isAttaching : isHandover);
  const found = withoutObjects(thingsAround(at, words));
  const end = Math.max(at + 1, ...found.map(({ to }) => to));
  const listed = last && found.every(isSpelledOutBelow) ? thingsBelow(last, text) : [];
  const number = bareNumber(at, words);
  // In "I signed the form and scanned my card, both attached", the number knows more than the nearest thing.
  const isOutcounted =
    found.length === 1 && number[0]?.cue === 'a' && !found[0].head.includes(number[0]) && found[0].to < at;
  const things = [listed, namesFor(found, words, end), isOutcounted ? [] : found].find((list) => list.length > 0);
  const lastStart = words[end - 1]?.start ?? sentence.start;
  return { sentence, things: things ?? [thingOf(number)], lastStart, isAddition: words.some(isAlso) };
}

/** In "the attached script reads a.csv and b.csv", a verb stands before the names. They are not handed over. */
function withoutObjects(things: Thing[]): Thing[] {
  const isVerbBefore = ([word, name]: Word[]): boolean =>
    isName(name) && !isNoun(word) && word.text.length > 'as'.length && word.text === word.text.toLowerCase();
  const at = things.findIndex(({ head }) => head.slice(0, -1).some(isNoun) && isVerbBefore(head.slice(-2)));
  return at < 0 ? things : [...things.slice(0, at), { ...things[at], head: things[at].head.slice(0, -1) }];
}

/** "The sums are in plan.xlsx, which I attach", "the logo is attached (logo.svg)" and "two files: a.pdf, b.pdf". */
function namesFor(things: Thing[], words: Word[], end: number): Thing[] {
  const isExplained = things.length === 1 && words[end]?.text === '(' && isName(words[end + 1]);
  const areListed = withCue('colon comma')(words[end]) && things.every(({ head }) => tellingNouns(head).length === 0);
  const near = words.slice(Math.max(0, end - NEAR), end + NEAR).filter(({ text }) => fileTypeOf(text));
  const rest = things.length === 0 ? near : isExplained || areListed ? words.slice(end) : [];
  return rest.filter(isName).map((name) => thingOf([name]));
}

/** "Both are attached", and "the 3 attachments". */
function bareNumber(at: number, words: Word[]): Word[] {
  // "Hi both," and "for you both" count people.
  const isPeople = (index: number): boolean =>
    withCue('you me thanks')(words[index - 1]) || (index < at && words[index + 1].cue === 'comma');
  const isCount = (word: Word, index: number): boolean =>
    isNumber(word) ? index === at - 1 : Math.abs(index - at) <= 2 && !isContent(words[index + 1]) && !isPeople(index);
  return words.filter((word, index) => word.count && !word.isVague && isCount(word, index)).slice(0, 1);
}

/** One cue holds "and" and "also". It is "also" where nothing stands before it that could be joined. */
function isAlso(word: Word, at: number, words: Word[]): boolean {
  return isAnd(word) && (at === 0 || withCue('I be have please herewith attaching sending')(words[at - 1]));
}

const thingOf = (head: Word[]): Thing => ({ head, tail: [], from: 0, to: 0 });

/** The lines below "the following files:" are files, and those below "the agenda:" are what it holds. */
function isSpelledOutBelow({ head }: Thing): boolean {
  const isMany = head.filter(isNoun).every((noun) => isPlural(noun) || pluralEndings(noun.language).length === 0);
  return isMany && (head.some(withCue('below')) || tellingNouns(head).length === 0);
}

function thingsBelow(last: Word, text: string): Thing[] {
  LINES_BELOW.lastIndex = last.end;
  const lines = LINES_BELOW.exec(text)?.[1].trim().split(/\n+/) ?? [];
  const hasBullets = BULLET.test(lines[0]);
  const items = lines
    .filter((line) => !hasBullets || BULLET.test(line))
    .map((line) => {
      const words = withCounts(wordsIn(line.replace(BULLET, '')));
      const thing = thingsIn(words).find(({ from, head, to }) => from === 0 && head[0] && words[to]?.cue !== 'be');
      return { thing, isWhole: thing && (thing.to === words.length || thing.head.some(isName)) };
    });
  // Unknown words are things too in a list of nothing else, if it stands apart from what may be a signature.
  const hasKnown = items.some(({ thing }) => thing && hasNoun(thing));
  const standsApart = hasBullets || (hasKnown && text.startsWith('\n\n', last.end));
  const isPure = standsApart && items.every(({ isWhole }) => isWhole);
  const isItem = (thing?: Thing): thing is Thing => thing !== undefined && (isPure || hasNoun(thing));
  // Without bullets, the list ends at the first line that is more than a thing.
  const end = items.findIndex(({ thing, isWhole }) => !hasBullets && !(isWhole && isItem(thing)));
  const things = items.map(({ thing }) => thing);
  return (end < 0 ? things : things.slice(0, end)).filter(isItem);
}

/** The list that the word at `at` stands in, or else the lists right before and after it. */
function thingsAround(at: number, words: Word[]): Thing[] {
  const phrases = thingsIn(words);
  // The others are a lone article, or an aside such as "for your files".
  const things = phrases.filter(({ head, tail, to }) => {
    // In "ten copies of the attached", it is not the copies.
    const leadsUp = to === at && isDeterminer(tail[tail.length - 1]);
    return !leadsUp && head.some((word) => (isContent(word) && !isNumber(word)) || word.cue === 'my');
  });
  const isPassable = (word: Word, index: number): boolean => {
    const phrase = phrases.find(({ from, to }) => from <= index && index < to);
    return phrase ? !things.includes(phrase) : isFiller(word) || isHandover(word) || (index > at && isJoiner(word));
  };
  const isClear = (from: number, to: number): boolean =>
    words.slice(from, to).every((word, n) => isPassable(word, from + n));
  const lists = listsOf(things, words).map((list) => ({ list, from: list[0].from, to: list[list.length - 1].to }));

  const around = lists.find(({ from, to }) => from < at && at < to)?.list.filter(({ to }) => to > at);
  if (around) return distinct(withoutClauses(around, words), words);
  const listBefore = lists.find(({ to }) => to <= at && isClear(to, at))?.list ?? [];
  const saysThem = words[at + 1]?.cue === 'they' && !isContent(words[at + 2]);
  const before = saysThem ? listBefore : ownSubjects(listBefore, words);
  const after = withoutClauses(lists.find(({ from }) => from > at && isClear(at, from))?.list ?? [], words);
  const between = words.slice(at + 1, after[0]?.from ?? 0);
  // "Mine are attached too" is about what stands before, and "Sam, attached are ideas" about what follows.
  const isAfter = after.some(hasNoun) || (after.length > 0 && !before.some(hasArticle) && !between.some(isJoiner));
  // "I took three photos, see attached."
  const arePictures = ({ head, to }: Thing): boolean =>
    to < at && head.some(({ count }) => count) && head.some(withCue('picture'));
  if (!isAfter && before.length === 0) return things.filter(arePictures).slice(-1);
  if (!before.some(hasNoun)) return distinct(isAfter ? after : before, words);
  // "The quote is attached, along with our brochure."
  const goesOn = between.some(isAnd);
  return distinct(goesOn ? withoutClauses([...before, ...after], words, before.length) : before, words);
}

/** Things with only "and" or commas between them. */
function listsOf(things: Thing[], words: Word[]): Thing[][] {
  const lists: Thing[][] = [];
  things.forEach((thing, index) => {
    const previous: Thing | undefined = things[index - 1];
    const between = previous ? words.slice(previous.to, thing.from) : [];
    if (between.length > 0 && between.every(isJoiner) && !mayBelongTo(previous, thing))
      lists[lists.length - 1].push(thing);
    else lists.push([thing]);
  });
  return lists;
}

/** In "a summary of the lease and the bill" the bill may be part of the summary. A mere copy holds nothing else. */
function mayBelongTo({ head, tail }: Thing, next: Thing): boolean {
  return tail.length > 0 && (!hasArticle(next) || (tail.some(isNoun) && !mention(head, 'anyFile')));
}

/** In "I signed the lease and the bill is attached", another verb has taken all but the last. */
function ownSubjects(list: Thing[], words: Word[]): Thing[] {
  const lead = words.slice(0, list[0]?.from ?? 0);
  const hasVerbBefore = !lead.slice(lead.map(withCue('comma')).lastIndexOf(true) + 1).every(isFiller);
  const hasVerbWithin = list.slice(0, -1).some(({ head }) => withCue('revised made')(head[head.length - 1]));
  return hasVerbBefore || hasVerbWithin ? list.slice(-1) : list;
}

/** "And the bill will follow" and "and file the bill" go on to something else. The first `sure` things do not. */
function withoutClauses(list: Thing[], words: Word[], sure = 1): Thing[] {
  const hasVerbAfter = ({ to }: Thing): boolean => isVerb(words[to]) && !isPreposition(words[to - 1]);
  const endsInVerb = ({ head }: Thing): boolean => head.some(isNoun) && !head.slice(-2).some(isNoun);
  const goesOn = (thing: Thing): boolean => hasVerbAfter(thing) || endsInVerb(thing) || isDeterminer(words[thing.to]);
  return list.filter((thing, index) => index < sure || !goesOn(thing));
}

/** Keeps those of a list that are each a thing of their own. */
function distinct(list: Thing[], words: Word[]): Thing[] {
  // "Two files, the lease and the bill" says what they are.
  const [first, ...rest] = list;
  const count = rest.length > 0 ? countOf(first, true) : 0;
  const isExplained = count > 1 && (!isAnd(words[first.to]) || !isNoun(words[first.to - 1]));
  if (isExplained && count >= rest.length) return count === rest.length ? rest : [first];
  const isPlainList = list.every(({ tail }) => tail.length === 0);
  const whole = list.filter((thing, index) => {
    const next: Thing | undefined = list[index + 1];
    // "The profit and loss statement" is one thing, and "the May and June statements" are two.
    const sharesNoun = next !== undefined && !hasArticle(next);
    const shared = sharesNoun && next.head.length > 1 && next.head[next.head.length - 1];
    if (shared && isNoun(shared) && isPlural(shared)) return areMany(shared);
    if (hasNoun(thing)) return !sharesNoun || next.head.filter(isNoun).length < 2;
    // Beside a known thing, an unknown word is likely to be one too: "the lease and the rider".
    const last = thing.head[thing.head.length - 1];
    const isUnknown = withCue('plain number')(last) && !mention([last], 'parts');
    const closesLongList = index > 1 && thing.to === words.length;
    return isPlainList && !sharesNoun && (hasArticle(thing) || closesLongList) && isUnknown;
  });
  // Without "and", what follows a comma explains what came before: "my CV, a PDF".
  const joiners = words.slice(0, list[list.length - 1]?.from).map(isAnd);
  const lastAnd = joiners.lastIndexOf(true);
  const followsColon = words[list[0]?.from - 1]?.cue === 'colon';
  const kept = whole.filter(
    ({ head }, index) => index === 0 || followsColon || head.some(isName) || lastAnd >= whole[index - 1].to,
  );
  // "The bill, b12.pdf" names it.
  if (kept.length === 2 && !kept[0].head.some(isName) && isName(kept[1].head[0]) && lastAnd < kept[0].to)
    return kept.slice(1);
  return kept.length > 0 ? kept : list.slice(0, 1);
}

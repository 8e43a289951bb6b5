// Which things a sentence hands over. Whether it promises anything at all is for the classifier to say.
import { fileTypeOf } from '../../languages/file-types';
import { hasArticle, hasNoun, isContent, isDeterminer, isJoiner, isTelling, thingsIn, type Thing } from '../things';
import { isAnd, isAttaching, isHandover, isName, isNoun, isNumber, phraseAt, saysAttached } from '../words';
import { lastOf, mention, phraseIn, withCounts, withCue, type Sentence, type Word } from '../words';
import { editionOf, fileFormatOf, formatsAmong } from './formats';
import { distinct, listAround } from './in-sentence';
import { endOfLeadIn, isSpelledOutBelow, thingsBelow, type Layout } from './listed-below';
import { membersOf, type Member } from './members';

export interface FilePromise {
  sentence: Sentence;
  /** One with no words, where the sentence does not say what: "See attached." */
  things: Thing[];
  /** All that may be things of their own, if the files' names bear it out. */
  members: Member[];
  /** Where in the text the last of these starts: the things, and the word that hands them over. */
  lastStart: number;
  /** It adds to what is there already: "I have also attached". */
  isAddition: boolean;
  /** The files that it takes, whatever the things: two for "in Word and PDF" or "as a second attachment". Mostly 0. */
  least: number;
  /** Two for "in English and French". They may share a file, or be what it is about. */
  editions: number;
}

/** In words: how far from "attached" a name may stand that is in no list with it. */
const NEAR = 6;

/** "The lease is attached, and I have also attached the bill" makes two promises. Each keeps the whole sentence's text. */
export function clausesOf(sentence: Sentence): Sentence[] {
  const { words } = sentence;
  const first = words.findIndex((word) => isAttaching(word) || word.cue === 'here');
  const promisesAgain = (word: Word, at: number): boolean =>
    at > first && (saysAttached(word) ? !isDeterminer(words[at - 1]) : word.cue === 'here' && isAnd(words[at - 1]));
  const lead = first < 0 ? [] : words.slice(0, words.findIndex(promisesAgain) + 1);
  // After a mere comma, other words say the same again: "Here is the lease, a scan is attached".
  const joins = withCue(lastOf(lead)?.cue === words[first]?.cue ? 'and but so comma' : 'and but so');
  const cut = lead.map((word, at) => joins(word) && !isAlso(word, at, words)).lastIndexOf(true);
  // "But I have not attached the bill" and "with its annex attached" promise nothing more.
  if (cut <= first || lead.slice(cut).some(withCue('not denied will need if with'))) return [sentence];
  const rest = { ...sentence, start: words[cut].start, words: words.slice(cut) };
  return [{ ...sentence, end: words[cut - 1].end, words: words.slice(0, cut) }, ...clausesOf(rest)];
}

export function readPromise(sentence: Sentence, layout: Layout): FilePromise {
  const leadIn = endOfLeadIn(sentence, layout);
  // "As a separate file" names no thing, and "attachment" in it hands over only where no other word does.
  const apart = phraseIn(sentence.words, 'apart');
  const rest = sentence.words.filter((word) => !apart.includes(word));
  const said = rest.some(isHandover) ? rest : sentence.words;
  const words = withoutRemarks(withoutAside(withCounts(said.filter(({ start }) => !leadIn || start < leadIn))));
  const at = words.findIndex(words.some(isAttaching) ? isAttaching : isHandover);
  const list = listAround(at, words);
  const around = withoutObjects(distinct(list, words));
  const end = Math.max(at + 1, ...around.map(({ to }) => to));
  const number = bareNumber(at, words);
  // The most exact account of the things comes first.
  const accounts = [
    leadIn && around.every(isSpelledOutBelow) ? thingsBelow(leadIn, layout) : [],
    namesFor(around, words, end),
    isOutcounted(around, number, at) ? [] : around,
  ];
  const things = accounts.find((things) => things.length > 0) ?? [thingOf(number)];
  const [from, to] = [Math.min(at, around[0]?.from ?? at), Math.max(at + 1, around[0]?.to ?? 0)];
  return {
    sentence,
    things,
    members: things === around ? membersOf(list, words) : things.map(({ head }) => head),
    lastStart: words[end - 1]?.start ?? sentence.start,
    isAddition: apart.length > 0 || words.some(isAlso) || words.some(saysAlso),
    least: formatsAmong(words, from, to, fileFormatOf) || (mention(sentence.words, 'second') ? 2 : 0),
    editions: formatsAmong(words, from, to, editionOf),
  };
}

/** In "the lease and, for your files, the bill", the list goes on after the second comma. */
function withoutAside(words: Word[]): Word[] {
  const isComma = withCue('comma');
  const from = 1 + words.findIndex((word, at) => isAnd(word) && isComma(words[at + 1]) && !isAlso(word, at, words));
  const to = from > 0 ? words.findIndex((word, at) => at > from && isComma(word)) : -1;
  if (to < 0) return words;
  // "And, the bill, ..." is one of the things, and "and, tomorrow, the bill" is not handed over.
  const isThing = isDeterminer(words[from + 1]) || isNoun(words[from + 1]);
  const matters = isThing || words.slice(from, to).some((word) => isHandover(word) || withCue('later will')(word));
  return matters ? words : [...words.slice(0, from), ...words.slice(to + 1)];
}

/** The list also goes on after "the form you asked for" and "the form for signature", if a known thing follows. */
function withoutRemarks(words: Word[]): Word[] {
  const things = thingsIn(words).filter(hasNoun);
  const remarks = things.flatMap(({ to }, at) => {
    const next = things[at + 1];
    const gap = next && hasArticle(next) && to > words.findIndex(isHandover) ? words.slice(to, next.from) : [];
    const isRemark = withCue('I you review thisMail')(gap[0]) && isJoiner(lastOf(gap));
    // With a thing or a promise of its own, it is a clause that the next thing may belong to.
    return isRemark && !gap.some((word) => isHandover(word) || isDeterminer(word)) ? gap.slice(0, -1) : [];
  });
  return words.filter((word) => !remarks.includes(word));
}

/** In "I signed the form and scanned my card, both attached", the number knows more than the nearest thing. */
function isOutcounted(things: Thing[], [number]: Word[], at: number): boolean {
  return things.length === 1 && number?.cue === 'a' && !things[0].head.includes(number) && things[0].to < at;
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
  const isExplained =
    things.length === 1 &&
    words[end]?.text === '(' &&
    isName(words.slice(end + 1).find((word) => isName(word) || !isContent(word)));
  const areListed = withCue('colon comma')(words[end]) && things.every(({ head }) => !isTelling(head));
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

/** "The bill too", but not "too late". */
function saysAlso(_: Word, at: number, words: Word[]): boolean {
  const end = at + phraseAt(words, at, 'also');
  return end > at && !isContent(words[end]);
}

const thingOf = (head: Word[]): Thing => ({ head, tail: [], from: 0, to: 0 });

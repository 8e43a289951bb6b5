// A link stands in for the thing that it is offered as, on any host, and for nothing else.
import { FILE_TYPES, fileTypeOf } from '../languages/file-types';
import type { Link, Message, MessageFile } from '../reading/message';
import { isShownBy, needsItsKind } from './link-kinds';
import { isNamedOtherwise } from './missing-files/known-files';
import type { FilePromise } from './promises/promises';
import { isContent, isDeterminer, isJoiner, isPlural, isPreposition, nounOf } from './things';
import { isTelling, thingsIn, type Thing } from './things';
import { isAmong, isAttaching, isHandover, isName, isNoun, isPronoun, mention, phrasesIn, piecesIn } from './words';
import { isUnknown, lastOf, withCue, type Sentence, type Word } from './words';

interface Offer {
  link: Link;
  /** The sentence that leads up to it, and that sentence's words since any link before. */
  sentence: Sentence;
  label: Word[];
  /** The pieces of the words that say what it is. */
  subject: string[] | undefined;
  /** What "it" may mean: the sentence before, and the nearest one that speaks of a file. */
  previous: Sentence | undefined;
  topic: Sentence | undefined;
  /** The next link is to a file too. */
  opensList?: boolean;
}

/** Keeps the work linear. No one offers a file among more. */
const MOST_OFFERS = 20;

const isLink = withCue('link');
const isPlace = withCue('elsewhere');
const pointsInto = withCue('part marked format pointing');
const isColon = withCue('colon');

/** A name, a size, perhaps the service, and the link. Their labels are in the client's language. */
const FILE_LINK = /^\* (.{1,99}\.\w{1,5})(?:\n.{1,20}[:：] ?[\d.,]+ [kmg][bo]\n(?:.{1,80}\n)?| \(\d).{1,80}\[url\]/gim;

/** The files that Thunderbird lists in plain text as FileLinks. Those that also have a part are left out. */
export function linkedFiles({ writing, files }: Message): MessageFile[] {
  const names = [...writing.text.matchAll(FILE_LINK)].slice(0, MOST_OFFERS).map(([, name]) => name);
  return names.flatMap((name) =>
    files.some((file) => file.name.startsWith(name)) ? [] : { name, role: 'drive-chip' },
  );
}

/** The promises with only those things that no link stands in for. `links` are keyed by their place in the text. */
export function withoutLinked(promises: FilePromise[], sentences: Sentence[], links: Map<number, Link>): FilePromise[] {
  const offers = offersIn(sentences, links, new Set(promises.map(({ sentence }) => sentence)));
  return promises.flatMap((promise) => {
    const things = promise.things.filter((thing) => !offers.some((offer) => standsIn(offer, thing, promise)));
    const members = things.length < promise.things.length ? [] : promise.members;
    return things.length > 0 ? [{ ...promise, things, members }] : [];
  });
}

function offersIn(sentences: Sentence[], links: Map<number, Link>, promising: Set<Sentence>): Offer[] {
  const offers: Offer[] = [];
  const firstPromise = sentences.find((sentence) => promising.has(sentence));
  let topic: Sentence | undefined;
  sentences.forEach((own, index) => {
    if (offers.length >= MOST_OFFERS) return;
    // A link on a line of its own belongs to the line that leads up to it.
    const first = isLink(own.words[0]) && isColon(sentences[index - 1]?.words.slice(-1)[0]) ? index - 1 : index;
    const sentence = sentences[first];
    let label = first < index ? [...sentence.words] : [];
    for (const word of own.words) {
      const link = links.get(word.start);
      if (link && link.target !== 'site') {
        // "Click here for the agenda."
        const after = own.words.filter(({ start }) => start > word.start);
        const subject = subjectOf(label) ?? (isTelling(after) ? subjectOf(after) : undefined);
        // A link above the promise can only be meant for it if nothing else is said of it.
        const isBare = label.every((word) => isPlace(word) || isColon(word) || isHandover(word) || isDeterminer(word));
        const previous = sentences[first - 1];
        if (offers.length > 0) lastOf(offers).opensList = isFile(link) && !link.isInSignature;
        offers.push({ link, sentence, label, subject, previous, topic: topic ?? (isBare ? firstPromise : undefined) });
      }
      if (link) label = [];
      else label.push(word);
    }
    if (promising.has(own) || isTelling(own.words)) topic = own;
  });
  return offers;
}

/** What the words say that a link is. Undefined for "You can get it here" and "The file was too big". */
function subjectOf(label: Word[]): string[] | undefined {
  // "It is" opens a clause about what was spoken of, but "everything else is" does not.
  const pointsBack = (word: Word, at: number): boolean =>
    isPronoun(word) && (at === 0 || label[at - 1].cue === 'comma') && label[at + 2]?.cue !== 'be';
  if (label.some(pointsBack) && !isTelling(label)) return undefined;
  const phrases = thingsIn(label).flatMap(({ head, tail, from, to }) => [
    { words: head, isHeading: label[to]?.cue === 'be' || (from === 0 && (to === label.length || isColon(label[to]))) },
    // "Into the cloud" and "because of the size" say how and why it is linked.
    {
      words: tail.filter((word) => !isPreposition(word) && !mention([word], 'fetching')),
      isHeading: to === tail.length,
    },
  ]);
  const telling = phrases.find(({ words, isHeading }) => {
    if (isTelling(words)) return true;
    if (!words.some(isContent)) return false;
    // "This folder" is only where it is. "Our team folder" and "the shared folder is" tell of a thing of its own.
    const isOwned = words[0].cue === 'my' || (isHeading && words[0].cue === 'the');
    if (words.some(isPlace)) return isOwned && words.some((word) => isUnknown(word) || word.cue === 'sent');
    // "The file" is the one just spoken of, and "the other files" are not.
    if (words.some(isNoun)) return !words.every((word) => isNoun(word) || withCue('the this')(word));
    return isHeading || isDeterminer(words[0]);
  });
  const tells = (word: Word): boolean => (isNoun(word) ? isTelling([word]) : !isPlace(word));
  return telling && piecesIn(telling.words.filter(isContent).filter(tells)).filter((piece) => !FILE_TYPES.has(piece));
}

function standsIn(offer: Offer, thing: Thing, promise: FilePromise): boolean {
  const isShown = isShownBy(offer.link, thing);
  const isBare = !offer.subject && offer.label.every(withCue('elsewhere colon'));
  if (isBare && !isShown && needsItsKind(offer.link, promise)) return false;
  // A link that shows such a thing is as good as its file, but a form that is spoken of may be a second one.
  if (isShown && (isBare || offer.link.shows !== 'forms'))
    offer = { ...offer, link: { ...offer.link, target: 'share' } };
  const { link } = offer;
  const { sentence } = promise;
  const { words } = sentence;
  const isExplicit = words.some(isAttaching);
  if (link.target === 'service' && !mayBeService(offer, thing, promise)) return false;
  const handsOver = words.some(isHandover);
  if (offer.sentence !== sentence) {
    // "As you can see, the last one is blurry" hands over nothing new. It speaks of the link above.
    const isRemark = words.some(pointsInto) && !handsOver && !words.some(isNoun);
    const isOffered = !link.isInSignature && (link.target === 'share' || offer.label.some(isHandover));
    if (isRemark && isOffered && offer.sentence.start < sentence.start) return true;
    if (isPointedDownTo(offer, promise) || isListedUnder(offer, thing, promise)) return true;
    const reachesFar = link.target === 'share' || (isDownload(link) && !isExplicit);
    if ((reachesFar ? offer.topic : offer.previous) === sentence) return refersTo(offer, thing, promise);
    // Further off, a mere page about the thing does not undo "attached".
    return isSame(offer.subject, thing) && (isDownload(link) || !isExplicit);
  }
  if (!handsOver) return link.target === 'share' || !words.some(withCue('shows'));
  if (!offer.label.some(isExplicit ? isAttaching : isHandover)) return refersTo(offer, thing, promise);
  const rest = offer.label.filter(({ start }) => start > promise.lastStart);
  // In "the budget is here: Budget 2026.xlsx", the file's name is the link itself.
  const label = isColon(rest[0]) && isName(lastOf(rest)) ? rest.slice(0, 1) : rest;
  const isOneClause = !label.some((word) => isJoiner(word) || withCue('be but so shows')(word));
  const subject = subjectOf(label.slice(label.findIndex(isJoiner) + 1));
  if (!isOneClause || subject) return refersTo({ ...offer, label, subject }, thing, promise);

  // A link on the words of the last thing is that thing alone.
  const last = lastOf(promise.things);
  if (thing !== last && label.length === 0) return false;
  // It follows the thing at once. But in "my notes on the plan at ...", it is the plan.
  const { tail } = last;
  const isTails = tail.length > 0 && !tail.some(isPlace) && (tail.length > 1 || tail[0].cue !== 'in');
  if (label.some(isColon)) return !isExplicit || !isTails || isDownload(link);
  if (isTails) return !isExplicit && !isPreposition(lastOf(tail));
  return label.length <= 1 || !isExplicit || isDownload(link);
}

/** "See the link below" reaches past the sign-off, to a link of which nothing else is said. */
function isPointedDownTo({ link, subject, previous }: Offer, { sentence }: FilePromise): boolean {
  if (subject || !isFile(link) || !previous || previous.start < sentence.start) return false;
  const rest = fromHandover(sentence);
  const at = rest.findIndex(withCue('below'));
  return isPlace(rest[at - 1]) && !rest.slice(0, at).some(isJoiner);
}

/** "The photos:" leads up to a list of links, whose labels only tell them apart: "Kitchen", "Day 1". */
function isListedUnder(
  { link, label, previous, opensList }: Offer,
  { head }: Thing,
  { sentence }: FilePromise,
): boolean {
  if (!opensList || !isFile(link) || previous !== sentence) return false;
  const rest = fromHandover(sentence);
  const isOtherThing = label.some(isHandover) || (isTelling(head) && label.some(isNoun));
  return isColon(lastOf(rest)) && !rest.some(isJoiner) && isPlural(nounOf(head)) && !isOtherThing;
}

const fromHandover = ({ words }: Sentence): Word[] => words.slice(words.findIndex(isHandover));

/** A map or a meeting is no file. It can only be itself ("a map", "the link"), or what "Here is the plan:" points at. */
function mayBeService({ link, sentence: own }: Offer, { head }: Thing, { sentence }: FilePromise): boolean {
  const noun = nounOf(head);
  if (noun && (isPlace(noun) || isAmong(link.name.toLowerCase(), piecesIn([noun])))) return true;
  return !sentence.words.some(isAttaching) && (own === sentence || !isNoun(noun));
}

/** For a link in a clause of its own, next to the promise. */
function refersTo({ link, label, subject }: Offer, thing: Thing, { sentence }: FilePromise): boolean {
  if (isSame(subject, thing)) return true;
  // "Upload it here" asks for a file.
  if (link.isInSignature || label.some(withCue('send'))) return false;
  // A link that goes by a file's name is that file.
  const end = label.findIndex((word) => !isContent(word) || isName(word));
  const name = label.slice(0, end + 1).map(({ text }) => text);
  if (subject) return isName(label[end]) && !isNamedOtherwise(name.join(' '), thing);
  const [pointsBack, namesPlace] = [label.some(isPronoun), label.some(isPlace)];
  const isExplicit = sentence.words.some(isAttaching);
  // "RSVP here" is for something else. A page to pay on has a random key too: "You can pay it here".
  const mayBeVerb = ({ cue, language }: Word): boolean => cue === 'plain' && phrasesIn('fetching', language).size > 0;
  const isAbout = namesPlace || label.some(isNoun) || mention(label, 'fetching') || (pointsBack && isFile(link));
  if (isDownload(link) && (isAbout || !isExplicit || !label.some(mayBeVerb))) return true;
  return isExplicit ? pointsBack && namesPlace : pointsBack || namesPlace || label.length === 0;
}

/** "The photos" are the "site photos" that were promised, but "last year's photos" are not. */
function isSame(subject: string[] = [], { head, tail }: Thing): boolean {
  const own = piecesIn(head);
  const rest = subject.filter((piece) => !isAmong(piece, own));
  return rest.length < subject.length && rest.every((piece) => isAmong(piece, piecesIn(tail)));
}

/** Its address shows a share or a file's name. */
const isFile = ({ target, name }: Link): boolean => target === 'share' || fileTypeOf(name) !== undefined;

/** Or at least a random key, which is not that of a form. */
const isDownload = (link: Link): boolean =>
  isFile(link) || (link.shows !== 'forms' && /^(?=.*\d[a-z]|.*[a-z]\d+[a-z])\w{8,}$/i.test(link.name));

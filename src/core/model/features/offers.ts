// "Here is the list" hands over a file if nothing in the text can be the list. Its words alone do not tell.
import { ASKING, CLAUSE_BREAKS, Cue, FILE_NOUNS, HANDING_OVER, THING_OPENERS } from '../../languages/cues';
import { cueAt, type Sentence, type Token } from '../text/sentences';
import { NOUN_REACH, ROOMS } from '../tuning';
import { featureOf, OFFER, Offered, OUTSIDE_TEXT, Room } from './patterns';

/** A handing over without a word for attaching. */
export interface Offer {
  /** The text has no room for the thing. */
  isOutsideText: boolean;
  patterns: number[];
}

/** `claim` hands something over, and is in `sentence`. */
export function offerIn(claim: Token[], sentence: Sentence, tokensAfter: number, next: Cue): Offer {
  const at = claim.findIndex(({ cue }) => HANDING_OVER[cue]);
  const anchor = claim[at].cue;
  const thing = claim.slice(at + 1);
  const offered = offeredIn(thing);
  // Whether a link further off is the thing is for the verdict to say.
  const isLinked = next === Cue.link || thing.some(({ cue }) => cue === Cue.link);
  const room = isLinked ? Room.link : roomIn(sentence.slice(sentence.indexOf(claim[at]) + 1), tokensAfter);
  // In "the rent here is 900", it is a place.
  const isApart = at === 0 || CLAUSE_BREAKS[claim[at - 1].cue] === 1 || claim[at].start > claim[at - 1].end + 1;
  // A document needs more room than any other thing. "I am sending" may as well mean the post.
  const isOutsideText =
    anchor === Cue.here &&
    isApart &&
    (offered === Offered.document ? room <= Room.remark : offered === Offered.unknown && room === Room.none);
  const patterns = [
    featureOf(OFFER, anchor, offered, room),
    featureOf(OFFER, anchor, Offered.anything, room),
    featureOf(OUTSIDE_TEXT, anchor, Number(isApart), Number(isOutsideText)),
  ];
  return { isOutsideText, patterns };
}

function offeredIn(thing: Token[]): Offered {
  const noun = thing.slice(0, NOUN_REACH).find(({ cue }) => FILE_NOUNS[cue] || cue === Cue.detail || cue === Cue.ask);
  if (noun && !FILE_NOUNS[noun.cue]) return Offered.information;
  if (!THING_OPENERS[cueAt(thing, 0)]) return Offered.unnamed;
  return noun ? Offered.document : Offered.unknown;
}

function roomIn(rest: Token[], tokensAfter: number): Room {
  // A request after the colon is not the thing: "here is my bill: please pay it".
  const colon = rest.findIndex(({ cue }, at) => cue === Cue.colon && !ASKING[cueAt(rest, at + 1)]);
  const tokens = tokensAfter + (colon < 0 ? 0 : rest.length - 1 - colon);
  const room: Room = ROOMS.filter((least) => tokens >= least).length;
  return colon >= 0 && room > Room.none ? Room.afterColon : room;
}

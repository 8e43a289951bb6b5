// A writing's subject, body and quote, read once for all of its features.
import { ASKING, ATTACHING, Cue, FAIR_ANCHORS, FILE_NOUNS } from '../../languages/cues';
import { composed } from '../../languages/letters';
import type { Writing } from '../../reading/message';
import { holds, sentencesIn, type Sentence, type Token } from '../text/sentences';
import { TELLING_TOKENS } from '../tuning';
import { Quoted } from './patterns';

/** The subject or the body, as read. */
export interface Passage {
  text: string;
  sentences: Sentence[];
  /** The first of its tokens, which tell what it is about. */
  lead: Token[];
  /** In tokens. */
  length: number;
}

export interface Parts {
  /** Only what the author wrote of it. */
  subject: Passage;
  body: Passage;
  isReply: number;
  quoted: Quoted;
}

export function partsOf({ kind, topic, addedToTopic = '', text, quoted }: Writing): Parts {
  const unquoted = kind === 'forward' ? Quoted.forwarded : Quoted.absent;
  return {
    subject: passageOf(kind === 'new' ? topic : addedToTopic),
    body: passageOf(text),
    isReply: Number(kind !== 'new'),
    quoted: kind === 'reply' && quoted ? whatQuoteSays(quoted) : unquoted,
  };
}

function passageOf(written: string): Passage {
  const text = composed(written);
  const sentences = sentencesIn(text);
  const lead: Token[] = [];
  let length = 0;
  for (let index = 0; index < sentences.length; index++) {
    const sentence = sentences[index];
    for (let at = 0; at < sentence.length && length + at < TELLING_TOKENS; at++) lead.push(sentence[at]);
    length += sentence.length;
  }
  return { text, sentences, lead, length };
}

function whatQuoteSays(quoted: string): Quoted {
  let state = Quoted.nothing;
  for (const sentence of sentencesIn(composed(quoted))) {
    if (!holds(sentence, FAIR_ANCHORS) && !holds(sentence, ASKING)) continue;
    const has = (wanted: Cue): boolean => sentence.some(({ cue }) => cue === wanted);
    // In "could you email", the word for a message is a verb.
    const saysMail = sentence.some(({ cue }, at) => ASKING[cue] && sentence[at + 1]?.cue === Cue.message);
    const saysSend = has(Cue.send) || has(Cue.attach) || saysMail;
    const signs =
      Number(holds(sentence, ASKING)) + Number(saysSend) + Number(holds(sentence, FILE_NOUNS) || has(Cue.attachment));
    const needsOne = (has(Cue.need) || has(Cue.request)) && (has(Cue.file) || has(Cue.picture));
    const attaches = holds(sentence, ATTACHING);
    const missesOne = has(Cue.denied) || (attaches && (has(Cue.not) || has(Cue.forgot) || has(Cue.problem)));
    if (signs === 3 || needsOne || missesOne) return Quoted.asks;
    if (attaches && !saysSend) state = Quoted.brings;
    else if (signs === 2 && state === Quoted.nothing) state = Quoted.mayAsk;
  }
  return state;
}

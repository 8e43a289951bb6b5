// Model-labelled ratings of the public mail that is hardest to call. training/README.md gives the method.
import { readFileSync } from 'node:fs';
import { hashOf, type Message, type Writing } from '../core';
import { ATTACHING } from '../core/languages/cues';
import { endOf, holds, sentencesIn, type Sentence } from '../core/model/text/sentences';

export const RATINGS = 'training/ratings.txt';

/** The chance that a reader expects a file. */
export interface Ratings {
  asSent?: number;
  unannounced?: number;
}

export function ratingsIn(path: string): (message: Message) => Ratings {
  const chance = (percent?: string): number | undefined => (percent ? Number(percent) / 100 : undefined);
  const ratings = new Map<number, Ratings>();
  for (const [, hash, asSent, unannounced] of readFileSync(path, 'utf8').matchAll(/^(\d+) (\d*)-? (\d*)/gm))
    ratings.set(Number(hash), { asSent: chance(asSent), unannounced: chance(unannounced) });
  return ({ messageId }) => ratings.get(hashOf(messageId)) ?? {};
}

export function attachingIn(text: string): Sentence[] {
  return sentencesIn(text).filter((sentence) => holds(sentence, ATTACHING));
}

/** Without its sentences for attaching. They take all the credit for a file, so that the rest teaches nothing. */
export function unannounced(writing: Writing): Writing {
  const { text } = writing;
  let rest = '';
  let from = 0;
  for (const sentence of attachingIn(text)) {
    rest += text.slice(from, sentence[0].start);
    from = endOf(sentence, text);
  }
  return { ...writing, text: (rest + text.slice(from)).trim() };
}

import { joinHashes } from '../../hash';
import {
  ANCHORS,
  ATTACHING,
  CLAUSE_BREAKS,
  CODE_MARKS,
  Cue,
  DETERMINERS,
  FAR_REACHING,
  FILE_NOUNS,
  HANDING_OVER,
  HEDGES,
} from '../../languages/cues';
import { onOneLine } from '../../languages/letters';
import { cueAt, ENGLISH, holds, type Sentence, type Token } from '../text/sentences';
import { FAR, NEAR, WORD_REACH } from '../tuning';
import * as Pattern from './patterns';
import { cueInWords, featureOf, magnitude, Quoted } from './patterns';
import type { Names } from './terms';

/** Where a sentence stands. Lengths are in tokens. */
export interface Setting {
  /** Its text, for naming features. */
  text: string;
  inSubject: boolean;
  isReply: number;
  quoted: Quoted;
  tokensBefore: number;
  tokensAfter: number;
  /** The first cue of the next sentence. */
  next: Cue;
}

/** Keeps a word's features in the subject apart from those in the body. */
const IN_SUBJECT = 1 << 24;

/** The evidence that one sentence promises a file. */
export class SentenceFeatures {
  /** Its words, alone and beside cues. */
  readonly wording: number[] = [];
  /** How its cues stand to each other, in whatever language. */
  readonly patterns: number[] = [];

  constructor(
    private readonly sentence: Sentence,
    private readonly setting: Setting,
    private readonly names?: Names,
  ) {
    this.describeWords();
    // Beside a word for attaching, lesser anchors are only its surroundings.
    const anchors = holds(sentence, ATTACHING) ? ATTACHING : ANCHORS;
    for (let at = 0; at < sentence.length; at++) {
      const { cue } = sentence[at];
      if (!anchors[cue]) continue;
      const family = ATTACHING[cue] ? Pattern.ANY_ATTACHING : FILE_NOUNS[cue] ? Pattern.ANY_NOUN : cue;
      this.describeAnchor(at, family);
      if (HANDING_OVER[cue] || FILE_NOUNS[cue]) this.describeSurroundings(at, family);
    }
  }

  add(kind: number, a: number, b: number, c: number): void {
    this.patterns.push(featureOf(kind, a, b, c));
  }

  private spelled(first: Token, last = first): string {
    return `“${onOneLine(this.setting.text.slice(first.start, last.end))}”`;
  }

  private describeWords(): void {
    const { sentence, wording, names } = this;
    const { inSubject, isReply, quoted, tokensBefore } = this.setting;
    const place = inSubject ? 0 : 1 + magnitude(tokensBefore >> 3, 4);
    this.add(Pattern.PLACE, 0, 0, place);
    let marks = 0;
    let plainWords = 0;
    for (let at = 0; at < sentence.length; at++) {
      const token = sentence[at];
      const { hash, cue } = token;
      const before = cueAt(sentence, at - 1);
      wording.push(hash);
      names?.set(hash, this.spelled(token));
      if (inSubject) {
        wording.push(hash ^ IN_SUBJECT);
        names?.set(hash ^ IN_SUBJECT, `${this.spelled(token)} in the subject`);
      }
      if (FAR_REACHING[cue] || FAR_REACHING[before]) {
        const pair = joinHashes(at > 0 ? sentence[at - 1].hash : Cue.edge, hash);
        wording.push(pair);
        names?.set(pair, at > 0 ? this.spelled(sentence[at - 1], token) : `${this.spelled(token)} comes first`);
      }
      if (cue === Cue.plain) {
        plainWords++;
        continue;
      }
      marks += CODE_MARKS[cue];
      this.add(Pattern.CUE, 0, 0, cue);
      if (before !== Cue.plain) this.add(Pattern.CUE_PAIR, 0, before, cue);
      if (quoted !== Quoted.absent && quoted !== Quoted.nothing && FAR_REACHING[cue])
        this.add(Pattern.ANSWERS, quoted, 0, cue);
      if (!ANCHORS[cue]) continue;
      this.add(Pattern.PLACE, 0, cue, place);
      this.add(Pattern.IN_KIND, 0, cue, isReply);
      if (token.language > ENGLISH) this.add(Pattern.NOT_ENGLISH, 0, 0, cue);
    }
    // Code and logs are rich in brackets, numbers and symbols, and poor in the lexicon's words.
    this.add(Pattern.MARKS, 0, 0, Math.min(4, Math.ceil((10 * marks) / sentence.length)));
    this.add(Pattern.PLAIN_WORDS, 0, 0, Math.round((5 * plainWords) / sentence.length));
  }

  private describeAnchor(at: number, family: number): void {
    const { sentence } = this;
    const { tokensBefore, tokensAfter, next } = this.setting;
    const anchor = sentence[at].cue;
    const before = cueAt(sentence, at - 1);
    const after = cueAt(sentence, at + 1);
    this.add(Pattern.BEFORE, anchor, before, cueAt(sentence, at - 2));
    this.add(Pattern.AFTER, anchor, after, cueAt(sentence, at + 2));
    this.add(Pattern.AROUND, anchor, before, after);
    if (family === Pattern.ANY_ATTACHING) this.describeGrammar(at);
    this.add(Pattern.SENTENCE_LENGTH, family, 0, magnitude(sentence.length, 6));
    // "Here is the list:" with much text after it is the list itself.
    const endsInColon = Number(cueAt(sentence, sentence.length - 1) === Cue.colon);
    this.add(Pattern.TEXT_AFTER, family, magnitude(tokensAfter >> 2, 6), endsInColon);
    // A long message has many sentences that mention a file in passing.
    if (family !== Pattern.ANY_ATTACHING)
      this.add(Pattern.TEXT_LENGTH, anchor, 0, magnitude((tokensBefore + sentence.length + tokensAfter) >> 3, 6));
    if (tokensAfter > 0) this.add(Pattern.NEXT_SENTENCE, family, 0, next);
  }

  /** The other sense of "attached" shows in the sentence's shape, whatever the thing is. */
  private describeGrammar(at: number): void {
    const { sentence } = this;
    const anchor = sentence[at].cue;
    const nounAfter = (place: number): Cue =>
      DETERMINERS[cueAt(sentence, place + 1)] ? nounAfter(place + 1) : cueAt(sentence, place + 1);
    // "Attached to the wall" and "attached to this email" differ only past the article.
    this.add(Pattern.LEADS_TO, anchor, cueAt(sentence, at + 1), nounAfter(at + 1));
    // "Attached the shelf to the wall".
    let object = at + 1;
    while (DETERMINERS[cueAt(sentence, object)] || cueAt(sentence, object) === Cue.plain) object++;
    if (object > at + 1 && cueAt(sentence, object) === Cue.to) {
      this.add(Pattern.TARGET, Pattern.ANY_ATTACHING, DETERMINERS[cueAt(sentence, object + 1)], nounAfter(object));
    }
    // "With a garage attached", "thanks for the plan attached": what governs the thing that is named before it.
    let head = at - 1;
    while (cueAt(sentence, head) === Cue.plain) head--;
    this.add(Pattern.FOLLOWS_FROM, anchor, cueAt(sentence, head), cueAt(sentence, head - 1));
  }

  private describeSurroundings(at: number, family: number): void {
    const { sentence, wording, names } = this;
    const anchor = sentence[at];
    const role = DETERMINERS[cueAt(sentence, at - 1)] ? Cue.the : cueAt(sentence, at - 1);
    let isHedged = 0;
    let hedgedSides = 0;
    for (let side = 0; side < 2; side++) {
      const room = Math.min(FAR, side === 0 ? at : sentence.length - at - 1);
      let inClause = true;
      let isNearest = true;
      for (let distance = 1; distance <= room; distance++) {
        const other = sentence[side === 0 ? at - distance : at + distance];
        const { cue } = other;
        if (distance <= WORD_REACH) {
          const neighbour = other.hash ^ ((family << 16) | side);
          wording.push(neighbour);
          names?.set(neighbour, `${this.spelled(other)} just ${side ? 'after' : 'before'} ${cueInWords(family)}`);
        }
        if (CLAUSE_BREAKS[cue]) inClause = false;
        if (!FAR_REACHING[cue]) continue;
        // Words that share a cue still differ: "Anlage" is also a machine, and "Anhang" hardly ever.
        if (HANDING_OVER[anchor.cue]) {
          wording.push(joinHashes(anchor.hash, cue));
          names?.set(joinHashes(anchor.hash, cue), `${this.spelled(anchor)} near ${cueInWords(cue)}`);
        }
        if (family === Pattern.ANY_ATTACHING) {
          this.add(Pattern.IN_SENTENCE, family, cue, side);
          this.add(Pattern.IN_ROLE, role, cue, side);
        }
        if (distance <= NEAR) this.add(Pattern.NEARBY, anchor.cue, cue, side);
        if (inClause) this.add(Pattern.IN_CLAUSE, family, 0, cue);
        if (isNearest) this.add(Pattern.NEAREST, anchor.cue, cue, side);
        isNearest = false;
        isHedged |= HEDGES[cue];
        if (inClause) hedgedSides |= HEDGES[cue] << side;
      }
    }
    // These let a weight rest on an anchor that nothing hedges, where a sum of exceptions would be fragile.
    this.add(Pattern.ANCHOR_HEDGES, anchor.cue, hedgedSides, isHedged);
    this.add(Pattern.CLAUSE_HEDGES, family, 0, hedgedSides);
    this.add(Pattern.SENTENCE_HEDGES, family, 0, isHedged);
  }
}

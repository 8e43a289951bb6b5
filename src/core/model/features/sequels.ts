// What follows a claim can show that the thing is in the text, that it is the reader's own, or that it comes after all.
import { ADDRESSING, COMMON_WORDS, Cue, MARKS } from '../../languages/cues';
import { holds, type Sentence, type Token } from '../text/sentences';
import { LEAST_PROSE_SHARE, LONGEST_CLOSING, SEQUEL_REACH, SIGNATURE_LINES } from '../tuning';
import type { Passage } from './parts';
import * as Pattern from './patterns';
import { featureOf, magnitude, Strength } from './patterns';

/** What the body holds from one sentence to its end. */
interface Rest {
  /** Those that are no prose: the lines of a list, a log or a table. */
  dataLines: number;
  symbols: number;
  links: number;
}

export class Sequels {
  private rests?: Rest[];

  constructor(private readonly body: Passage) {}

  ofSubject(strength: Strength): number[] {
    return strength === Strength.attaches ? [] : this.restPatterns(Pattern.OF_SUBJECT + strength, 0);
  }

  /** `index` is that of the claim's sentence. */
  ofClaim(claim: Token[], strength: Strength, index: number, tokensAfter: number): number[] {
    const patterns = upTo(Pattern.SEQUEL_LENGTH, strength, magnitude(tokensAfter >> 2, 7), 2);
    if (strength === Strength.attaches) return patterns;

    const { text, sentences } = this.body;
    const [sentence, next = [], nextButOne = []] = sentences.slice(index, index + 3);
    const sequel = next.concat(nextButOne);
    const numbers = sequel.filter(({ cue }) => cue === Cue.number).length;
    const thanks = sequel.some(
      ({ cue }, at) => cue === Cue.thanks && sequel.slice(at + 1, at + 5).some((next) => next.cue === Cue.for),
    );
    patterns.push(
      featureOf(Pattern.SEQUEL, 0, Number(thanks), magnitude(numbers, 3)),
      ...this.restPatterns(strength, index + 1),
    );
    if (next.length > 0) {
      const endsLine = text.slice(sentence[sentence.length - 1].end, next[0].start).includes('\n');
      const closes = next[0].cue === Cue.thanks || tokensAfter <= LONGEST_CLOSING;
      patterns.push(featureOf(Pattern.SEQUEL_START, Number(closes), strength, Number(endsLine)));
    }
    if (strength === Strength.mentions) return patterns;

    const isDenied = Number(claim.some(({ cue }) => cue === Cue.denied));
    for (const { cue } of next.slice(0, SEQUEL_REACH))
      if (cue !== Cue.plain) patterns.push(featureOf(Pattern.SEQUEL_CUE, 0, isDenied, cue));
    return patterns;
  }

  private restPatterns(claimant: number, first: number): number[] {
    const { sentences } = this.body;
    const { dataLines, symbols, links } = (this.rests ??= restsOf(sentences))[first];
    const addressesReader = sentences.slice(first, first + 2).some((sentence) => holds(sentence, ADDRESSING));
    return [
      ...upTo(Pattern.REST_DATA, claimant, magnitude(dataLines, 5), 1),
      ...upTo(Pattern.REST_SYMBOLS, claimant, magnitude(symbols, 5), 1),
      featureOf(Pattern.REST_LINK, 0, claimant, Number(links > 0)),
      featureOf(Pattern.REST_ADDRESS, 0, claimant, Number(addressesReader)),
    ];
  }
}

/** A text has every size up to its own, so that the weights change smoothly. */
function upTo(pattern: number, claimant: number, size: number, least: number): number[] {
  const patterns: number[] = [];
  for (; size >= least; size--) patterns.push(featureOf(pattern, 0, claimant, size));
  return patterns;
}

/** Counted once from the end, so that many claims cost no more than one. The last is the empty rest. */
function restsOf(sentences: Sentence[]): Rest[] {
  const rests: Rest[] = [{ dataLines: 0, symbols: 0, links: 0 }];
  for (let index = sentences.length - 1; index >= 0; index--) {
    const sentence = sentences[index];
    let { dataLines, symbols, links } = rests[rests.length - 1];
    let commonWords = 0;
    for (let at = 0; at < sentence.length; at++) {
      const { cue } = sentence[at];
      if (cue === Cue.symbol) symbols++;
      else if (cue === Cue.link) links++;
      else if (!MARKS[cue]) commonWords += COMMON_WORDS[cue];
    }
    if (commonWords < LEAST_PROSE_SHARE * sentence.length && index < sentences.length - SIGNATURE_LINES) dataLines++;
    rests.push({ dataLines, symbols, links });
  }
  return rests.reverse();
}

import { joinHashes } from '../hash';
import { isUnfamiliar } from './familiarity';
import { contextOf } from './features/candidates';
import type { Features } from './features/features';
import { TermKind } from './features/terms';
import { STARTER } from './starter.generated';
import { TermTable } from './term-table';
import * as Tuning from './tuning';

/**
 * A row is three digits: the part of a short hash that the index does not give, and the level of its weight. One unknown
 * term in 400 passes for a known one, which costs less than the weights that longer hashes would crowd out.
 */
export const STARTER_LAYOUT = { columns: [1], hashWidth: 4, prefixWidth: 2 };

export const NO_WEIGHT = 32;
/** In logits. Most weights are small, so the levels lie closest there. */
export const LEVELS = Float64Array.from({ length: 64 }, (_, level) => 0.12 * Math.sinh(0.14 * (level - NO_WEIGHT)));

/** A soft maximum of logits. */
export function pool(logits: readonly number[]): number {
  let best = -Infinity;
  for (let i = 0; i < logits.length; i++) best = Math.max(best, logits[i]);
  let sum = 0;
  for (let i = 0; i < logits.length; i++) sum += Math.exp(Tuning.SHARPNESS * (logits[i] - best));
  return best + Math.log(sum) / Tuning.SHARPNESS;
}

/** A logit's part in the pooled one, from 0 to 1. */
export function shareOf(logit: number, pooled: number): number {
  return Math.exp(Tuning.SHARPNESS * (logit - pooled));
}

/** A maximum overlooks that the subject and the text bear each other out, and that one of many sentences may shine by chance. */
export function correctionOf({ body, candidates }: Features, promised: readonly number[], unspoken: number): number {
  let inSubject = unspoken;
  let inBody = -Infinity;
  for (let i = 0; i < candidates.length; i++) {
    if (candidates[i].passage === body) inBody = Math.max(inBody, promised[i]);
    else inSubject = Math.max(inSubject, promised[i]);
  }
  const support = Math.max(0, Math.min(inSubject, inBody) - Tuning.LEAST_SUPPORT);
  const doublings = Math.log2(Math.min(Math.max(1, body.length / Tuning.TELLING_TOKENS), Tuning.MOST_LENGTHS));
  return Tuning.SUPPORT_SHARE * support - Tuning.LENGTH_DOUBT * doublings;
}

/** How much each of a message's different words counts, so that a long message does not speak louder. */
export function wordShare({ subjectWords, bodyWords }: Features): number {
  return 2 / Math.sqrt(subjectWords.length + bodyWords.length + 4);
}

export interface StarterLogits {
  /** For each candidate, that it promises a file. */
  promised: number[];
  /** For a file that no sentence mentions. */
  unspoken: number;
  /** It knows too few of the words to tell. */
  isUnfamiliar: boolean;
}

/** What `npm run train` has learned from public mail. */
export class Starter {
  private readonly table: TermTable;

  constructor(packed: string) {
    this.table = new TermTable(STARTER_LAYOUT, packed);
  }

  weightOf(term: number): number {
    return LEVELS[this.table.valueOf(term, 0, NO_WEIGHT)];
  }

  knows(word: number): boolean {
    return (
      this.weightOf(joinHashes(TermKind.bodyWord, word)) !== 0 ||
      this.weightOf(joinHashes(TermKind.wording, word)) !== 0
    );
  }

  logits(features: Features): StarterLogits {
    const { shape, note, subjectWords, bodyWords, pairs, candidates } = features;
    const shared = (this.sum(subjectWords) + this.sum(bodyWords) + this.sum(pairs)) * wordShare(features);
    const promised: number[] = [];
    for (const candidate of candidates)
      promised.push(contextOf(candidate) * shared + this.sum(candidate.wording) + this.sum(candidate.patterns));
    const plain = shared + this.sum(shape);
    const unspoken = plain + Math.max(this.sum(note), Math.min(0, Tuning.LOWEST_NOTE - plain));
    // By its shape, prose in an unknown language is a bare name or title, as if a file came with it.
    const unfamiliar = isUnfamiliar(features, this);
    return {
      promised,
      unspoken: unfamiliar ? Math.min(unspoken, Tuning.LOWEST_NOTE) : unspoken,
      isUnfamiliar: unfamiliar,
    };
  }

  private sum(terms: readonly number[]): number {
    return this.table.sum(terms, 0, NO_WEIGHT, LEVELS);
  }
}

export const starter = new Starter(STARTER);

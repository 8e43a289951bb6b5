import { joinHashes } from '../hash';
import type { TermKind } from './features/terms';
import { ABSENT, columnMax, TermTable } from './term-table';
import { EVIDENCE_WORTH, FAMILIAR_EVIDENCE, MOST_TERMS, SMALLEST_NEW_WEIGHT } from './tuning';

/**
 * Names this layout, which every later release must go on reading. Retraining the starter or changing a feature
 * leaves it alone: terms that no longer occur just never match. A new layout must raise the store's format too.
 */
const FORMAT = '1';
const WIDTH = 2;
const LARGEST = columnMax(WIDTH);
const WEIGHT = 0;
const EVIDENCE = 1;
/** A weight is held as `ZERO + STEPS * logits`. */
const ZERO = 2048;
const STEPS = 256;
const EVIDENCE_STEPS = 128;

/** The file rate is a whole number of these parts, and follows about this many of the latest messages. */
const RATE_PARTS = 1_000_000;
const RATE_MEMORY = 100;
const FIRST_RATE = 0.15;
const FIRST_MEMORY = 10;

/** One for a term never seen, falling towards zero. */
function variance(evidence: number): number {
  return EVIDENCE_STEPS / (EVIDENCE_STEPS + evidence);
}

const bounded = (steps: number): number => Math.max(0, Math.min(LARGEST, steps));

function worth(table: TermTable, row: number): number {
  return Math.abs(table.get(row, WEIGHT) - ZERO) + EVIDENCE_WORTH * table.get(row, EVIDENCE);
}

/**
 * For each term a weight, and the evidence behind it, which makes it slower to move. Packed as the format's mark, the
 * recent file rate and its memory, a semicolon, and the table. Whole numbers only, so packing loses nothing.
 */
export class PersonalWeights {
  private readonly table: TermTable;
  private rate = FIRST_RATE * RATE_PARTS;
  private memory = FIRST_MEMORY;

  constructor(packed: string) {
    const end = packed.indexOf(';');
    const [format, rate, memory] = packed.slice(0, end).split(',');
    this.table = new TermTable({ columns: [WIDTH, WIDTH] }, format === FORMAT ? packed.slice(end + 1) : '');
    if (format === FORMAT) [this.rate, this.memory] = [Number(rate), Number(memory)];
  }

  /** The share of the latest messages that needed a file. */
  get fileRate(): number {
    return this.rate / RATE_PARTS;
  }

  has(term: number): boolean {
    return this.table.find(term) !== ABSENT;
  }

  /** In logits. */
  weightOf(term: number): number {
    return (this.table.valueOf(term, WEIGHT, ZERO) - ZERO) / STEPS;
  }

  sum(terms: readonly number[]): number {
    return (this.table.sum(terms, WEIGHT, ZERO) - ZERO * terms.length) / STEPS;
  }

  /** How uncertain the sum of these terms' weights is. */
  varianceOf(terms: readonly number[]): number {
    let sum = 0;
    for (let i = 0; i < terms.length; i++) sum += variance(this.table.valueOf(terms[i], EVIDENCE, 0));
    return sum;
  }

  knows(word: number, kind: TermKind): boolean {
    return this.table.valueOf(joinHashes(kind, word), EVIDENCE, 0) >= FAMILIAR_EVIDENCE * EVIDENCE_STEPS;
  }

  /** Notes words of a language that the starter model lacks, even where they move no weight. */
  meet(terms: readonly number[]): void {
    for (let i = 0; i < terms.length; i++) this.change(terms[i], true, 0, FAMILIAR_EVIDENCE / 3);
  }

  /** Sets a weight outright. Zero takes no new row. */
  note(term: number, weight: number): void {
    const row = weight === 0 ? this.table.find(term) : this.table.insert(term);
    if (row !== ABSENT) this.table.set(row, WEIGHT, bounded(ZERO + Math.round(weight * STEPS)));
  }

  /** Moves each weight by `pull` times its variance. */
  move(terms: readonly number[], pull: number, evidence: number): void {
    const mayBeNew = Math.abs(pull) * STEPS >= SMALLEST_NEW_WEIGHT;
    for (let i = 0; i < terms.length; i++) this.change(terms[i], mayBeNew, pull, evidence);
  }

  private change(term: number, mayBeNew: boolean, pull: number, evidence: number): void {
    const { table } = this;
    const { size } = table;
    const row = mayBeNew ? table.insert(term) : table.find(term);
    if (row === ABSENT) return;
    const known = table.get(row, EVIDENCE);
    const weight = (row === size ? ZERO : table.get(row, WEIGHT)) + Math.round(pull * variance(known) * STEPS);
    table.set(row, WEIGHT, bounded(weight));
    table.set(row, EVIDENCE, Math.min(LARGEST, known + Math.round(evidence * EVIDENCE_STEPS)));
  }

  /** Called once a message, after its moves. */
  settle(needsFile: boolean): void {
    const { table } = this;
    this.memory = Math.min(RATE_MEMORY, this.memory + 1);
    this.rate += Math.round((Number(needsFile) * RATE_PARTS - this.rate) / this.memory);
    if (table.size > MOST_TERMS) table.prune(0.75 * MOST_TERMS, worth);
  }

  pack(): string {
    return `${FORMAT},${this.rate},${this.memory};${this.table.pack()}`;
  }
}

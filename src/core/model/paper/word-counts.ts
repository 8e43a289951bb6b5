import { ownTexts } from '../../reading/message';
import type { Example } from '../classifier';
import { ABSENT, columnMax, TermTable } from '../term-table';
import { forEachWord } from './words';

/** A number for the paper's class a (messages with a file) and for its class r (regular ones). */
export type ByClass = [withFile: number, without: number];

export interface CountLimits {
  /** Past this many different words, the rarest quarter is dropped. */
  words: number;
  /** At this many messages every count is halved, which lets new habits displace old ones. */
  messages: number;
}

/** 11 bytes a word, so 44 KB. The first runs' backlog is counted whole before anything is halved. */
const STORED: CountLimits = { words: 4000, messages: 10_000 };
export const UNPRUNED: CountLimits = { words: Infinity, messages: Infinity };

const COUNT_WIDTH = 3;
const COUNT_MAX = columnMax(COUNT_WIDTH);

const frequency = (table: TermTable, row: number): number => table.get(row, 0) + table.get(row, 1);

/** The paper's n(t,A) and n(t,R), by word hash. Packed as four decimal totals, a semicolon, and the table. */
export class WordCounts {
  /** |Da| and |Dr|. */
  readonly messages: ByClass;
  /** |A| and |R|, which include the words that were pruned. */
  readonly words: ByClass;
  private readonly table: TermTable;

  constructor(
    packed = '',
    private readonly limits = STORED,
  ) {
    const end = packed.indexOf(';');
    const totals = end < 0 ? [0, 0, 0, 0] : packed.slice(0, end).split(',').map(Number);
    this.messages = [totals[0], totals[1]];
    this.words = [totals[2], totals[3]];
    this.table = new TermTable({ columns: [COUNT_WIDTH, COUNT_WIDTH] }, packed.slice(end + 1));
  }

  /** How many different words are held. */
  get vocabulary(): number {
    return this.table.size;
  }

  of(hash: number): ByClass {
    const row = this.table.find(hash);
    return row === ABSENT ? [0, 0] : [this.table.get(row, 0), this.table.get(row, 1)];
  }

  learn({ writing, needsFile }: Example): void {
    const { table, limits } = this;
    const column = needsFile ? 0 : 1;
    let full = false;
    const countUp = (hash: number): void => {
      const row = table.insert(hash);
      const count = table.get(row, column);
      full ||= count === COUNT_MAX;
      if (count === COUNT_MAX) return;
      table.set(row, column, count + 1);
      this.words[column]++;
    };
    for (const text of ownTexts(writing)) forEachWord(text, countUp);
    this.messages[column]++;
    if (table.size > limits.words) this.prune();
    if (full || this.messages[0] + this.messages[1] >= limits.messages) this.halve();
  }

  pack(): string {
    return `${[...this.messages, ...this.words].join()};${this.table.pack()}`;
  }

  private prune(): void {
    this.table.prune(Math.floor(0.75 * this.limits.words), frequency);
  }

  /** The methods use only ratios of counts. Totals round up, so no word is left in a class that has no messages. */
  private halve(): void {
    const { table } = this;
    for (const column of [0, 1]) {
      for (let row = 0; row < table.size; row++) table.set(row, column, table.get(row, column) >> 1);
      this.messages[column] = Math.ceil(this.messages[column] / 2);
      this.words[column] = Math.ceil(this.words[column] / 2);
    }
  }
}

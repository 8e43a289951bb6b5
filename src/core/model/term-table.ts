import { ABSENT, HASHES, PackedRows, type Layout } from '../packed-rows';

export { ABSENT };

type Importance = (table: TermTable, row: number) => number;

/** The largest value that a column of this width holds. */
export function columnMax(width: number): number {
  return 64 ** width - 1;
}

/**
 * Whole numbers by term hash. A card searches the packed rows in place. The first write, or enough reads to repay it,
 * unpacks them into a hash table.
 */
export class TermTable {
  size: number;
  private readonly packed: PackedRows;
  private readonly stride: number;
  private searchesLeft: number;
  private isPacked = true;
  /** Each row's hash, then its columns, after one spare row that empty slots point at. */
  private cells = new Int32Array(0);
  /** Open addressing: a row's number plus one, or zero. */
  private slots = new Int32Array(0);

  constructor(layout: Layout, packed = '') {
    this.packed = new PackedRows(layout, packed);
    this.stride = layout.columns.length + 1;
    this.size = this.packed.count;
    this.searchesLeft = this.size >> 3;
  }

  /** The term's row, or ABSENT. Rows keep their numbers until `prune`. */
  find(hash: number): number {
    if (this.isPacked && this.staysPacked(1)) return this.packed.search(hash);
    return this.slots[this.slotOf(hash)] - 1;
  }

  valueOf(hash: number, column: number, absent: number): number {
    const row = this.find(hash);
    return row === ABSENT ? absent : this.get(row, column);
  }

  /** Of `valueOf` each hash or, with `levels`, of what each value stands for. */
  sum(hashes: readonly number[], column: number, absent: number, levels?: Float64Array): number {
    let sum = 0;
    if (this.isPacked && this.staysPacked(hashes.length)) {
      for (let i = 0; i < hashes.length; i++) {
        const row = this.packed.search(hashes[i]);
        const value = row === ABSENT ? absent : this.packed.read(row, column + 1);
        sum += levels ? levels[value] : value;
      }
      return sum;
    }
    const { slots, cells, stride } = this;
    cells[column + 1] = absent;
    for (let i = 0; i < hashes.length; i++) {
      const value = cells[slots[this.slotOf(hashes[i])] * stride + column + 1];
      sum += levels ? levels[value] : value;
    }
    return sum;
  }

  /** The term's row; a new one holds zeros. */
  insert(hash: number): number {
    if (this.isPacked) this.unpack();
    const slot = this.slotOf(hash);
    if (this.slots[slot] !== 0) return this.slots[slot] - 1;
    const row = this.size++;
    this.cells[this.size * this.stride] = hash & this.packed.hashMask;
    this.slots[slot] = row + 1;
    if ((this.size + 1) * this.stride === this.cells.length) this.makeRoom();
    return row;
  }

  get(row: number, column: number): number {
    return this.isPacked ? this.packed.read(row, column + 1) : this.cells[(row + 1) * this.stride + column + 1];
  }

  /** The caller keeps `value` whole, and within 0 and `columnMax`. */
  set(row: number, column: number, value: number): void {
    if (this.isPacked) this.unpack();
    this.cells[(row + 1) * this.stride + column + 1] = value;
  }

  /** Keeps the most important rows. Ties go by hash, so the result does not depend on when the table was saved. */
  prune(keep: number, importance: Importance): void {
    if (this.size <= keep) return;
    if (this.isPacked) this.unpack();
    const ranks = this.rank(importance);
    const kept = this.keepFrom(nthSmallest(ranks.slice(), (this.size - keep) | 0), ranks);
    this.cells.fill(0, (kept + 1) * this.stride, (this.size + 1) * this.stride);
    this.size = kept;
    this.slots.fill(0);
    this.index();
  }

  pack(): string {
    if (this.isPacked) return this.packed.text;
    return this.packed.encode(this.cells.subarray(this.stride, (this.size + 1) * this.stride));
  }

  private staysPacked(searches: number): boolean {
    this.searchesLeft -= searches;
    if (this.searchesLeft <= 0) this.unpack();
    return this.isPacked;
  }

  private slotOf(wholeHash: number): number {
    const { slots, cells, stride } = this;
    const hash = wholeHash & this.packed.hashMask;
    const mask = slots.length - 1;
    let slot = hash & mask;
    // Taken by another hash. One test for both conditions, since a processor cannot guess which will hold.
    while (((cells[slots[slot] * stride] ^ hash) & ((0 - slots[slot]) >> 31)) !== 0) slot = (slot + 1) & mask;
    return slot;
  }

  private rank(importance: Importance): Float64Array {
    const { cells, stride, size } = this;
    const ranks = new Float64Array(size);
    for (let row = 0; row < size; row++)
      ranks[row] = Math.round(importance(this, row)) * HASHES + cells[(row + 1) * stride];
    return ranks;
  }

  /** Moves the rows of at least this rank to the front, and counts them. */
  private keepFrom(lowest: number, ranks: Float64Array): number {
    const { cells, stride } = this;
    let kept = 0;
    for (let row = 0; row < ranks.length; row++) {
      if (ranks[row] < lowest) continue;
      kept++;
      for (let cell = 0; cell < stride; cell++) cells[kept * stride + cell] = cells[(row + 1) * stride + cell];
    }
    return kept;
  }

  private unpack(): void {
    this.isPacked = false;
    this.cells = new Int32Array((this.size + 1) * this.stride);
    this.packed.decode(this.cells.subarray(this.stride));
    this.makeRoom();
  }

  /** For at least one more row. No more than half of the slots are ever taken. */
  private makeRoom(): void {
    const { cells } = this;
    let capacity = 64;
    while (capacity <= this.size + 1) capacity *= 2;
    this.cells = new Int32Array(capacity * this.stride);
    this.cells.set(cells);
    this.slots = new Int32Array(2 * capacity);
    this.index();
  }

  private index(): void {
    const { slots, cells, stride, size } = this;
    for (let place = 1; place <= size; place++) slots[this.slotOf(cells[place * stride])] = place;
  }
}

/** The number that sorting would put at `place`, by Hoare's selection. It reorders `numbers`. */
function nthSmallest(numbers: Float64Array, place: number): number {
  let low = 0;
  let high = numbers.length - 1;
  while (low < high) {
    const pivot = numbers[place];
    let left = low;
    let right = high;
    while (left <= right) {
      while (numbers[left] < pivot) left++;
      while (numbers[right] > pivot) right--;
      if (left > right) break;
      const swapped = numbers[left];
      numbers[left++] = numbers[right];
      numbers[right--] = swapped;
    }
    if (right < place) low = left;
    if (place < left) high = right;
  }
  return numbers[place];
}

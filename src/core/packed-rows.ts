// In ASCII order, so that packed hashes compare as their numbers do.
const DIGITS = '-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz';
const DIGIT_VALUES = new Uint8Array(128);
for (let value = 0; value < DIGITS.length; value++) DIGIT_VALUES[DIGITS.charCodeAt(value)] = value;

export const HASHES = 2 ** 30;
/** After this many, a search goes on by halves, so that unevenly spread hashes cannot make it slow. */
const MOST_GUESSES = 8;

export const ABSENT = -1;

function readNumber(text: string, start: number, end: number): number {
  let value = 0;
  for (let i = start; i < end; i++) value = (value << 6) | DIGIT_VALUES[text.charCodeAt(i)];
  return value;
}

function writeNumber(value: number, width: number): string {
  let text = '';
  for (let shift = 6 * (width - 1); shift >= 0; shift -= 6) text += DIGITS[(value >> shift) & 63];
  return text;
}

/** In digits. */
export interface Layout {
  /** Of each cell after the hash. */
  columns: readonly number[];
  /** Five hold any of the HASHES. With fewer, hashes that end alike share a row. */
  hashWidth?: number;
  /**
   * The rows leave out this many of their hash's first digits. An index before them says where the rows of each such
   * prefix begin, which makes a large table smaller and a search shorter.
   */
  prefixWidth?: number;
}

const INDEX_WIDTH = 3;

/** Fixed-width rows of base-64 numbers, sorted by their first cell, which is a hash. */
export class PackedRows {
  readonly count: number;
  /** The bits of a hash that are kept. */
  readonly hashMask: number;
  /** Of each cell within a row, and of the row's end. */
  private readonly offsets: number[];
  private readonly rowWidth: number;
  private readonly prefixWidth: number;
  private readonly indexLength: number;

  constructor(
    { columns, hashWidth = 5, prefixWidth = 0 }: Layout,
    readonly text: string,
  ) {
    let end = hashWidth - prefixWidth;
    this.offsets = [0, end];
    for (const width of columns) this.offsets.push((end += width));
    this.hashMask = (1 << (6 * hashWidth)) - 1;
    this.rowWidth = end;
    this.prefixWidth = prefixWidth;
    this.indexLength = prefixWidth && (64 ** prefixWidth + 1) * INDEX_WIDTH;
    this.count = Math.max(0, (text.length - this.indexLength) / end) | 0;
  }

  read(row: number, cell: number): number {
    const start = this.indexLength + row * this.rowWidth;
    return readNumber(this.text, start + this.offsets[cell], start + this.offsets[cell + 1]);
  }

  /** Hashes are spread evenly, so the distance between two of them says about how many rows lie between. */
  search(wholeHash: number): number {
    const { text, rowWidth, indexLength } = this;
    const hash = wholeHash & this.hashMask;
    const width = this.offsets[1];
    const prefix = hash >> (6 * width);
    const rest = hash - (prefix << (6 * width));
    let low = this.firstRowOf(prefix);
    let high = this.firstRowOf(prefix + 1) - 1;
    const rowsPerHash = (high + 1 - low) / (1 << (6 * width));
    let row = low + ((rest * rowsPerHash) | 0);
    for (let guesses = 0; low <= high; guesses++) {
      row = guesses > MOST_GUESSES ? (low + high) >> 1 : row < low ? low : row > high ? high : row;
      const start = indexLength + row * rowWidth;
      const found = readNumber(text, start, start + width);
      if (found === rest) return row;
      if (found < rest) low = row + 1;
      else high = row - 1;
      row += ((rest - found) * rowsPerHash) | 0;
    }
    return ABSENT;
  }

  /** Writes every cell of every row into `cells`. */
  decode(cells: Int32Array): void {
    const { offsets, count } = this;
    for (let prefix = 0, row = 0, at = 0; row < count; prefix++) {
      for (const end = this.firstRowOf(prefix + 1); row < end; row++) {
        cells[at++] = (prefix << (6 * offsets[1])) | this.read(row, 0);
        for (let cell = 1; cell < offsets.length - 1; cell++) cells[at++] = this.read(row, cell);
      }
    }
  }

  /** The text of other rows of the same layout, which may be in any order. */
  encode(cells: Int32Array): string {
    const { offsets, prefixWidth } = this;
    const rows: string[] = [];
    for (let at = 0; at < cells.length;) {
      let row = writeNumber(cells[at++], prefixWidth + offsets[1]);
      for (let cell = 2; cell < offsets.length; cell++)
        row += writeNumber(cells[at++], offsets[cell] - offsets[cell - 1]);
      rows.push(row);
    }
    rows.sort();
    let index = '';
    for (let prefix = 0, row = 0; index.length < this.indexLength; prefix++) {
      while (row < rows.length && readNumber(rows[row], 0, prefixWidth) < prefix) row++;
      index += writeNumber(row, INDEX_WIDTH);
    }
    return index + rows.map((row) => row.slice(prefixWidth)).join('');
  }

  private firstRowOf(prefix: number): number {
    if (this.prefixWidth === 0 || this.count === 0) return prefix === 0 ? 0 : this.count;
    return readNumber(this.text, prefix * INDEX_WIDTH, (prefix + 1) * INDEX_WIDTH);
  }
}

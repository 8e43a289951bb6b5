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

/** Fixed-width rows of base-64 numbers, sorted by their first cell, which is a hash. */
export class PackedRows {
  readonly count: number;
  /** Of each cell within a row, and of the row's end. */
  private readonly offsets: number[];
  private readonly rowWidth: number;

  /** `widths` gives the number of digits of each cell after the hash. Five digits hold any of the HASHES. */
  constructor(
    widths: readonly number[],
    readonly text: string,
    hashWidth = 5,
  ) {
    let end = hashWidth;
    this.offsets = [0, end];
    for (const width of widths) this.offsets.push((end += width));
    this.rowWidth = end;
    this.count = (text.length / end) | 0;
  }

  read(row: number, cell: number): number {
    const start = row * this.rowWidth;
    return readNumber(this.text, start + this.offsets[cell], start + this.offsets[cell + 1]);
  }

  /** Hashes are spread evenly, so the distance between two of them says about how many rows lie between. */
  search(hash: number): number {
    const { text, rowWidth } = this;
    const hashWidth = this.offsets[1];
    const rowsPerHash = this.count / (1 << (6 * hashWidth));
    let low = 0;
    let high = this.count - 1;
    let row = (hash * rowsPerHash) | 0;
    for (let guesses = 0; low <= high; guesses++) {
      row = guesses > MOST_GUESSES ? (low + high) >> 1 : row < low ? low : row > high ? high : row;
      const found = readNumber(text, row * rowWidth, row * rowWidth + hashWidth);
      if (found === hash) return row;
      if (found < hash) low = row + 1;
      else high = row - 1;
      row += ((hash - found) * rowsPerHash) | 0;
    }
    return ABSENT;
  }

  /** Writes every cell of every row into `cells`. */
  decode(cells: Int32Array): void {
    const { text, offsets, rowWidth } = this;
    for (let start = 0, at = 0; start < text.length; start += rowWidth) {
      for (let cell = 1; cell < offsets.length; cell++) {
        cells[at++] = readNumber(text, start + offsets[cell - 1], start + offsets[cell]);
      }
    }
  }

  /** The text of other rows of the same widths, which may be in any order. */
  encode(cells: Int32Array): string {
    const { offsets } = this;
    const rows: string[] = [];
    for (let at = 0; at < cells.length;) {
      let row = '';
      for (let cell = 1; cell < offsets.length; cell++)
        row += writeNumber(cells[at++], offsets[cell] - offsets[cell - 1]);
      rows.push(row);
    }
    return rows.sort().join('');
  }
}

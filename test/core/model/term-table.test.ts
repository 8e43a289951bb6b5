import fc from 'fast-check';
import { ABSENT, TermTable } from '../../../src/core/model/term-table';
import { PackedRows } from '../../../src/core/packed-rows';

const LAYOUT = { columns: [2, 3] };
const rows = fc.uniqueArray(fc.tuple(fc.nat(2 ** 30 - 1), fc.nat(4095), fc.nat(262143)), {
  selector: ([hash]) => hash,
  maxLength: 300,
  size: 'max',
});

function tableOf(entries, layout = LAYOUT) {
  const table = new TermTable(layout);
  for (const [hash, ...values] of entries) values.forEach((value, i) => table.set(table.insert(hash), i, value));
  return table;
}

test.each([0, 1, 2])('a packed table with an index by %i digits gives back every value', (prefixWidth) => {
  const layout = { ...LAYOUT, prefixWidth };
  const property = fc.property(rows, (entries) => {
    const packed = tableOf(entries, layout).pack();
    const inPlace = new PackedRows(layout, packed);
    const neighbours = entries.flatMap(([hash]) => [hash ^ 1, hash ^ (1 << 24)]);
    for (const hash of [...entries.map(([hash]) => hash), ...neighbours])
      expect(inPlace.search(hash) !== ABSENT).toBe(entries.some(([other]) => other === hash));
    const table = new TermTable(layout, packed);
    const read = () => entries.map(([hash]) => [hash, ...[0, 1].map((i) => table.get(table.find(hash), i))]);
    expect(read()).toEqual(entries);
    expect(read()).toEqual(entries);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('pruning keeps the most important rows, whatever order they came in', () => {
  const entries = [7, 3, 9, 1].map((hash) => [hash, hash === 3 ? 50 : 1, 0]);
  for (const table of [tableOf(entries), tableOf([...entries].reverse())]) {
    table.prune(2, (_, row) => table.get(row, 0));
    expect([1, 3, 7, 9].filter((hash) => table.find(hash) !== ABSENT)).toEqual([3, 9]);
  }
});

test('summing many at once agrees with finding each, packed or not', () => {
  const property = fc.property(rows, fc.array(fc.nat(2 ** 30 - 1)), (entries, others) => {
    const table = new TermTable(LAYOUT, tableOf(entries).pack());
    const values = new Map(entries.map(([hash, , value]) => [hash, value]));
    for (const count of [3, Infinity]) {
      const hashes = [...others.slice(0, count), ...[...values.keys()].slice(0, count)];
      expect(table.sum(hashes, 1, -7)).toBe(hashes.reduce((sum, hash) => sum + (values.get(hash) ?? -7), 0));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('short hashes and levels give the same sum, packed or not', () => {
  const layout = { columns: [1], hashWidth: 4, prefixWidth: 2 };
  const levels = Float64Array.of(0, 0.5, -2);
  const others = Array.from({ length: 99 }, (_, i) => [1000 + i, 1]);
  const built = tableOf([[2 ** 29 + 7, 1], [8, 2], ...others], layout);
  for (const table of [built, new TermTable(layout, built.pack())])
    expect(table.sum([2 ** 29 + 7, 2 ** 25 + 8, 9], 0, 0, levels)).toBe(-1.5);
});

test('pruning keeps exactly the rows that sorting would', () => {
  const property = fc.property(rows, fc.integer({ min: 1, max: 300 }), (entries, keep) => {
    const table = tableOf(entries);
    table.prune(keep, (_, row) => table.get(row, 0));
    const sorted = [...entries].sort((a, b) => b[1] - a[1] || b[0] - a[0]);
    expect(table.pack()).toBe(tableOf(sorted.slice(0, keep)).pack());
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

import type { Example } from '../core';
import { LEVELS, NO_WEIGHT, STARTER_LAYOUT } from '../core/model/starter';
import { TermTable } from '../core/model/term-table';
import { seededRandom } from '../papers/random';
import { meanFit } from './fit';
import { restrict, toSamples } from './samples';
import { CHOOSING_FITS, FITS, KEPT_WEIGHTS } from './tuning';
import { weigh, type SentExample } from './weighting';

/** The packed weights. First fits choose the terms, and further ones weigh them. */
export function trainStarter(mailboxes: SentExample[][], drafts: Example[]): string {
  const random = seededRandom(1);
  const all = toSamples(weigh(mailboxes, drafts));
  const common = restrict(all, ({ isPublic }) => isPublic);
  const worth = meanFit(common, CHOOSING_FITS, random).importance;
  const lowest = worth.slice().sort()[Math.max(0, worth.length - KEPT_WEIGHTS)];
  const kept = restrict(common, (_, number) => worth[number] >= lowest);
  const { weights, importance } = meanFit(kept, FITS, random);

  const table = new TermTable(STARTER_LAYOUT);
  // Of two terms that share a row, the more important comes later, and stays.
  for (const number of [...weights.keys()].sort((a, b) => importance[a] - importance[b])) {
    const level = nearestLevel(weights[number]);
    if (level !== NO_WEIGHT) table.set(table.insert(kept.terms[number].hash), 0, level);
  }
  return table.pack();
}

function nearestLevel(weight: number): number {
  const distances = LEVELS.map((level) => Math.abs(level - weight));
  return distances.indexOf(Math.min(...distances));
}

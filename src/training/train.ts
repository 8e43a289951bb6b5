import type { Example } from '../core';
import { STARTER_LAYOUT, STEPS, ZERO } from '../core/model/starter';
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
  const { importance } = meanFit(common, CHOOSING_FITS, random);
  const lowest = importance.slice().sort()[Math.max(0, importance.length - KEPT_WEIGHTS)];
  const kept = restrict(common, (_, number) => importance[number] >= lowest);
  const { weights } = meanFit(kept, FITS, random);

  const table = new TermTable(STARTER_LAYOUT);
  kept.terms.forEach(({ hash }, number) => {
    const steps = Math.max(-ZERO, Math.min(ZERO - 1, Math.round(weights[number] * STEPS)));
    if (steps !== 0) table.set(table.insert(hash), 0, ZERO + steps);
  });
  return table.pack();
}

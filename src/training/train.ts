import type { Example } from '../core';
import { STARTER_LAYOUT, STEPS, ZERO } from '../core/model/starter';
import { TermTable } from '../core/model/term-table';
import { seededRandom } from '../papers/random';
import { fit, priorsOf } from './fit';
import { restrict, toSamples } from './samples';
import { FITS, KEPT_WEIGHTS } from './tuning';
import { weigh, type SentExample } from './weighting';

/** The packed weights. A first fit chooses the terms, and further ones weigh them. */
export function trainStarter(mailboxes: SentExample[][], drafts: Example[]): string {
  const random = seededRandom(1);
  const all = toSamples(weigh(mailboxes, drafts));
  const common = restrict(all, ({ isPublic }) => isPublic);
  const { importance } = fit(common, priorsOf(common), random);
  const lowest = importance.slice().sort()[Math.max(0, importance.length - KEPT_WEIGHTS)];
  const kept = restrict(common, (_, number) => importance[number] >= lowest);
  const priors = priorsOf(kept);
  const fits = Array.from({ length: FITS }, () => fit(kept, priors, random).weights);

  const table = new TermTable(STARTER_LAYOUT);
  kept.terms.forEach(({ hash }, number) => {
    const weight = fits.reduce((sum, weights) => sum + weights[number], 0) / FITS;
    const steps = Math.max(-ZERO, Math.min(ZERO - 1, Math.round(weight * STEPS)));
    if (steps !== 0) table.set(table.insert(hash), 0, ZERO + steps);
  });
  return table.pack();
}

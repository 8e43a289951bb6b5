// The invented drafts in training/, whose README gives the format.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMail, type Example } from '../core';
import { featuresOf } from '../core/model/features/features';
import { logistic } from '../core/model/logistic';
import { correctionOf, pool, Starter } from '../core/model/starter';
import { WARN_ABOVE } from '../core/model/tuning';

export const TRAINING_DRAFTS = 'training';
export const HELD_OUT_DRAFTS = 'training/held-out';

export function parseDrafts(tsv: string): Example[] {
  const lines = tsv.split(/\r?\n/).filter((line) => line !== '' && !line.startsWith('#'));
  return lines.map((line) => {
    const [label, , subject, text, quoted] = line.split('\t').map((field) => field.replaceAll('\\n', '\n'));
    if (!['0', '1'].includes(label) || text === undefined) throw new Error(`Not a training draft: ${line}`);
    return { needsFile: label === '1', writing: { ...readMail({ subject, text }).writing, quoted } };
  });
}

export function draftsIn(folder: string): Example[] {
  const names = readdirSync(folder).filter((name) => name.endsWith('.tsv'));
  return names.sort().flatMap((name) => parseDrafts(readFileSync(join(folder, name), 'utf8')));
}

/** How many of the drafts a starter model gets right on a user's first day. */
export function countRight(packed: string, drafts: Example[]): number {
  const starter = new Starter(packed);
  return drafts.filter(({ writing, needsFile }) => {
    const features = featuresOf(writing);
    const { promised, unspoken } = starter.logits(features);
    const logit = pool([unspoken, ...promised]) + correctionOf(features, promised, unspoken);
    return logistic(logit) > WARN_ABOVE === needsFile;
  }).length;
}

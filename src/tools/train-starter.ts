import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { withProgress } from '../cli/terminal';
import { STARTER } from '../core/model/starter.generated';
import { countRight, draftsIn, HELD_OUT_DRAFTS, TRAINING_DRAFTS } from '../training/drafts';
import { RATINGS, ratingsIn } from '../training/ratings';
import type { SentExample } from '../training/weighting';
import { trainStarter } from '../training/train';
import { readSentMessages, type FileListeners } from '../mailbox/node/files';
import { labelByFiles } from '../core';
import { runTool } from './shared/run-tool';

const STARTER_FILE = 'src/core/model/starter.generated.ts';

async function readExamples(
  path: string,
  ratingsOf: ReturnType<typeof ratingsIn>,
  onProgress: FileListeners['onProgress'],
): Promise<SentExample[]> {
  const examples: SentExample[] = [];
  for await (const { message, from } of readSentMessages(path, { onProgress })) {
    const needsFile = labelByFiles(message);
    if (needsFile !== undefined)
      examples.push({ writing: message.writing, needsFile, sender: from, ratings: ratingsOf(message) });
  }
  return examples;
}

runTool(async () => {
  const options = { out: { type: 'string', default: STARTER_FILE } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  if (positionals.length === 0) throw new Error('Name the mail to learn from: npm run train -- MAILBOX...');
  const ratingsOf = ratingsIn(RATINGS);
  const mailboxes: SentExample[][] = [];
  for (const path of positionals.sort())
    mailboxes.push(await withProgress(path, (update) => readExamples(path, ratingsOf, update)));
  const drafts = draftsIn(TRAINING_DRAFTS);
  console.log(`Training on ${mailboxes.flat().length} messages and ${drafts.length} drafts...`);
  const packed = trainStarter(mailboxes, drafts);
  const heldOut = draftsIn(HELD_OUT_DRAFTS);
  const [right, rightBefore] = [packed, STARTER].map((weights) => countRight(weights, heldOut));
  console.log(`Of ${heldOut.length} held-out drafts it gets ${right} right, and the committed model ${rightBefore}.`);
  if (right < rightBefore && resolve(values.out) === resolve(STARTER_FILE)) {
    throw new Error('The committed model is better, and stays. To keep the new one elsewhere, add --out FILE.');
  }
  writeFileSync(values.out, `// Written by \`npm run train\`.\nexport const STARTER = '${packed}';\n`);
  console.log(`Wrote ${values.out}. Build again to use it.`);
});

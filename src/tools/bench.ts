import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '../core/model/classifier';
import { printTable, withProgress } from '../cli/terminal';
import { readSentMessages } from '../mailbox/node/files';
import { hasAttachments, type Writing } from '../core/reading/message';
import { CONTENDERS, type ContenderName } from './benchmark/contenders';
import { generatedMail } from './benchmark/generated-mail';
import type { TRIALS } from './benchmark/trials';
import { runTool } from './shared/run-tool';

const MESSAGES = 5000;
const ROUNDS = 7;
const BUNDLE = 'dist/Code.js';
const NAMES = Object.keys(CONTENDERS) as ContenderName[];
const MODES = { 'with the JIT': [], '--jitless': ['--jitless'] };

type Trial = { [Name in keyof typeof TRIALS]: [Name, Parameters<(typeof TRIALS)[Name]>[0]] }[keyof typeof TRIALS];

async function examplesIn(mailbox: string): Promise<Example[]> {
  const examples: Example[] = [];
  for await (const { message } of readSentMessages(mailbox)) {
    if (examples.push({ writing: message.writing, needsFile: hasAttachments(message) }) === MESSAGES) break;
  }
  if (new Set(examples.map(({ needsFile }) => needsFile)).size < 2) {
    throw new Error(`${mailbox}: the peers need sent messages both with and without files.`);
  }
  return examples;
}

/** The median milliseconds of each trial. They take turns, so that a busy machine slows them all alike. */
async function measure(label: string, flags: string[], trialsOf: (round: number) => Trial[]): Promise<number[]> {
  const rounds = await withProgress(label, (update) =>
    Array.from({ length: ROUNDS }, (_, round) => {
      update(round, ROUNDS);
      return trialsOf(round).map(([name, input]) => {
        const words = [...flags, join(__dirname, 'bench-trial.js'), name];
        return Number(execFileSync(process.execPath, words, { input: JSON.stringify(input), stdio: 'pipe' }));
      });
    }),
  );
  return rounds[0].map((_, trial) => rounds.map((times) => times[trial]).sort((a, b) => a - b)[ROUNDS >> 1]);
}

/** `costs` are in the order of NAMES, and lower is better. */
function comparison(label: string, costs: number[], show: (cost: number) => string): string[] {
  const [ours, ...peers] = costs;
  return [label, ...costs.map(show), ...peers.map((peer) => `${(peer / ours).toFixed(1)}x`)];
}

function asGmailDraft({ topic, text }: Writing): { to: string; subject: string; html: string } {
  const lines = text.replace(/&/g, '&amp;').replace(/</g, '&lt;').replace(/\n/g, '<br>');
  return { to: 'dana@example.com', subject: topic, html: `<div dir="ltr">${lines}</div>` };
}

runTool(async () => {
  const mailbox = process.argv[2];
  const examples = mailbox ? await examplesIn(mailbox) : generatedMail(MESSAGES);
  const draftOf = (round: number): Writing => examples[Math.floor((examples.length * round) / ROUNDS)].writing;
  const models: string[] = [];
  for (const name of NAMES) models.push((await CONTENDERS[name].learn(examples))());

  const ms = (time: number): string => time.toFixed(1);
  const rate = (time: number): string => ((examples.length * 1000) / time).toFixed(0);
  const kb = (bytes: number): string => (bytes / 1000).toFixed(0);
  const table = [['', ...NAMES, ...NAMES.slice(1).map((name) => `against ${name}`)]];
  const card = [['A cold compose card, ms', 'evaluate', 'read', 'load and score', 'build and host', 'in all']];
  for (const [mode, flags] of Object.entries(MODES)) {
    const scoring = await measure(`Scoring ${mode}`, flags, (round) =>
      NAMES.map((name, i) => ['loadAndScore', { name, stored: models[i], draft: draftOf(round) }]),
    );
    const [checking] = await measure(`Checking ${mode}`, flags, (round) => [
      ['loadAndCheck', { stored: models[0], draft: draftOf(round) }],
    ]);
    const learning = await measure(`Learning ${mode}`, flags, () => NAMES.map((name) => ['learn', { name, examples }]));
    const [evaluate, read, whole] = await measure(`Cards ${mode}`, flags, (round) => [
      ['evaluateBundle', { path: BUNDLE }],
      ['readDraft', { letter: asGmailDraft(draftOf(round)) }],
      ['wholeCard', { letter: asGmailDraft(draftOf(round)), stored: models[0] }],
    ]);
    table.push(
      comparison(`Load and score one draft, ms, ${mode}`, scoring, ms),
      comparison(`The same through the library, reading included`, [checking, ...scoring.slice(1)], ms),
      comparison(`Learn, messages a second, ${mode}`, learning, rate),
    );
    card.push([mode, ...[evaluate, read, scoring[0], whole - evaluate - read - scoring[0], whole].map(ms)]);
  }
  const warm = await measure('Learning again', [], () => NAMES.map((name) => ['learnAgain', { name, examples }]));
  table.push(comparison('Learn, messages a second, JIT warmed up', warm, rate));
  const sizes = models.map((stored) => Buffer.byteLength(stored));
  table.push(comparison('One stored model, KB', sizes, kb));

  console.log(`${examples.length} ${mailbox ? 'sent' : 'generated'} messages; medians of ${ROUNDS} fresh processes.\n`);
  printTable(table);
  console.log();
  printTable(card);
  console.log(`\nThe bundle has ${kb(statSync(BUNDLE).size)} KB.`);
});

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Fold } from '../folds';
import { resultOf, type Result } from './experiment';
import { PAPER_THRESHOLD, type JunkSample } from './filter';

/** The paper's threshold, and the one that bogofilter comes with. */
const CUTOFFS = { bogofilter: PAPER_THRESHOLD, 'bogofilter-0.99': 0.99 };

/** Up to this, bogofilter's exit status is a verdict. */
const UNSURE = 2;

function run(options: string[], input = ''): string {
  const { error, status, stdout, stderr } = spawnSync('bogofilter', ['--no-config-file', ...options], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (status !== null && status <= UNSURE) return stdout;
  if ((error as NodeJS.ErrnoException)?.code === 'ENOENT') throw new Error('bogofilter is not installed');
  throw new Error(`bogofilter could not be run: ${stderr?.split('\n')[0] || error?.message || 'it was stopped'}`);
}

export function requireBogofilter(): void {
  run(['--version']);
}

/** Runs the installed bogofilter on the same folds, with a new word list for each. `raw` is by a sample's index. */
export function runBogofilter(
  folds: Fold<JunkSample>[],
  raw: Uint8Array[],
  onProgress: (done: number, total: number) => void,
): Result[] {
  // Ctrl-C then stops only bogofilter, and this process lives to delete the copies of the mail.
  const outlive = (): void => {};
  process.on('SIGINT', outlive);
  const folder = mkdtempSync(join(tmpdir(), 'clipcheck-'));
  const pathOf = (index: number): string => join(folder, `${index}.eml`);
  try {
    raw.forEach((bytes, index) => writeFileSync(pathOf(index), bytes));
    const scores = folds.flatMap(({ train, test }, fold) => {
      const wordList = mkdtempSync(join(folder, 'words-'));
      const runOn = (option: string, samples: JunkSample[]): string =>
        run(['-d', wordList, '-b', option], samples.map(({ index }) => `${pathOf(index)}\n`).join(''));
      const [junk, ham] = [true, false].map((label) => train.filter(({ positive }) => positive === label));
      runOn('--register-spam', junk);
      runOn('--register-ham', ham);
      // Each line is a file's name and its score.
      const lines = runOn('-TT', test).trim().split('\n');
      const given = lines.map((line) => Number(line.split(' ').at(-1)));
      if (given.length !== test.length || given.some(Number.isNaN)) {
        throw new Error('bogofilter did not give one score for each message');
      }
      onProgress(fold + 1, folds.length);
      return given;
    });
    return Object.entries(CUTOFFS).map(([classifier, cutoff]) => resultOf(classifier, folds, scores, cutoff));
  } finally {
    rmSync(folder, { recursive: true, force: true });
    process.off('SIGINT', outlive);
  }
}

import { execSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

// Git ignores this file. clasp refuses to create a project in .clasp.json, whose placeholder counts as an id.
const PROJECT_FILE = '.clasp.local.json';

const LOG_IN = 'run "npx clasp login"';
const SWITCH_ON = 'switch it on at https://script.google.com/home/usersettings';

/** clasp reports failures as text alone. */
const REMEDIES: [RegExp, string][] = [
  [
    /No credentials found/,
    `You are not logged in to Google: ${LOG_IN}. If this account has never used the Apps Script API, ${SWITCH_ON}. Then try again.`,
  ],
  [
    /invalid_grant|invalid_rapt|invalid authentication credentials/,
    `Your Google login has expired: ${LOG_IN}, then try again.`,
  ],
  [
    /not enabled the Apps Script API/,
    `The Apps Script API is switched off: ${SWITCH_ON}, wait a minute, then try again.`,
  ],
];

/** Runs one clasp command on the project, and returns its JSON output. */
export function onProject<Output>(...command: string[]): Output {
  const program = require.resolve('@google/clasp');
  const run = spawnSync(process.execPath, [program, '--json', '--project', PROJECT_FILE, ...command], {
    encoding: 'utf8',
  });
  if (run.status === 0) return JSON.parse(run.stdout) as Output;
  const cause = run.stderr.replace(/\s+/g, ' ').trim();
  throw new Error(REMEDIES.find(([pattern]) => pattern.test(cause))?.[1] ?? `clasp ${command[0]} failed: ${cause}`);
}

export function savedScriptId(): string | undefined {
  if (!existsSync(PROJECT_FILE)) return undefined;
  try {
    return (JSON.parse(readFileSync(PROJECT_FILE, 'utf8')) as { scriptId?: string }).scriptId;
  } catch (error) {
    throw new Error(`${PROJECT_FILE} cannot be read: ${(error as Error).message}`, { cause: error });
  }
}

export function saveScriptId(scriptId: string | undefined): void {
  writeFileSync(PROJECT_FILE, JSON.stringify({ scriptId, rootDir: 'dist' }, null, 2));
}

export function createProject(): string {
  saveScriptId(undefined);
  return onProject<{ scriptId: string }>('create-script', '--title', 'Clipcheck', '--rootDir', 'dist').scriptId;
}

/** Builds last of all, since creating a project pulls Google's default manifest over ours. */
export function buildAndPush(): void {
  execSync('node build/check-config.js && rollup --config --silent --environment ONLY:addon', { stdio: 'inherit' });
  onProject('push', '--force');
}

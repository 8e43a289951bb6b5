import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildAndPush, onProject, savedScriptId } from './shared/script-project';
import { runTool } from './shared/run-tool';

interface Deployment {
  deploymentId: string;
  /** The head deployment, which test installs use, has none. */
  versionNumber?: number;
}

/** Asks Google rather than a local file, so that a release from a fresh clone cannot start a second deployment. */
function publishedDeployment(chosenId: string | undefined): Deployment | undefined {
  const versioned = onProject<Deployment[]>('list-deployments').filter(({ versionNumber }) => versionNumber);
  const candidates = versioned.filter(({ deploymentId }) => !chosenId || deploymentId === chosenId);
  if (chosenId && candidates.length === 0) throw new Error(`The project has no versioned deployment ${chosenId}.`);
  if (candidates.length > 1) {
    const ids = candidates.map(({ deploymentId }) => deploymentId).join(', ');
    throw new Error(`The project has several deployments (${ids}): name the published one with "-- --deployment ID".`);
  }
  return candidates[0];
}

function createVersion(description: string): string {
  buildAndPush();
  return String(onProject<{ versionNumber: number }>('create-version', description).versionNumber);
}

runTool(() => {
  const { values } = parseArgs({ options: { deployment: { type: 'string' }, 'roll-back-to': { type: 'string' } } });
  const earlier = values['roll-back-to'];
  // clasp would take an empty version number as a request for a new version.
  if (earlier !== undefined && !/^[1-9]\d*$/.test(earlier)) throw new Error('--roll-back-to takes a version number.');
  if (!savedScriptId()) throw new Error('There is no Apps Script project yet: run "npm run deploy" first.');
  const published = publishedDeployment(values.deployment);
  if (earlier && !published) throw new Error('Nothing has been released yet, so there is nothing to roll back.');

  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const description = earlier ? 'Clipcheck, rolled back' : `Clipcheck ${version}`;
  const versionNumber = earlier ?? createVersion(description);
  const options = ['--versionNumber', versionNumber, '--description', description];
  if (published) {
    // A new deployment id would disable every user's trigger.
    onProject('update-deployment', published.deploymentId, ...options);
    console.log(
      `Deployment ${published.deploymentId} now serves version ${versionNumber} (before: ${published.versionNumber}).`,
    );
  } else {
    const { deploymentId } = onProject<Deployment>('create-deployment', ...options);
    console.log(`Version ${versionNumber} is deployed. Enter this id in the Marketplace SDK: ${deploymentId}`);
  }
});

import { parseArgs } from 'node:util';
import { buildAndPush, createProject, savedScriptId, saveScriptId } from './shared/script-project';
import { runTool } from './shared/run-tool';

runTool(() => {
  const { values } = parseArgs({ options: { 'script-id': { type: 'string' } } });
  if (values['script-id']) saveScriptId(values['script-id']);
  const scriptId = savedScriptId() ?? createProject();
  buildAndPush();
  console.log(`Clipcheck is pushed. To install it for yourself (once; later pushes take effect by themselves):
  1. Open https://script.google.com/d/${scriptId}/edit
  2. Click Deploy > Test deployments > Install > Done.
  3. Reload Gmail, click Clipcheck's icon in the side panel, and authorize it.
  4. If Google says that it hasn't verified this app, click Advanced > Go to Clipcheck (unsafe).
     It says so of any script that it has not reviewed. This one is your own copy.
  5. Tick every permission (Select all). While one is missing, Google does not run the hourly check.`);
});

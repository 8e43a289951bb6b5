import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { click, clickablesOf, LocalHost, sent, textOf } from '../../support';
import { check, letter } from './set-up';

const code = readFileSync('dist/Code.js', 'utf8');
const manifest = readFileSync('dist/appsscript.json', 'utf8');

/** The functions named by buttons and by the trigger, in a tour that meets every kind of button. */
function namedAtRunTime() {
  const host = new LocalHost();
  host.revoke('script.send_mail');
  const first = host.openHome();
  const cards = [first.card];
  click(first, 'Yes, email me');
  const { id } = host.mailbox.add(sent(letter()));
  host.passHours(2);
  const triggers = host.triggers.map(({ handler }) => handler);
  const home = host.openHome();
  cards.push(home.card, check(host).card, host.openMessage(id).card);
  for (const label of ['Settings', 'Forget everything', 'Yes, forget everything']) cards.push(click(home, label).card);
  return [...triggers, ...cards.flatMap((card) => clickablesOf(card!).flatMap((b) => b.action?.functionName ?? []))];
}

test('the bundle is ES2019, loads in a bare context, and declares just the functions that are named', () => {
  const { body } = parse(code, { ecmaVersion: 2019, sourceType: 'script' });
  const declared = body.flatMap((node) => (node.type === 'FunctionDeclaration' ? [node.id.name] : []));
  const inManifest = [...manifest.matchAll(/Function": "(\w+)"/g)].map(([, name]) => name);
  expect(new Set(declared)).toEqual(new Set([...inManifest, ...namedAtRunTime()]));

  const globals = {};
  runInNewContext(code, globals);
  for (const name of declared) expect(typeof globals[name]).toBe('function');
});

test('named entities are decoded from the table that rollup.config.mjs has load late', () => {
  const host = new LocalHost();
  const window = host.compose({ to: 'ana@example.org', html: '<p>The caf&eacute;&rsquo;s contract is attached.</p>' });
  expect(textOf(host.openCompose(window))).toContain('The café’s contract is attached.');
});

test('the bundle is under 600,000 bytes', () => {
  expect(Buffer.byteLength(code)).toBeLessThan(600_000);
});

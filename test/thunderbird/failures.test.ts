import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { until } from './driver';
import { CHAT, PROMISE, useThunderbird } from './driver/scene';

const { app, clipcheck, write, sent, learned } = useThunderbird({ folders: { Drafts: [] } });

/** Replaces a function of the API, until the background is next suspended. */
const replace = (namespace: string, name: string, body: string) =>
  clipcheck.inBackground(
    `for (const api of [page.messenger, page.chrome])
      Components.utils.exportFunction(() => { ${body} }, api.${namespace}, { defineAs: '${name}' });`,
  );

async function expectUnchecked(text = PROMISE) {
  const compose = await write(text);
  await compose.send();
  expect(await sent(compose)).toHaveLength(1);
  await clipcheck.suspend();
  const next = await write(CHAT);
  expect(await next.badge('×')).toContain('Your last message was not checked');
  await next.send();
  await sent(next);
  await (await write(CHAT)).badge('');
}

test('an error in the listener lets the message go, and the button says so', async () => {
  await replace('compose', 'listAttachments', 'throw new content.Error("broken")');
  await expectUnchecked();
});

test('so does storage that never answers', async () => {
  await replace('storage.session', 'get', 'return new content.Promise(() => {})');
  await expectUnchecked();
});

test('so does a question that cannot be shown', async () => {
  await replace('windows', 'create', 'return content.Promise.reject(new content.Error("broken"))');
  await expectUnchecked();
});

test('the sign for a mishap outranks the one for "cannot tell", and gives way to a warning', async () => {
  const unknown = 'Habari za asubuhi, natumaini uko salama. Tutaonana kesho sokoni baada ya kazi yetu kumalizika.';
  const compose = await write(unknown);
  expect(await compose.badge('?')).toContain('cannot tell');
  await replace('compose', 'listAttachments', 'throw new content.Error("broken")');
  await compose.send();
  await sent(compose);
  await clipcheck.suspend();
  // An empty window has the sign too, so the text is changed from one that does not.
  const next = await write(PROMISE);
  await next.badge('!');
  await next.run('window.GetCurrentEditor().selectAll()');
  await next.insert(unknown);
  // The title changes a moment after the badge.
  await until('the warning to go', async () => !(await next.button()).title.includes('forget a file'));
  expect(await next.badge('×')).toContain('Your last message was not checked');

  await next.click('[id$=composeAction-toolbarbutton]');
  const popup = `document.querySelector('.webextension-popup-browser')`;
  await until('the popup', () => next.run(`return ${popup}?.closest('panel').state === 'open'`));
  const shown = await until('its text', () =>
    next.inPage<string>('return document.querySelector("#details")?.innerText ?? ""', null, popup),
  );
  expect(shown).toMatch(/^This message\s+Clipcheck cannot tell\s+It does not know most of these words/);
});

/** `windows.create` does not answer for a window that never gets the focus. Here `page.fail` makes it reject. */
const withholdFocus = () =>
  clipcheck.inBackground(`const { windows } = page.messenger, { create } = windows;
    const pending = (options) => (create(options), new content.Promise((_, reject) => (page.fail = reject)));
    Components.utils.exportFunction(pending, windows, { defineAs: 'create' });`);

test('a question that never gets the focus can still be closed and answered', async () => {
  await withholdFocus();
  const compose = await write(PROMISE);
  await (await compose.held()).close();
  await compose.unlocked();
  await (await compose.held()).choose('send');
  expect(await sent(compose)).toHaveLength(1);
});

test('closing it before it has loaded holds the message', async () => {
  await withholdFocus();
  const compose = await write(PROMISE);
  await app.main.run(`Services.obs.addObserver(function closeEarly(opened) {
    Services.obs.removeObserver(closeEarly, 'domwindowopened');
    opened.addEventListener('load', () => (opened.close(), (window.wasClosedEarly = true)), { once: true });
  }, 'domwindowopened')`);
  await compose.send();
  await until('the question to close', () => app.main.run('return window.wasClosedEarly'));
  await compose.unlocked();
  const question = await compose.held();
  expect(app.smtp.received).toEqual([]);
  await question.choose('send');
  expect(await sent(compose)).toHaveLength(1);
});

test('a question that is on the screen waits for its answer, even if opening it ends in an error', async () => {
  await withholdFocus();
  const compose = await write(PROMISE);
  const question = await compose.held();
  await clipcheck.inBackground('page.fail(new content.Error("broken"))');
  await question.choose('back');
  await compose.unlocked();
  expect(app.smtp.received).toEqual([]);
});

test('when autosave unlocks a held message, a second Send replaces the question', async () => {
  const compose = await write(PROMISE);
  const first = await compose.held();
  await compose.run('await window.AutoSave()');
  await compose.unlocked();
  const second = await compose.held(() => compose.run(`window.goDoCommand('cmd_sendNow')`));
  await first.closed();
  await second.choose('send');
  expect(await sent(compose)).toHaveLength(1);
});

test.each([
  ['damaged', { format: 1, model: 'clipcheck 1 7 {"rec' }, 'is damaged'],
  ['from a later release', { format: 2, model: 'something new' }, 'A newer Clipcheck'],
])('data that is %s lets mail go, and stays until the user has it forgotten', async (_, data, wording) => {
  await clipcheck.store(data);
  const compose = await write(PROMISE);
  expect(await compose.badge('×')).toContain('This message is not checked');
  await compose.send();
  expect(await sent(compose)).toHaveLength(1);
  await clipcheck.open('options.html');
  await clipcheck.pageShows(wording);
  expect(await clipcheck.stored()).toEqual(data);
  await app.main.clickInPage('#forget');
  await app.main.clickInPage('#confirm-forget');
  await clipcheck.pageShows('has forgotten everything');
  expect(await (await (await write(PROMISE)).held()).text()).toContain(PROMISE);
});

test('full storage costs no message, and the message is learned once there is room', async () => {
  await replace('storage.local', 'set', 'return content.Promise.reject(new content.Error("QuotaExceededError"))');
  const compose = await write(PROMISE);
  await (await compose.held()).choose('send');
  expect(await sent(compose)).toHaveLength(1);
  expect(await (await write(CHAT)).badge('×')).toContain('could not be learned');
  await clipcheck.suspend();
  await clipcheck.open('options.html');
  expect(await learned(1)).toMatchObject({ learned: 1 });
});

test('a message past a limit goes out, and the button says that it is not checked', async () => {
  const compose = await write(PROMISE);
  await compose.run(
    'window.GetCurrentEditor().document.body.insertAdjacentHTML("beforeend", input)',
    `<div hidden>${'many words\n'.repeat(300_000)}</div>`,
  );
  expect(await compose.badge('×')).toContain('This message is not checked');
  await compose.send();
  expect(await sent(compose)).toHaveLength(1);
});

test('Send wakes a suspended background', async () => {
  const compose = await write(PROMISE);
  await compose.badge('!');
  await clipcheck.suspend();
  expect(await (await compose.held()).text()).toContain(PROMISE);
});

test('an answer after more than a minute still sends', async () => {
  const compose = await write(PROMISE);
  const question = await compose.held();
  await sleep(70_000);
  await question.choose('send');
  expect(await sent(compose)).toHaveLength(1);
});

async function whileDisabled(act: () => Promise<void>): Promise<void> {
  const id = await app.main.run('return extension.id');
  await app.main.run('await (await window.AddonManager.getAddonByID(input)).disable()', id);
  try {
    await act();
  } finally {
    await app.main.run('await (await window.AddonManager.getAddonByID(input)).enable()', id);
    await until('its background', () => app.main.run('return extension?.backgroundState === "running"'));
  }
}

test('disabling the extension during a question gives the message back, and it can be sent', async () => {
  const compose = await write(PROMISE);
  const question = await compose.held();
  await whileDisabled(async () => {
    await compose.unlocked();
    await question.closed();
    expect(app.smtp.received).toEqual([]);
    await compose.send();
    expect(await sent(compose)).toHaveLength(1);
  });
});

test('disabling it during a check lets the message go', async () => {
  const compose = await write(CHAT);
  await compose.badge('');
  await replace('storage.session', 'get', 'page.isChecking = true; return new content.Promise(() => {})');
  await compose.send();
  await until('the check', async () => (await compose.isLocked()) && clipcheck.inBackground('return page.isChecking'));
  await whileDisabled(async () => expect(await sent(compose)).toHaveLength(1));
});

// An extension cannot unlock the window: Thunderbird refuses to save or send a locked one. This is the user's way out.
test('after a crash during a question, the locked message can be saved by closing it', async () => {
  const compose = await write(PROMISE);
  const question = await compose.held();
  await app.main.run('Services.console.reset()');
  process.kill(await question.run('return window.getBrowser().frameLoader.remoteTab.osPid'), 'SIGKILL');
  const hasFailed = `return Services.console.getMessageArray().some((entry) => /before query 'RunListener'/.test(entry))`;
  await until('the crash', () => app.main.run(hasFailed));
  await question.close();
  await compose.send();
  expect([await compose.isLocked(), app.smtp.received]).toEqual([true, []]);
  await compose.run(`window.setTimeout(() => window.dispatchEvent(new window.Event('close', { cancelable: true })))`);
  expect(await compose.acceptPrompt()).toMatch(/save/i);
  await compose.closed();
  const reopened = await write('', { type: 'Draft', from: 'Drafts', index: (await app.countIn('Drafts')) - 1 });
  await (await reopened.held()).choose('send');
  expect(await sent(reopened)).toMatchObject([{ subject: 'Hello', text: expect.stringContaining(PROMISE) }]);
});

async function offerUpdate(version: string): Promise<void> {
  const files = unzipSync(readFileSync(clipcheck.package));
  files['manifest.json'] = strToU8(JSON.stringify({ ...JSON.parse(strFromU8(files['manifest.json'])), version }));
  const path = `${clipcheck.package}-${version}.xpi`;
  writeFileSync(path, zipSync(files));
  await app.main.run(
    `const { AddonManager } = ChromeUtils.importESModule('resource://gre/modules/AddonManager.sys.mjs');
    const install = await AddonManager.getInstallForFile(await IOUtils.getFile(input));
    await new Promise((done) => {
      install.addListener({ onInstallPostponed: done, onInstallEnded: done });
      install.install();
    });`,
    path,
  );
}

const version = () => app.main.run('return extension?.version');

test('an update is taken at once while no message is being written', async () => {
  await offerUpdate('98.0');
  await until('the new version', async () => (await version()) === '98.0');
  await until('its background', () => app.main.run('return extension.backgroundState === "running"'));
});

test('an update waits while a question is open, and keeps what was learned', async () => {
  const before = await version();
  const compose = await write(PROMISE);
  const question = await compose.held();
  await offerUpdate('99.0');
  await question.choose('send');
  expect(await sent(compose)).toHaveLength(1);
  await learned(1);
  expect(await version()).toBe(before);
  await app.restart();
  await until('the new version', async () => (await version()) === '99.0');
  await clipcheck.open('options.html');
  await clipcheck.pageShows('1 sent message learned');
});

import { choose, endUndo, eventually, FILE, NO_PROMISE, part, PROMISE, question, sent } from './gmail';
import { shoot, start, stopClock, useGmail, write } from './gmail';

let gmail, page;
useGmail((...opened) => ([gmail, page] = opened));

const click = (name) => part(page, name).click();

async function send(page, text, file?) {
  await write(page, text);
  if (file) await part(page, 'picker').setInputFiles(file);
  await part(page, 'send').click();
}

/** Messages are learned in order, so a last one comes after whatever the earlier ones have taught. */
async function expectNothingLearned() {
  await endUndo(page);
  await send(page, PROMISE, FILE);
  await page.close({ runBeforeUnload: true });
  await eventually(async () => (await gmail.status()).record.caught, 1);
  expect(await gmail.learned()).toBe(1);
}

test('a message is learned when the offer to undo it runs out, and none of its text is stored', async () => {
  await send(page, PROMISE);
  await choose(page, 'Go back');
  await part(page, 'picker').setInputFiles(FILE);
  await click('send');
  await eventually(gmail.status, expect.objectContaining({ filesSaved: 1 }));
  expect((await gmail.status()).record).toEqual({ learned: 1, caught: 1, missed: 0, falseAlarms: 0 });
  const stored = await gmail.options.evaluate(() => chrome.storage.local.get(null));
  expect(JSON.stringify(stored)).not.toMatch(/invoice|harbour|hello/i);
});

test('"Send anyway" is learned as a false alarm', async () => {
  await send(page, PROMISE);
  await choose(page, 'Send anyway');
  await endUndo(page);
  await eventually(async () => (await gmail.status()).record, { learned: 1, caught: 0, missed: 0, falseAlarms: 1 });
});

test.each([
  ['its tab is closed at once', () => click('send').then(() => page.close({ runBeforeUnload: true }))],
  [
    'it is scheduled',
    async () => {
      await click('arrow');
      await click('schedule');
      await page.getByText('Tomorrow morning').click();
    },
  ],
])('a message is learned when %s', async (_, act) => {
  await write(page, NO_PROMISE);
  await act();
  await eventually(gmail.learned, 1);
});

describe.each([
  ['as it is known', () => {}],
  [
    'changed',
    () =>
      document
        .querySelector('#sent-notice')
        .content.querySelectorAll('[id]')
        .forEach((link) => (link.id += '2')),
  ],
])('with Gmail’s notice %s', (_, change) => {
  let pass;
  beforeEach(async () => {
    await page.evaluate(change);
    pass = await stopClock(page);
  });
  const undo = () => page.locator('#notice').getByText('Undo').click();

  test('each sent message is learned once', async () => {
    await write(page, NO_PROMISE, 'reply');
    await click('send');
    await send(page, PROMISE, FILE);
    await eventually(gmail.learned, 1);
    await page.close({ runBeforeUnload: true });
    await eventually(async () => (await gmail.status()).record, { learned: 2, caught: 1, missed: 0, falseAlarms: 0 });
  });

  test.each([
    ['discarded', () => click('discard')],
    ['undone', () => click('send').then(() => undo())],
    [
      'undone, then discarded',
      () =>
        click('send')
          .then(undo)
          .then(() => click('discard')),
    ],
    [
      'undone, then left by the browser’s Back button',
      async () => {
        await click('send');
        await undo();
        await part(page, 'compose').evaluate((compose) => compose.remove());
      },
    ],
    [
      'undone after a slow upload',
      async () => {
        await page.evaluate(() => addEventListener('click', (e) => e.stopPropagation(), { capture: true, once: true }));
        await click('send');
        await pass(110);
        await part(page, 'send').dispatchEvent('click');
        await pass(29);
        await undo();
      },
    ],
    ['undone by its shortcut', () => click('send').then(() => page.keyboard.press('z'))],
    ['sent by a script', () => part(page, 'send').dispatchEvent('click')],
    [
      'refused by Gmail, then discarded',
      async () => {
        await page.getByRole('option').evaluate((chip) => chip.remove());
        await click('send');
        await page.getByRole('button', { name: 'OK' }).click();
        await click('discard');
      },
    ],
    [
      'closed when its scheduling was cancelled',
      async () => {
        await click('arrow');
        await click('schedule');
        await page.getByText('Cancel').click();
        await part(page, 'compose').evaluate((compose) => compose.remove());
      },
    ],
  ])('a message teaches nothing that was %s', async (_, act) => {
    await write(page, NO_PROMISE);
    await part(page, 'subject').fill('Friday');
    await act();
    await pass(300);
    await expectNothingLearned();
  });

  test('a message is learned within two minutes in a tab that stays open, whatever the user does next', async () => {
    await send(page, PROMISE, FILE);
    await write(page, NO_PROMISE, 'reply');
    await pass(120);
    await eventually(async () => (await gmail.status()).record, { learned: 1, caught: 1, missed: 0, falseAlarms: 0 });
  });

  test('a second message can be undone while the first one’s time runs out', async () => {
    await send(page, PROMISE, FILE);
    await pass(110);
    await write(page, NO_PROMISE, 'reply');
    await click('send');
    await pass(29);
    await undo();
    await pass(300);
    await send(page, 'The plan is attached.', FILE);
    await pass(120);
    await eventually(async () => (await gmail.status()).record, { learned: 2, caught: 2, missed: 0, falseAlarms: 0 });
  });

  test('a draft that Undo brought back is asked about again', async () => {
    await send(page, PROMISE);
    await choose(page, 'Send anyway');
    await undo();
    await click('send');
    expect(await question(page).count()).toBe(1);
  });
});

test('a message teaches nothing that was undone after a late notice', async () => {
  const pass = await stopClock(page);
  const links = await page.evaluateHandle(() => document.querySelector('#sent-notice').content);
  const withheld = await links.evaluateHandle((links) => [...links.children].map((link) => link.cloneNode(true)));
  await links.evaluate((links) => links.replaceChildren(document.createElement('span')));
  await send(page, NO_PROMISE);
  await pass(110);
  await withheld.evaluate((links) => document.querySelector('#notice').replaceChildren(...links));
  await pass(29);
  await page.locator('#link_undo').click();
  await expectNothingLearned();
});

test('a script cannot answer the question', async () => {
  await send(page, PROMISE);
  await question(page).getByText('Send anyway').dispatchEvent('click');
  expect([await question(page).count(), await sent(page)]).toEqual([1, []]);
});

test('a pop-out is held, and learned from although it closes before the notice', async () => {
  const [popOut] = await Promise.all([page.waitForEvent('popup'), start(page, 'pop-out')]);
  await part(popOut, 'send').click();
  // The window may be gone before the click reports back.
  await Promise.allSettled([popOut.waitForEvent('close'), choose(popOut, 'Send anyway')]);
  await eventually(() => sent(page), ['Sent: Benches']);
  await eventually(gmail.learned, 1);
});

test('two tabs lose none of each other’s learning, and a habit from one holds a send in the other', async () => {
  const tabs = [page, await gmail.openGmail()];
  const jobs = ['roof', 'stairs', 'kitchen', 'garden gate', 'shop front', 'windows', 'benches'];
  const habit = (job) => `My hours on the ${job}.`;
  while (jobs.length > 1) {
    for (const tab of tabs) await send(tab, habit(jobs.pop()), FILE);
    await Promise.all(tabs.map(endUndo));
  }
  await eventually(gmail.learned, 6);
  expect((await gmail.status()).record.missed).toBeGreaterThan(0);
  await write(page, habit(jobs.pop()));
  await page.locator('[data-clipcheck-hint]').waitFor();
  await click('send');
  expect(await question(page).count()).toBe(1);
});

test('a setting takes effect in an open tab', async () => {
  const options = await gmail.ownPage('options.html');
  await options.getByLabel('Always ask about these words').fill('Friday');
  await options.getByText('Your changes are saved.').waitFor();
  await send(page, NO_PROMISE);
  expect(await question(page).innerText()).toContain('Friday');
});

describe('a Takeout file', () => {
  const message = (label, text, date = 'Mon, 1 Jun 2026 09:00:00 +0000', to = 'ana@harbour-cafe.example') =>
    `From 1@xxx Mon Jun 01 09:00:00 +0000 2026\nX-Gmail-Labels: ${label}\nFrom: robin@vale.example\n` +
    `To: ${to}\nDate: ${date}\nSubject: Hello\n\n${text}\n\n`;

  async function outcomeOf(options, content) {
    await options.locator('[type=file]').setInputFiles({ ...FILE, name: 'Sent.mbox', buffer: Buffer.from(content) });
    await options.getByRole('button', { name: 'Choose an mbox file', disabled: false }).waitFor();
    return options.getByRole('region', { name: 'Learn from your earlier mail' }).getByRole('status').innerText();
  }

  test('teaches its sent mail, and nothing that was imported or sent here before', async () => {
    await send(page, NO_PROMISE);
    await endUndo(page);
    await eventually(gmail.learned, 1);
    const mbox = [
      message('Inbox', 'This one was received.'),
      message('Sent', `${NO_PROMISE}\n\n-- \nRobin Vale`, new Date().toUTCString()),
      ...Array.from({ length: 150 }, (_, n) => message('Sent', `See you in room ${n}.`, undefined, `p${n}@x.example`)),
    ].join('');
    const options = await gmail.ownPage('options.html');
    expect(await outcomeOf(options, mbox)).toBe('Done. New messages: 150. Known already or unreadable: 1.');
    expect(await gmail.learned()).toBeGreaterThan(1);
    await shoot(options, 'options');
    expect(await outcomeOf(options, mbox)).toMatch('New messages: 0.');
  });

  test('that is no mbox gets a clear refusal', async () => {
    const options = await gmail.ownPage('options.html');
    expect(await outcomeOf(options, 'PK\x03\x04')).toMatch(/^Nothing was learned: .*(zip|mbox)/i);
  });
});

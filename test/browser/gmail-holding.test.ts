import { chromium } from 'playwright-core';
import { createChecker, describeVerdict } from '../../src/core';
import { programPath } from '../../src/tools/shared/offline-gmail';
import { startPreview } from '../support/commands';
import { choose, eventually, FILE, NO_PROMISE, part, PROMISE, question, sent, shoot, useGmail, write } from './gmail';

let gmail, page;
useGmail((...opened) => ([gmail, page] = opened));

const click = (name) => part(page, name).click();
const keys = async (name, ...presses) => {
  await part(page, name).focus();
  for (const key of presses) await page.keyboard.press(key);
};
const hints = () => page.locator('[data-clipcheck-hint]').count();
const inBody = (html) =>
  part(page, 'body').evaluate((body, [tag, attributes]) => {
    const added = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) added.setAttribute(name, value);
    body.prepend(added);
  }, html);

async function isHeld() {
  await click('send');
  const count = await question(page).count();
  expect(await sent(page)).toHaveLength(1 - count);
  return count === 1;
}

async function dragToSchedule() {
  await part(page, 'arrow').hover();
  await page.mouse.down();
  await part(page, 'schedule').hover();
  await page.mouse.up();
}

describe.each([
  ['the button', 'new', 'Sent: Hello', () => click('send')],
  ['Ctrl+Enter', 'new', 'Sent: Hello', () => keys('body', 'Control+Enter')],
  ['Cmd+Enter in the subject', 'new', 'Sent: Hello', () => keys('subject', 'Meta+Enter')],
  ['Tab and Enter', 'new', 'Sent: Hello', () => keys('body', 'Tab', 'Enter')],
  ['Tab and Space', 'new', 'Sent: Hello', () => keys('body', 'Tab', 'Space')],
  ['the button of a reply', 'reply', 'Sent: Re: Friday', () => click('send')],
  ['the button of a forward', 'forward', 'Sent: Fwd: Friday', () => click('send')],
  ['Send & archive', 'reply', 'Sent and archived: Re: Friday', () => click('archive')],
  ['Ctrl+Enter beside Send & archive', 'reply', 'Sent and archived: Re: Friday', () => keys('body', 'Control+Enter')],
  ['Schedule send', 'new', 'Scheduled: Hello', () => click('arrow').then(() => click('schedule'))],
  ['Schedule send by keyboard', 'new', 'Scheduled: Hello', () => keys('arrow', 'Enter', 'Enter')],
  ['Schedule send in one drag', 'new', 'Scheduled: Hello', dragToSchedule],
])('%s', (_, kind, outcome, send) => {
  async function expectSentOnce() {
    if (outcome.startsWith('Scheduled')) await page.getByText('Tomorrow morning').click();
    await eventually(() => sent(page), [outcome]);
    expect(await question(page).count()).toBe(0);
  }

  test('is held, again after "Go back", and "Send anyway" sends once in that way', async () => {
    await write(page, PROMISE, kind);
    await send();
    expect(await question(page).innerText()).toContain(PROMISE);
    await choose(page, 'Go back');
    await send();
    expect(await sent(page)).toEqual([]);
    await choose(page, 'Send anyway');
    await expectSentOnce();
  });

  test('sends a message that needs no file at once', async () => {
    await write(page, NO_PROMISE, kind);
    await send();
    await expectSentOnce();
  });
});

test('a schedule menu outside its compose is guarded too', async () => {
  await write(page, PROMISE);
  await part(page, 'menu').evaluate((menu) => document.body.append(menu));
  await click('arrow');
  await click('schedule');
  await choose(page, 'Send anyway');
  await page.getByText('Tomorrow morning').click();
  await eventually(() => sent(page), ['Scheduled: Hello']);
});

test('of two windows, each is judged and answered by itself', async () => {
  await write(page, PROMISE);
  await write(page, PROMISE, 'reply');
  await write(page, NO_PROMISE);
  await click('send');
  await click('send');
  await choose(page, 'Send anyway');
  await click('send');
  expect(await question(page).count()).toBe(1);
  expect(await sent(page)).toEqual(['Sent: Hello', 'Sent: Re: Friday']);
});

test('"Send anyway" outlasts a refusal by Gmail, but not a change of words', async () => {
  await write(page, PROMISE);
  await page.getByRole('option').evaluate((chip) => chip.remove());
  await click('send');
  await choose(page, 'Send anyway');
  await page.getByRole('button', { name: 'OK' }).click();
  await click('send');
  await page.getByRole('button', { name: 'OK' }).click();
  await part(page, 'body').fill('I have attached the drawings.');
  expect(await isHeld()).toBe(true);
});

test('the keyboard works the question, Gmail hears none of it, and a key that stays down answers nothing', async () => {
  await write(page, PROMISE);
  await part(page, 'send').focus();
  await page.evaluate(() => document.addEventListener('keydown', () => (document.title = 'heard'), true));
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  expect(await question(page).locator(':focus').innerText()).toBe('Go back');
  await page.keyboard.press('Escape');
  await question(page).waitFor({ state: 'detached' });
  for (const key of ['Enter', 'Shift+Tab', 'Enter']) await page.keyboard.press(key);
  expect(await sent(page)).toEqual(['Sent: Hello']);
  expect(await page.title()).not.toBe('heard');
});

test('a double click on Send does not answer, even with "Send anyway" under the pointer', async () => {
  await write(page, PROMISE);
  await click('send');
  const { x, y } = await question(page).getByText('Send anyway').boundingBox();
  await choose(page, 'Go back');
  await part(page, 'send').evaluate((send, css) => (send.style.cssText = css), `position:fixed;left:${x}px;top:${y}px`);
  await page.mouse.dblclick(x + 20, y + 15);
  expect([await question(page).count(), await sent(page)]).toEqual([1, []]);
});

test('"Attach a file" opens the picker, and a file counts while it is still uploading', async () => {
  await write(page, PROMISE);
  await page.evaluate(() => (window.setTimeout = () => 0));
  await click('send');
  const [picker] = await Promise.all([page.waitForEvent('filechooser'), choose(page, 'Attach a file')]);
  await picker.setFiles(FILE);
  await page.getByRole('progressbar').waitFor();
  expect(await isHeld()).toBe(false);
});

test('a file counts once, so that one of two is missed', async () => {
  await write(page, 'I have attached two files.');
  await part(page, 'picker').setInputFiles(FILE);
  await page.locator('[name=attach]').waitFor({ state: 'attached' });
  expect(await isHeld()).toBe(true);
  expect(await question(page).innerText()).toContain('invoice.pdf');
});

test.each([
  ['a Drive chip', false, () => click('drive')],
  ['a pasted picture', false, () => inBody(['img', { 'data-surl': 'cid:ii_m1', width: 500, height: 300 }])],
  ['a picture that is still uploading', false, () => inBody(['img', { src: 'blob:https://mail.google.com/1' }])],
  ['an emoji', true, () => inBody(['img', { 'data-emoji': '🙂', src: 'data:image/png;base64,' }])],
])('with %s, the send is held: %s', async (_, expected, add) => {
  await write(page, PROMISE);
  await add();
  expect(await isHeld()).toBe(expected);
});

test.each([
  [
    'the signature',
    () =>
      page
        .locator('.gmail_signature')
        .evaluate((line, text) => line.append(document.createElement('br'), text), PROMISE),
  ],
  ['the quote, once it is shown', () => click('dots')],
  [
    'the hidden quote, whose pictures are not fetched',
    () => part(page, 'quote').evaluate((quote, text) => (quote.value = text), `${PROMISE}<img src="/pixel.png">`),
  ],
])('a promise in %s is not the author’s', async (_, prepare) => {
  await write(page, NO_PROMISE, 'reply');
  await prepare();
  expect(await isHeld()).toBe(false);
});

test('the hidden quote tells the core that a file was asked for', async () => {
  await gmail.options.evaluate(() => {
    chrome.runtime.onMessage.addListener(
      ({ name, argument }) => void (name === 'check' && (self.checked = argument.mail)),
    );
  });
  await write(page, 'Hope this works.', 'reply');
  await part(page, 'quote').evaluate((quote) => {
    quote.value = quote.value.replace(/Please.*you\?/, 'Could you send me the floor plan?');
  });
  await page.keyboard.type(' ');
  await eventually(() => gmail.options.evaluate(() => self.checked?.html.includes('Could you')), true);
  const mail = await gmail.options.evaluate(() => self.checked);
  const scoreOf = (html) => createChecker().check({ ...mail, html }).score;
  expect(scoreOf(mail.html)).toBeGreaterThan(2 * scoreOf(mail.html.replace(/Could you.*plan\?/, 'Nice to meet you.')));
});

test('a language that it does not know is not held', async () => {
  const text = 'Habari za asubuhi, tutakutana kesho ofisini ili kuzungumza zaidi kuhusu mipango yetu ya mwaka ujao.';
  expect(describeVerdict(createChecker().check({ text })).tone).toBe('unsure');
  await write(page, text);
  expect(await isHeld()).toBe(false);
});

test('the user’s words stay text in the question', async () => {
  await write(page, 'Please find the <b onclick=x>invoice</b> attached.');
  await click('send');
  expect(await question(page).locator('blockquote').innerText()).toContain('<b onclick=x>invoice</b>');
});

test('the hint marks the attach button while a file is expected, and leaves the message alone', async () => {
  await write(page, NO_PROMISE);
  await write(page, PROMISE);
  const written = await part(page, 'body').innerHTML();
  await eventually(hints, 1);
  expect(await part(page, 'attach').getAttribute('title')).toMatch(/call for a file/);
  await part(page, 'picker').setInputFiles(FILE);
  await eventually(hints, 0);
  await page.getByLabel('Remove attachment').click();
  await eventually(hints, 1);
  expect(await part(page, 'body').innerHTML()).toBe(written);
});

test('the preview links to the page, where the question and the hint run with nothing installed, in German too', async () => {
  const preview = await startPreview();
  const browser = await chromium.launch({ executablePath: programPath('chromium') });
  try {
    page = await browser.newPage({ viewport: { width: 900, height: 680 }, deviceScaleFactor: 1.5 });
    await page.goto(preview.url);
    await page.getByRole('link', { name: 'Try a held Send' }).click();
    await eventually(hints, 1);
    await shoot(page, 'hint');
    expect(await isHeld()).toBe(true);
    await shoot(page, 'question');
    await choose(page, 'Send anyway');
    expect(await sent(page)).toEqual(['Sent: Benches']);

    page = await browser.newPage({ locale: 'de-CH' });
    await page.goto(`${preview.url}compose/`);
    await click('send');
    await choose(page, 'Trotzdem senden');
    expect(await sent(page)).toEqual(['Sent: Benches']);
  } finally {
    await Promise.all([browser.close(), preview.stop()]);
  }
});

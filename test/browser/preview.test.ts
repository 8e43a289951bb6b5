import { execSync } from 'node:child_process';
import { chromium } from 'playwright-core';
import { startPreview } from '../support/commands';

let browser, page, preview, problems;

beforeAll(async () => {
  const executablePath = execSync('command -v chromium', { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});
afterAll(() => browser.close());

beforeEach(async () => {
  preview = await startPreview();
  page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1.5 });
  page.setDefaultTimeout(60_000);
  problems = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('request', (request) => request.url().startsWith(preview.url) || problems.push(request.url()));
  await page.goto(preview.url);
});
afterEach(async () => {
  await page.close();
  await preview.stop();
  expect(problems).toEqual([]);
});

const addOn = () => page.getByRole('complementary');
const folder = (name) => page.getByRole('region', { name });
const cardText = () => addOn().innerText();
const shoot = (name) => page.screenshot({ path: `screenshots/${name}.png` });

async function loading(act) {
  await Promise.all([page.waitForEvent('load'), act()]);
  expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);
}

const press = (name, within = page) => loading(() => within.getByRole('button', { name, exact: true }).first().click());
const check = () => press('Check for a forgotten file');

async function choose(entry) {
  await page.getByLabel('Menu').click();
  await press(entry, page.locator('.menu'));
}

async function write(subject, text, to = 'ana@harbour-cafe.example') {
  await press('New message');
  await page.getByLabel('To', { exact: true }).fill(to);
  await page.getByLabel('Subject').fill(subject);
  await page.getByLabel('Message', { exact: true }).fill(text);
}

async function attach(name) {
  await page.getByLabel('File name').fill(name);
  await loading(() => page.keyboard.press('Enter'));
}

const PROMISE = 'Hi Ana,\n\nHere is the signed contract for the benches. We can start on Monday.\n\nRobin';
const PLAIN_PROMISE = 'Hi Ana,\n\nPlease find the invoice attached.\n\nRobin';

test('a new user is welcomed, warned, and satisfied once the file is there', async () => {
  expect(await page.getByRole('banner').innerText()).toContain('a preview, not Gmail');
  expect(await cardText()).toContain('cannot stop Send');
  await shoot('welcome');
  await press('No, thanks');

  await check();
  expect(await cardText()).toContain('Nothing to check yet');
  await shoot('no-draft');

  await write('Terrace benches', PROMISE);
  await check();
  expect(await cardText()).toMatch(/Did you forget a file\?[^]*Here is the signed contract/);
  await page.mouse.move(0, 0);
  await page.setViewportSize({ width: 1240, height: 670 });
  const { y } = await addOn().boundingBox();
  await page.screenshot({ path: 'screenshots/warning.png', clip: { x: 268, y: y - 10, width: 972, height: 680 - y } });

  await attach('contract.pdf');
  expect(await page.getByLabel('Message', { exact: true }).inputValue()).toBe(PROMISE);
  await press('Check again');
  expect(await cardText()).toMatch(/1 file attached[^]*contract\.pdf/);
  await shoot('file-present');

  await press('Remove contract.pdf');
  await press('Check again');
  await press('No file needed');
  expect(await cardText()).toContain('You said no file is needed');
  await shoot('feedback');
});

test('the watch finds a sent message, emails about it, and is cleared by the follow-up', async () => {
  await press('Yes, email me');
  await write('Invoice 240', PLAIN_PROMISE);
  await press('Send');
  await press('Pass an hour');
  await press('Pass an hour');
  expect(await cardText()).toMatch(/1 message may be missing a file[^]*Invoice 240/);
  await shoot('find');

  await press(/may be missing a file/, folder('Inbox'));
  expect(await page.getByLabel('Open message').innerText()).toContain('Invoice 240');
  await shoot('email');
  await press(/mail\.google\.com/);
  expect(await page.getByLabel('Open message').innerText()).toContain('the invoice attached');

  await press('Home card');
  await press('Open', addOn());
  expect(await cardText()).toContain('Did you forget a file?');
  await shoot('sent-message');

  await press('Write a follow-up');
  expect(await page.getByLabel('To', { exact: true }).inputValue()).toBe('ana@harbour-cafe.example');
  await attach('invoice-240.pdf');
  await press('Send');
  await press('Pass an hour');
  expect(await cardText()).toContain('No forgotten files found');
});

test('an untouched draft gets no all-clear from the one before it', async () => {
  await write('', 'Thanks, see you at ten.', '');
  await check();
  await press('Check this one');
  expect(await cardText()).toContain('No file seems to be needed');
  await press('New message');
  await check();
  expect(await cardText()).toContain('Nothing to check yet');
});

test('a scheduled message is found in time to cancel the send', async () => {
  await press('No, thanks');
  await write('Invoice 241', PLAIN_PROMISE);
  await press('Schedule');
  await press('Pass an hour');
  expect(await cardText()).toContain('cancel the send');
  await shoot('scheduled');

  await press(/Invoice 241/, folder('Scheduled'));
  await press('Cancel send');
  await press('Pass a day');
  expect(await folder('Drafts').innerText()).toContain('Invoice 241');
  expect(await folder('Sent').innerText()).not.toContain('Invoice 241');
});

test('a habit warns only once it is learned, and sent mail can be replied to', async () => {
  await press('No, thanks');
  await press(/A habit/);
  expect(await cardText()).toContain('No file seems to be needed');
  await press(/A habit/);
  expect(await cardText()).toContain('No file seems to be needed');
  await shoot('quiet');
  await press('Pass a day');
  expect(await cardText()).toMatch(/Did you forget a file\?[^]*sent a file to priya/);
  await shoot('habit');
  await press('Home card');
  await shoot('home');

  await press(/Re: Opening/, folder('Sent'));
  await press('Reply');
  expect(await page.getByLabel('To', { exact: true }).inputValue()).toBe('mara@school.example');
});

test('the menu, inputs and languages work', async () => {
  await press('No, thanks');
  await choose('Settings');
  await page.getByLabel('Only when quite sure').check();
  await page.getByLabel('Always warn about').fill('varnish\nshellac');
  await addOn().getByText('Advanced').click();
  expect(await page.getByLabel('Method').isVisible()).toBe(true);
  await shoot('settings');
  await press('Save');
  await choose('Settings');
  expect(await page.getByLabel('Only when quite sure').isChecked()).toBe(true);
  await press('Back');

  await write('Finish', 'We could use shellac.');
  await check();
  expect(await cardText()).toContain('You asked to be warned about “shellac”');
  await press('Deutsch');
  expect(await cardText()).toMatch(/vergessen/);
  await shoot('german');
  await press('English');

  await choose(/Self-check/);
  expect(await cardText()).toContain('none failed');
  await shoot('self-check');
  await choose('Settings');
  await press('Forget everything');
  await shoot('forget');
  await press('Yes, forget everything');
  expect(await cardText()).toContain('Clipcheck is off');
  await shoot('off');
});

const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

test('what was typed into the draft and into a card outlasts a click elsewhere', async () => {
  await write('Finish', PROMISE);
  await choose('Settings');
  await page.getByLabel('Always warn about').fill('varnish');
  await page.getByLabel('Only when quite sure').check();
  for (const button of ['Yes, email me', 'Pass an hour', 'Attach', 'Deutsch']) {
    await press(button);
    expect(await page.getByLabel('Message', { exact: true }).inputValue()).toBe(PROMISE);
    expect(await page.getByLabel('Always warn about').inputValue()).toBe('varnish');
    expect(await page.getByLabel('Only when quite sure').isChecked()).toBe(true);
  }
});

test('the keyboard stays where it was, or on the card if its button is gone', async () => {
  await write('Terrace benches', PROMISE);
  await page.getByLabel('Subject').press('End');
  await page.keyboard.press('ArrowLeft');
  await loading(() => page.keyboard.press('Enter'));
  await page.keyboard.type('!');
  expect(await page.getByLabel('Subject').inputValue()).toBe('Terrace benche!s');

  await check();
  const again = page.getByRole('button', { name: 'Check again' });
  await loading(() => again.press('Enter'));
  expect(await isFocused(again)).toBe(true);
  await press('No, thanks');
  expect(await isFocused(addOn())).toBe(true);
});

test('on a phone, a check brings the card into view, and a new message the draft', async () => {
  await page.setViewportSize({ width: 390, height: 640 });
  const isInView = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y >= 0 && y + height <= 640;
  };
  await write('Terrace benches', PROMISE);
  expect(await isInView(addOn().getByText('Clipcheck', { exact: true }))).toBe(false);
  await check();
  expect(await isInView(page.getByText('Did you forget a file?'))).toBe(true);
  await press('Check again');
  expect(await isInView(page.getByText('Did you forget a file?'))).toBe(true);
  await press('New message');
  expect(await isInView(page.getByLabel('Subject'))).toBe(true);
});

test('a toast goes by itself, and does not come back', async () => {
  await press('Pass an hour');
  const toast = page.getByText('An hour has passed.');
  expect(await toast.isVisible()).toBe(true);
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  expect(await toast.isVisible()).toBe(false);
  await page.reload();
  expect(await toast.count()).toBe(0);
});

test('Enter saves the form that it is in, and sends nothing', async () => {
  await write('Finish', PROMISE);
  await choose('Settings');
  await page.getByLabel('Only when quite sure').check();
  await loading(() => page.keyboard.press('Enter'));
  expect(await page.getByRole('status').innerText()).toBe('Settings saved.');
  expect(await cardText()).toContain('Welcome');

  await page.getByLabel('At the slightest doubt').check();
  await page.getByLabel('Subject').fill('Varnish');
  await loading(() => page.keyboard.press('Enter'));
  expect(await folder('Drafts').innerText()).toContain('Varnish');
  await choose('Overview');
  await choose('Settings');
  expect(await page.getByLabel('Only when quite sure').isChecked()).toBe(true);
});

test('text from mail stays text, on a narrow screen too', async () => {
  const markup = '"></textarea><b id=x>bold</b> &amp; <img src=x>';
  await page.setViewportSize({ width: 390, height: 800 });
  await write(markup, `\nI have attached ${markup}`);
  await attach(markup);
  await check();
  expect(await page.getByLabel('Subject').inputValue()).toBe(markup);
  expect(await page.getByLabel('Message', { exact: true }).inputValue()).toBe(`\nI have attached ${markup}`);
  expect(await cardText()).toContain(markup);
  expect(await page.locator('#x, img').count()).toBe(0);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(390);
  await page.screenshot({ path: 'screenshots/narrow.png', fullPage: true });

  await press('Send');
  await press(/bold/, folder('Sent'));
  expect(await page.getByLabel('Open message').innerText()).toContain(markup);
  expect(await page.locator('#x, img').count()).toBe(0);
});

import { GMAIL, launchOfflineGmail } from '../../src/tools/shared/offline-gmail';

export const PROMISE = 'Please find the invoice attached.';
export const NO_PROMISE = 'Friday suits me. See you then.';
export const FILE = { name: 'invoice.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') };

/** Goes by the page's own names, so that it works whichever of Gmail's anchors a test has removed. */
export const part = (page, name) => page.locator(`[data-part=${name}]`).last();
export const question = (page) => page.locator('clipcheck-question dialog');
export const choose = (page, name) => question(page).getByRole('button', { name }).click();
export const sent = (page) => page.locator('#sent li').allInnerTexts();
export const start = (page, kind) => page.locator(`[data-opens=${kind}]`).click();
export const endUndo = (page) => page.locator('#notice').evaluate((notice) => notice.replaceChildren());

export async function write(page, text, kind = 'new') {
  await start(page, kind);
  await page.keyboard.insertText(text);
  if (kind === 'new') await part(page, 'subject').fill('Hello');
}

/** Waits until `read` gives what is expected. */
export async function eventually(read, expected) {
  for (let tries = 0; ; tries++) {
    const actual = await read();
    try {
      return expect(actual).toEqual(expected);
    } catch (error) {
      if (tries === 200) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Stops the clock of the content script, whose world Playwright's clock does not reach. Gives a way to pass seconds. */
export async function stopClock(page) {
  const session = await page.context().newCDPSession(page);
  let contextId;
  session.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.startsWith('chrome-extension:')) contextId = context.id;
  });
  await session.send('Runtime.enable');
  async function run(expression) {
    expect((await session.send('Runtime.evaluate', { expression, contextId })).exceptionDetails).toBeUndefined();
  }
  await run(`var timers = new Map(), now = 0, lastId = 1e6;
    setTimeout = (act, delay = 0) => (timers.set(++lastId, { act, at: now + delay / 1000 }), lastId);
    clearTimeout = (id) => timers.delete(id);`);
  return (seconds) =>
    run(`for (let left = ${seconds}; left > 0; left--) {
      now++;
      for (const [id, { act, at }] of timers) if (at <= now && timers.delete(id)) act();
    }`);
}

export const launch = async () => withHelpers(await launchOfflineGmail());

/** One browser for all tests of a file. Each test gets a new Gmail tab, starts with nothing learned, and may fetch nothing. */
export function useGmail(onOpen) {
  let gmail;
  beforeAll(async () => (gmail = await launch()));
  afterAll(() => gmail.context.close());
  beforeEach(async () => onOpen(gmail, await gmail.openGmail()));
  afterEach(async () => {
    await gmail.reset();
    expect(gmail.strayRequests).toEqual([]);
  });
}

async function withHelpers(browser) {
  const { context, background } = browser;
  context.setDefaultTimeout(30_000);
  const ownPage = async (name) => {
    const page = await context.newPage();
    await page.goto(new URL(name, background.url()).href);
    return page;
  };
  const options = await ownPage('options.html');
  const request = (name) => options.evaluate(async (name) => (await chrome.runtime.sendMessage({ name })).result, name);
  return {
    ...browser,
    options,
    ownPage,
    status: () => request('status'),
    learned: async () => (await request('status')).record.learned,
    /** Without the page's sample draft. */
    async openGmail() {
      const page = await context.newPage();
      await page.goto(GMAIL);
      await part(page, 'compose').evaluate((compose) => compose.remove());
      return page;
    },
    async reset() {
      for (const page of context.pages()) if (page !== options) await page.close();
      await request('forget');
    },
    /** Loads the extension anew under the open tabs, as an update does. */
    async update() {
      const manager = await context.newPage();
      await manager.goto('chrome://extensions');
      const [restarted] = await Promise.all([
        context.waitForEvent('serviceworker'),
        manager.evaluate(async (id) => {
          await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
          await chrome.developerPrivate.reload(id);
        }, new URL(background.url()).host),
      ]);
      return withHelpers({ ...browser, background: restarted });
    },
    async icon(page) {
      await page.bringToFront();
      return options.evaluate(async () => {
        const [{ id: tabId }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
        return [await chrome.action.getBadgeText({ tabId }), await chrome.action.getTitle({ tabId })];
      });
    },
    /** The popup's page, as it is over this tab. */
    async popup(page) {
      const popup = await ownPage('popup.html');
      await popup.setViewportSize({ width: 380, height: 340 });
      await page.bringToFront();
      await popup.reload();
      await popup.locator('section').waitFor();
      return popup;
    },
  };
}

export async function shoot(page, name) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: `screenshots/gmail-${name}-${colorScheme}.png`, fullPage: true });
  }
}

import { execSync } from 'node:child_process';
import { resolve } from 'node:path';
import { chromium, type BrowserContext, type Page, type Worker } from 'playwright-core';
import { pageFile } from '../../simulator/page-files';

export const GMAIL = 'https://mail.google.com/mail/u/0/';

export interface OfflineGmail {
  context: BrowserContext;
  /** The extension's service worker. */
  background: Worker;
  /** Every address that was asked for and is not the compose page's or the extension's own. */
  strayRequests: string[];
}

/** What stands in for Gmail's server. Like Gmail, it demands Trusted Types. */
export function answerTo(
  url: string,
): { body: string; contentType: string; headers: Record<string, string> } | undefined {
  if (!url.startsWith(GMAIL)) return undefined;
  const name = url.slice(GMAIL.length).split('#')[0];
  // The extension brings the guard.
  const file = name === 'guard.js' ? { body: '', contentType: 'text/javascript' } : pageFile(name);
  const policy = "require-trusted-types-for 'script'; script-src 'self'; style-src 'self'";
  return file && { ...file, headers: { 'content-security-policy': policy } };
}

export const programPath = (name: string): string => execSync(`command -v ${name}`, { encoding: 'utf8' }).trim();

/** Chromium with the built extension, and our compose page at Gmail's address. It can resolve no name. */
export async function launchOfflineGmail(): Promise<OfflineGmail> {
  const context = await chromium.launchPersistentContext('', {
    executablePath: programPath('chromium'),
    ignoreDefaultArgs: ['--disable-extensions'],
    args: [
      `--load-extension=${resolve('build/extensions/chrome')}`,
      '--host-resolver-rules=MAP * ~NOTFOUND',
      '--no-proxy-server',
    ],
    viewport: { width: 1100, height: 640 },
  });
  const strayRequests: string[] = [];
  await context.route(/^https?:/, (route) => {
    const answer = answerTo(route.request().url());
    if (!answer) strayRequests.push(route.request().url());
    return answer ? route.fulfill(answer) : route.abort();
  });
  const background = context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'));
  return { context, background, strayRequests };
}

/** What the popup's self-check would say of this tab. */
export async function healthOf(
  { background }: OfflineGmail,
  page: Page,
): Promise<{ missing: string[]; failure?: string }> {
  await page.bringToFront();
  return background.evaluate(async () => {
    const [{ id }] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
    return (await chrome.tabs.sendMessage(id!, { name: 'health' })).result;
  });
}

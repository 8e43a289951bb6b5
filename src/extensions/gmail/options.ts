import { MailboxError, newestSentMail } from '../../mailbox';
import { button, buttons, element, list, paragraph, section } from '../shared/elements';
import { showOptions } from '../shared/options';
import { requester } from '../shared/requests';
import type { BackgroundRequests } from './requests';
import { gmailTexts } from './texts';

const MOST_MESSAGES = 5000;
// Small enough that the hint, which shares the background, is not kept waiting.
const BATCH = 100;

const request = requester<BackgroundRequests>();
const texts = gmailTexts(chrome.i18n.getUILanguage()).takeout;

const picker = element('input', { type: 'file', hidden: '' });
const choose = button(texts.choose, () => picker.click());
const progress = element('progress', { hidden: '', 'aria-label': texts.title });
const outcome = element('p', { role: 'status', hidden: '' });
let stop = new AbortController();
let lastBatch = Promise.resolve(0);

function showProgress(message: string, done: number, total: number): void {
  Object.assign(progress, { max: total, value: done });
  if (outcome.textContent !== message) outcome.textContent = message;
}

/** Gives what to tell the user. */
async function learnFrom(file: File, signal: AbortSignal): Promise<string> {
  let skipped = 0;
  const mails = await newestSentMail(file, MOST_MESSAGES, {
    onProgress: (done, total) => showProgress(texts.reading, done, total),
    onSkip: () => void skipped++,
  });
  let learned = 0;
  for (let done = 0; done < mails.length; done += BATCH) {
    if (signal.aborted) return '';
    showProgress(texts.learning(mails.length), done, mails.length);
    lastBatch = request('learnImported', mails.slice(done, done + BATCH));
    learned += await lastBatch;
  }
  return mails.length === 0 ? texts.noSentMail : texts.done(learned, mails.length - learned + skipped);
}

picker.addEventListener('change', async () => {
  const [file] = picker.files!;
  if (!file) return;
  stop = new AbortController();
  choose.disabled = true;
  progress.hidden = outcome.hidden = false;
  outcome.textContent = await learnFrom(file, stop.signal).catch((error: Error) =>
    error instanceof MailboxError ? texts.unreadable(error.message) : texts.failed,
  );
  choose.disabled = false;
  progress.hidden = true;
  picker.value = '';
});

const help = [paragraph(texts.purpose(MOST_MESSAGES)), list('ol', texts.steps)];
void showOptions({
  sections: [section(texts.title, ...help, buttons(choose, picker), progress, outcome)],
  async beforeForgetting() {
    stop.abort();
    await Promise.allSettled([lastBatch]);
  },
});

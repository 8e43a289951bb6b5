import { hashOf, SECOND, type Verdict } from '../../core';
import { filesInWindow, mailOfDraft, teachesNothing } from './mail';
import { ask, isAsking, withdrawQuestion } from './question-window';
import { attemptsIn, keepAttempts, keepMishap, stayingAwake, type Attempts } from './session';
import { withCopies, type MailStore } from './sent-folders';

type Details = messenger.compose.ComposeDetails;

const TIME_TO_CHECK = 5 * SECOND;
/** Only decisions are kept for the Outbox, and few messages need one. */
const MOST_QUEUED = 100;

interface Check {
  verdict: Verdict;
  attempts: Attempts;
}

/** Rejects where the draft cannot be checked, or not in time. */
export async function checkDraft(store: MailStore, tabId: number, details: Details): Promise<Check> {
  const { promise, resolve, reject } = Promise.withResolvers<Check>();
  const timer = setTimeout(() => reject(new Error('the check took too long')), TIME_TO_CHECK);
  Promise.all([store.checker(), filesInWindow(tabId, details), attemptsIn(tabId)])
    .then(([checker, files, attempts]) => ({
      verdict: checker.check(mailOfDraft(details, files), attempts?.answers),
      attempts: { answers: [], ...attempts, files },
    }))
    .then(resolve, reject);
  return promise.finally(() => clearTimeout(timer));
}

async function isHeld(store: MailStore, tabId: number, windowId: number, details: Details): Promise<boolean> {
  withdrawQuestion(tabId);
  const { verdict, attempts } = await checkDraft(store, tabId, details);
  const choice = verdict.warn ? await ask(tabId, windowId, verdict) : undefined;
  if (choice === 'send') attempts.answers.push({ fingerprint: verdict.fingerprint, needsFile: false });
  if (choice === 'back') attempts.countWhenHeld ??= verdict.files.length;
  attempts.isSentAnyway = choice === 'send' || verdict.answer === false;
  attempts.isFileSaved = verdict.files.length > (attempts.countWhenHeld ?? Infinity);
  // The user's choice stands even if it cannot be noted.
  keepAttempts(tabId, attempts).catch(console.error);
  return choice === 'back';
}

/** It always answers, since Thunderbird leaves the window locked after a listener that throws or is taken away. */
export async function guardSend(
  store: MailStore,
  tab: messenger.tabs.Tab,
  details: Details,
): Promise<{ cancel: boolean }> {
  const unloaded = Promise.withResolvers<boolean>();
  // Disabling or removing the extension unloads this page, and an answer given now still reaches Thunderbird.
  const onUnload = (): void => unloaded.resolve(isAsking(tab.id!));
  addEventListener('pagehide', onUnload);
  try {
    const cancel = await stayingAwake(Promise.race([isHeld(store, tab.id!, tab.windowId!, details), unloaded.promise]));
    keepMishap(undefined).catch(console.error);
    return { cancel };
  } catch (error) {
    console.error('Clipcheck let a message go unchecked:', error);
    keepAttempts(tab.id!, undefined).catch(console.error);
    keepMishap('last-unchecked').catch(console.error);
    return { cancel: false };
  } finally {
    removeEventListener('pagehide', onUnload);
  }
}

export interface SendInfo {
  mode: 'sendNow' | 'sendLater';
  /** Only for a message that the server took. A rejected one has neither this nor an error. */
  headerMessageId?: string;
  messages: messenger.messages.MessageHeader[];
  details?: messenger.compose.ComposeDetails;
}

async function learn(store: MailStore, tabId: number, { mode, messages, details, ...info }: SendInfo): Promise<void> {
  const id = mode === 'sendLater' ? messages[0]?.headerMessageId : info.headerMessageId;
  const attempts = await attemptsIn(tabId);
  if (!id || !details || !attempts) return;
  const { files, answers, isSentAnyway, isFileSaved } = attempts;
  await keepAttempts(tabId, undefined);
  if (mode === 'sendNow') {
    const mail = { ...mailOfDraft(details, files), id, date: Date.now() };
    const message = { id, mail, answers, isFileSaved, teachesNothing: teachesNothing(details) };
    await store.learn([message], (reading) => withCopies(reading, messages));
  } else if (isSentAnyway || isFileSaved) {
    // It may yet be deleted from the Outbox. If not, it turns up in a Sent folder, and is learned there.
    const decision = { id: hashOf(id), isSentAnyway, isFileSaved };
    await store.changeHostData((reading) => ({
      ...reading,
      queued: [...(reading?.queued ?? []), decision].slice(-MOST_QUEUED),
    }));
  }
}

export async function afterSend(store: MailStore, tabId: number, info: SendInfo): Promise<void> {
  try {
    await learn(store, tabId, info);
  } catch (error) {
    console.error('Clipcheck could not learn a message:', error);
    await keepMishap('last-not-learned');
  }
}

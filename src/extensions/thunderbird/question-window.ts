import { describeVerdict, SECOND, type Verdict } from '../../core';
import type { Choice } from '../shared/question';
import { locale } from './texts';

const WIDTH = 500;
const TIME_TO_APPEAR = 10 * SECOND;

interface OpenQuestion {
  verdict: Verdict;
  windowId?: number;
  onShown(): void;
  choose(choice: Choice): void;
}

/** By the id of the compose tab. */
const questions = new Map<number, OpenQuestion>();

// It fails for a window that the user has closed.
const close = (windowId: number): Promise<void> => messenger.windows.remove(windowId).catch(() => {});

/** What the question's page asks of the background. */
export const questionRequests = {
  // `windows.create` gives the id only once the window has had the focus, which a desktop may withhold.
  question(tabId: number, { tab }: chrome.runtime.MessageSender): Verdict | undefined {
    const question = questions.get(tabId);
    if (question) question.windowId = tab!.windowId;
    else void close(tab!.windowId);
    return question?.verdict;
  },
  shown: (tabId: number) => questions.get(tabId)?.onShown(),
  choose: ({ tabId, choice }: { tabId: number; choice: Choice }) => questions.get(tabId)?.choose(choice),
};

/** An estimate, in pixels, since a window cannot take its size from its page. What does not fit scrolls. */
function heightFor(verdict: Verdict): number {
  const { details } = describeVerdict(verdict, locale);
  return details.reduce((sum, { label, text }) => sum + (label ? 50 : 10) + 21 * Math.ceil(text.length / 52), 180);
}

async function openWindow(tabId: number, over: number, height: number): Promise<number | undefined> {
  const { left = 0, top = 0, ...below } = await messenger.windows.get(over);
  const { id } = await messenger.windows.create({
    type: 'popup',
    url: `question.html?tab=${tabId}`,
    width: WIDTH,
    height,
    left: Math.round(left + ((below.width ?? WIDTH) - WIDTH) / 2),
    top: Math.round(top + ((below.height ?? height) - height) / 3),
  });
  return id;
}

/** Thunderbird's autosave unlocks a message that is held, so Send may be pressed again while its question is open. */
export const withdrawQuestion = (tabId: number): void => questions.get(tabId)?.choose('back');

export const isAsking = (tabId: number): boolean => questions.has(tabId);

/** Closing the question, or the message, means "back". It rejects if the question does not appear. */
export async function ask(tabId: number, composeWindowId: number, verdict: Verdict): Promise<Choice> {
  const { promise, resolve: choose, reject } = Promise.withResolvers<Choice>();
  // A window that closed before the question's id was known may have been the question.
  let mayBeClosed = false;
  const giveUp = (error: unknown): void => (mayBeClosed ? choose('back') : reject(error));
  const timer = setTimeout(() => giveUp(new Error('the question did not appear')), TIME_TO_APPEAR);
  const question: OpenQuestion = { verdict, choose, onShown: () => clearTimeout(timer) };
  const { onRemoved, onFocusChanged } = messenger.windows;
  const closeWith = (id: number): void => {
    if (id === composeWindowId || id === question.windowId) choose('back');
    mayBeClosed ||= !question.windowId;
  };
  // The question is no modal dialog, and behind the locked message nobody would find it.
  const stayInFront = (id: number): void => {
    const { windowId } = question;
    if (id === composeWindowId && windowId) void messenger.windows.update(windowId, { focused: true });
  };
  try {
    questions.set(tabId, question);
    onRemoved.addListener(closeWith);
    onFocusChanged.addListener(stayInFront);
    openWindow(tabId, composeWindowId, heightFor(verdict)).then(
      (id) => (question.windowId = id),
      // Once its page is there, the user may be reading it.
      (error: unknown) => question.windowId ?? giveUp(error),
    );
    return await promise;
  } finally {
    clearTimeout(timer);
    questions.delete(tabId);
    onRemoved.removeListener(closeWith);
    onFocusChanged.removeListener(stayInFront);
    if (question.windowId) void close(question.windowId);
  }
}

import type { Preferences } from '../../core';
import type { Status, Store } from './store';

type Sender = chrome.runtime.MessageSender;

/** What the background answers, by name. Arguments and results travel as JSON. */
type Handlers = Record<string, (argument: never, sender: Sender) => unknown>;

type Reply = { result: unknown } | { error: string };

export type StoreRequests = {
  status(): Promise<Status>;
  changeSettings(changes: Partial<Preferences>): Promise<void>;
  forget(): Promise<void>;
};

export function storeRequests<Host>(store: Store<Host>): StoreRequests {
  return {
    status: () => store.status(),
    changeSettings: (changes) => store.changeSettings(changes),
    forget: () => store.forget(),
  };
}

/** Call it as the background starts: only a listener that is added at once wakes a suspended one. */
export function serve(handlers: Handlers): void {
  chrome.runtime.onMessage.addListener(({ name, argument }, sender, respond: (reply: Reply) => void) => {
    if (!Object.hasOwn(handlers, name)) return false;
    new Promise((resolve) => resolve(handlers[name](argument as never, sender))).then(
      (result) => respond({ result }),
      (error: unknown) => respond({ error: String(error) }),
    );
    return true;
  });
}

type Requester<Served extends Handlers> = <Name extends keyof Served & string>(
  name: Name,
  argument?: Parameters<Served[Name]>[0],
) => Promise<Awaited<ReturnType<Served[Name]>>>;

/** Asks the background, or the content script in the tab `tabId`. A request rejects where its handler did. */
export function requester<Served extends Handlers = StoreRequests>(tabId?: number): Requester<Served> {
  return async (name, argument): Promise<never> => {
    const message = { name, argument };
    const reply: Reply = await (tabId === undefined
      ? chrome.runtime.sendMessage(message)
      : chrome.tabs.sendMessage(tabId, message));
    if ('error' in reply) throw new Error(reply.error);
    return reply.result as never;
  };
}

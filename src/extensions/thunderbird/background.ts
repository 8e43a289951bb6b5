import { serve, storeRequests } from '../shared/requests';
import { Store } from '../shared/store';
import { afterSend, guardSend, type SendInfo } from './guard';
import { updateButton } from './button';
import { noteFirstFiles } from './mail';
import { questionRequests } from './question-window';
import { SentFolders, type Reading } from './sent-folders';

const store = new Store<Reading>();
const sentFolders = new SentFolders(store);
const { compose, runtime } = messenger;
const { alarms } = chrome;

const requests = {
  ...storeRequests(store),
  ...questionRequests,
  hint: (tabId: number | undefined, { tab }: chrome.runtime.MessageSender) => updateButton(store, tabId ?? tab!.id!),
  opened: (_: undefined, { tab }: chrome.runtime.MessageSender) => noteFirstFiles(tab!.id!),
  catchUp: () => void sentFolders.catchUp(),
  progress: () => sentFolders.progress,
  forget: () => sentFolders.forget(),
  learnAgain: () => sentFolders.learnAgain(),
};
export type Requests = typeof requests;
serve(requests);

// The published types know no listener that answers later.
compose.onBeforeSend.addListener((tab, details) => guardSend(store, tab, details) as never);
compose.onAfterSend.addListener((tab, info) => void afterSend(store, tab.id!, info as SendInfo));
for (const event of [compose.onAttachmentAdded, compose.onAttachmentRemoved, compose.onIdentityChanged]) {
  event.addListener((tab: messenger.tabs.Tab) => void updateButton(store, tab.id!));
}

// An update would take an open question off the screen. With a listener here, it waits for the next start.
runtime.onUpdateAvailable.addListener(async () => {
  if ((await messenger.tabs.query({ type: 'messageCompose' })).length === 0) runtime.reload();
});

runtime.onInstalled.addListener(({ reason }) => {
  if (reason === 'install') void messenger.tabs.create({ url: 'welcome.html' });
});
// Without a listener, the background would not be loaded at the start.
runtime.onStartup.addListener(() => {});
alarms.onAlarm.addListener(() => void sentFolders.catchUp());
// An alarm lasts until the extension stops. So a missing one means a start, an installation, or being switched on.
void alarms.get('catch-up').then((alarm) => {
  if (alarm) return;
  void alarms.create('catch-up', { periodInMinutes: 60 });
  void sentFolders.catchUp();
});

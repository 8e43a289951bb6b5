import { button, element, note, section } from '../shared/elements';
import { requester } from '../shared/requests';
import type { Requests } from './background';
import { texts } from './texts';

const request = requester<Requests>();

/** How far the Sent folders have been read. Showing it starts a pass, so that the page's figures are current. */
export function sentFoldersSection(): HTMLElement {
  const { sent } = texts;
  const state = element('p', { id: 'sent-state', role: 'status' });
  const bar = element('progress', { 'aria-labelledby': 'sent-state' });
  const count = note();
  const meter = element('div', { hidden: '' }, bar, count);
  const learnAgain = button(sent.learnAgain, () => void request('learnAgain').then(follow));
  const buttons = element('div', { id: 'learn-again', class: 'buttons', hidden: '' }, learnAgain);
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function follow(): Promise<void> {
    const progress = await request('progress');
    // A screen reader says it again each time that it is set.
    if (state.textContent !== sent[progress.state]) state.textContent = sent[progress.state];
    buttons.hidden = progress.state !== 'forgotten';
    meter.hidden = progress.state !== 'reading' || progress.total === 0;
    clearTimeout(timer);
    if (progress.state !== 'reading') return;
    Object.assign(bar, { max: progress.total || 1, value: progress.done });
    count.textContent = sent.count(progress.done, progress.total);
    timer = setTimeout(follow, 250);
  }

  // Forgetting ends a moment after its last write.
  chrome.storage.local.onChanged.addListener(() => {
    clearTimeout(timer);
    timer = setTimeout(follow, 100);
  });
  void request('catchUp').then(follow);
  return section(sent.title, state, meter, buttons);
}

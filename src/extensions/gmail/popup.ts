import { button, buttons, element, list, pageHeader, paragraph, section, showPage } from '../shared/elements';
import { requester } from '../shared/requests';
import { textsFor } from '../shared/texts';
import type { Health } from './guard';
import { gmailTabs, healthOf, isGuarded } from './requests';
import { gmailTexts } from './texts';

const locale = chrome.i18n.getUILanguage();
const texts = gmailTexts(locale);
// A popup is as wide as its page asks to be.
const STYLE = 'main { width: 380px; gap: 12px; padding: 16px; }';

function selfCheck(health: Health | undefined, isStorageAtFault: boolean): HTMLElement[] {
  if (!health) return [paragraph(texts.reload)];
  if (isGuarded(health)) return [paragraph(texts.allFound)];
  const { missing, failure } = health;
  const parts = missing.map((part) => texts.parts[part]);
  return [
    ...(missing.length > 0 ? [paragraph(texts.notFound), list('ul', parts)] : []),
    ...(failure && !isStorageAtFault ? [paragraph(texts.failures[failure])] : []),
    paragraph(texts.goesUnchecked),
  ];
}

async function showPopup(): Promise<void> {
  const [tab] = await gmailTabs({ active: true, currentWindow: true });
  const [health, { problem }, hasAccess] = await Promise.all([
    tab === undefined ? undefined : healthOf(tab),
    requester()('status').catch(() => ({ problem: 'no-storage' as const })),
    // The user can withdraw it, and Gmail's tabs are then hidden from us too.
    chrome.permissions.contains({ origins: chrome.runtime.getManifest().host_permissions }),
  ]);
  const state = !hasAccess
    ? section(texts.notGuarding, paragraph(texts.noAccess))
    : tab === undefined
      ? section(texts.notGmail, paragraph(texts.openGmail))
      : section(isGuarded(health) ? texts.guarding : texts.notGuarding, ...selfCheck(health, Boolean(problem)));
  const openOptions = button(texts.options, () => chrome.runtime.openOptionsPage());
  const header = pageHeader('Clipcheck', texts.version(chrome.runtime.getManifest().version));
  const trouble = problem && element('p', { class: 'problem' }, textsFor(locale).problems[problem]);
  showPage([header, state, trouble, buttons(openOptions)], STYLE);
  if (!hasAccess || (tab !== undefined && !isGuarded(health))) {
    state.style.cssText = 'border-color: var(--warning); background: var(--warning-ground)';
  }
}

void showPopup();

import { describeVerdict, SavedModelError, UnreadableMessageError, type Description } from '../../core';
import { textsFor } from '../shared/texts';
import { checkDraft } from './guard';
import type { MailStore } from './sent-folders';
import { lastMishap } from './session';
import { locale, texts } from './texts';

/** What the button in the compose window stands for. Its popup spells it out. */
export interface Hint extends Omit<Description, 'tone'> {
  tone: Description['tone'] | 'trouble';
}

// Each has a sign of its own, for those who cannot tell the colours apart.
const BADGES: Record<Hint['tone'], { text: string; color: string }> = {
  fine: { text: '', color: '#5f6670' },
  warning: { text: '!', color: '#a85f00' },
  unsure: { text: '?', color: '#5f6670' },
  trouble: { text: '×', color: '#b3261e' },
};

function causeOf(error: unknown): string {
  if (error instanceof SavedModelError) return textsFor(locale).problems[error.kind];
  if (error instanceof UnreadableMessageError) return texts.unchecked.unreadable;
  console.error('Clipcheck cannot check a draft:', error);
  return texts.unchecked.unexpected;
}

async function hintFor(store: MailStore, tabId: number): Promise<Hint> {
  try {
    const { verdict } = await checkDraft(store, tabId, await messenger.compose.getComposeDetails(tabId));
    const description = describeVerdict(verdict, locale);
    const mishap = description.tone !== 'warning' && (await lastMishap());
    if (!mishap) return description;
    // The mishap takes the headline, so the verdict on this draft moves below it. It may be "cannot tell".
    const details = [{ label: texts.thisMessage, text: description.headline }, ...description.details];
    return { tone: 'trouble', headline: texts[mishap], details };
  } catch (error) {
    return { tone: 'trouble', headline: texts.unchecked.headline, details: [{ text: causeOf(error) }] };
  }
}

/** The hint is on the button alone: whatever is put into the editor goes out with the message. */
export async function updateButton(store: MailStore, tabId: number): Promise<Hint> {
  const hint = await hintFor(store, tabId);
  const { text, color } = BADGES[hint.tone];
  await Promise.all([
    messenger.composeAction.setBadgeText({ tabId, text }),
    messenger.composeAction.setBadgeBackgroundColor({ tabId, color }),
    messenger.composeAction.setTitle({ tabId, title: `Clipcheck: ${hint.headline}` }),
  ]);
  return hint;
}

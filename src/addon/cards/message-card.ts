import { Finds } from '../background/finds';
import { isBug, unlessGoogleFails } from '../gmail/api';
import {
  getHeaders,
  getMessage,
  isDraft,
  isSent,
  likelyFollowUps,
  listScheduled,
  ownAddress,
  readableMessage,
  readIfReadable,
} from '../gmail/messages';
import { addressesIn, header, type GmailMessage, type LabelledMessage } from '../gmail/payload';
import { verdictOn } from '../state/answers';
import { visible } from '../texts/catalogue';
import { followUpButton, primary } from './buttons';
import { nameOf, verdictButtons, verdictWidgets } from './mail-widgets';
import type { CardEvent, CardContext } from './context';
import { entry, headline, note, paragraph, section, status, type Section, type Widgets } from './widgets';

/** GmailApp reaches the open message alone, by the token in the event. */
export function openMessage({ gmail }: CardEvent): GoogleAppsScript.Gmail.GmailMessage {
  GmailApp.setCurrentMessageAccessToken(gmail?.accessToken ?? '');
  return GmailApp.getMessageById(gmail?.messageId ?? '');
}

/** The event may give the web page's own kind of id ("msg-f:…"), which only GmailApp is documented to take. */
function openMessageId(event: CardEvent): string {
  const id = event.gmail?.messageId ?? '';
  return id.includes(':') ? openMessage(event).getId() : id;
}

/** Scheduled mail has no label, like received mail that has been archived. */
function isOwn({ id, labelIds: labels = [], internalDate, payload = {} }: GmailMessage, finds: Finds): boolean {
  if (isSent({ labels }) || isDraft({ labels }) || finds.withId(id!)) return true;
  if (labels.includes('INBOX') || header(payload, 'received') !== '') return false;
  if (Number(internalDate) > Date.now()) return true;
  if (addressesIn(header(payload, 'from'))[0] === ownAddress().toLowerCase()) return true;
  // It may come from an alias.
  return unlessGoogleFails(listScheduled)?.messages.some((scheduled) => scheduled.id === id) ?? false;
}

function notOwn({ texts }: CardContext, finds: Finds): Section[] {
  const count = finds.open().length;
  return [
    section([
      headline('neutral', texts.message.notOwn),
      note(texts.home.howTo),
      count > 0 && status('warning', texts.home.finds(count), texts.message.seeOverview),
    ]),
  ];
}

function outcomeOf(context: CardContext, message: LabelledMessage, finds: Finds): Widgets {
  const { state, texts } = context;
  const screen = { name: 'message' } as const;
  const verdict = verdictOn(state, message);
  const widgets = verdictWidgets(context, message, verdict);
  if (!isSent(message)) {
    const mustCancel = verdict.warn && !isDraft(message);
    return [
      ...widgets,
      mustCancel && paragraph(texts.message.scheduled),
      verdictButtons(context, message, verdict, screen),
    ];
  }
  const followUp = followUpButton(texts.message.followUp, screen);
  const later = (): LabelledMessage[] => likelyFollowUps(message).flatMap((id) => readableMessage(id) ?? []);
  if (verdict.warn && unlessGoogleFails(() => finds.isFollowed(message, later))) {
    return [
      headline('fine', texts.verdict.followed),
      verdictButtons(context, message, verdict, screen, followUp, true),
    ];
  }
  return [
    ...widgets,
    verdictButtons(context, message, verdict, screen, verdict.warn ? primary(followUp) : followUp),
    verdict.warn && note(texts.message.followUpHelp),
  ];
}

export function messageCard(context: CardContext): Section[] {
  const { state, texts } = context;
  const finds = new Finds(state);
  const stored = getMessage(openMessageId(context.event));
  if (!stored) return [section([headline('unknown', texts.message.gone)])];
  if (!isOwn(stored, finds)) return notOwn(context, finds);

  const message = readIfReadable(stored);
  if (!message) return [section([headline('unknown', texts.notChecked.title), paragraph(texts.notChecked.unreadable)])];
  if (message.automatic) return notOwn(context, finds);
  const sent = isSent(message) ? [texts.message.sent(context.time(message.date))] : [];
  return [
    section(outcomeOf(context, message, finds)),
    section([entry(...nameOf(message, texts), ...sent)], texts.message.checked),
  ];
}

/** A new draft, because Apps Script addresses a reply to the sender, who is the user, and has no way to change that. */
export function draftFollowUp(event: CardEvent, text: string): GoogleAppsScript.Gmail.GmailDraft {
  const payload = getHeaders(openMessage(event).getId())?.payload ?? {};
  const [from, to, cc, bcc] = ['from', 'to', 'cc', 'bcc'].map((name) => addressesIn(header(payload, name)).join(','));
  const topic = visible(header(payload, 'subject')).replace(/^re: */i, '');
  const subject = topic && `Re: ${topic}`;
  const copies = { ...(cc && { cc }), ...(bcc && { bcc }) };
  try {
    if (from && from !== ownAddress().toLowerCase())
      return GmailApp.createDraft(to, subject, text, { ...copies, from });
  } catch (error) {
    // GmailApp refuses an address that is not, or no longer, one of the account's aliases.
    if (isBug(error) || !(error as Error).message.includes(from)) throw error;
  }
  return GmailApp.createDraft(to, subject, text, copies);
}

import { SECOND, UnreadableMessageError, WEEK } from '../../core';
import { readMessage, type BodyDecoder, type GmailMessage, type LabelledMessage } from './payload';
import { callGmail, COSTS, unlessGone } from './api';

/** Gmail searches by whole seconds and does not say whether the bounds count, so a listing may reach this much further. */
export const LISTING_SLACK = 2 * SECOND;

const PAGE_SIZE = 500;
const MOST_FOLLOW_UPS = 4;
// Gmail's search has no escapes.
export const PLAIN_ADDRESS = /^[\w.+-]{1,64}@[\w.-]{1,255}$/;

export const isSent = ({ labels }: { labels: string[] }): boolean => labels.includes('SENT');
export const isDraft = ({ labels }: { labels: string[] }): boolean => labels.includes('DRAFT');

/** Gmail hands text over as UTF-8, whatever charset the part's header still names. */
const decodeBody: BodyDecoder = ({ data, attachmentId }, messageId) => {
  if (!data?.length && attachmentId) {
    data = callGmail(COSTS.attachment, (users) => users.Messages.Attachments.get('me', messageId, attachmentId)).data;
  }
  if (!data?.length) return '';
  const bytes = typeof data === 'string' ? Utilities.base64DecodeWebSafe(data) : data;
  return Utilities.newBlob(bytes).getDataAsString('UTF-8');
};

/** Undefined for a message past a limit, and for one whose text Gmail withholds. */
export function readIfReadable(stored: GmailMessage): LabelledMessage | undefined {
  try {
    return readMessage(stored, decodeBody);
  } catch (error) {
    if (error instanceof UnreadableMessageError) return undefined;
    throw error;
  }
}

/** Undefined for a deleted message. */
export function getMessage(id: string): GmailMessage | undefined {
  return unlessGone(() => callGmail(COSTS.message, (users) => users.Messages.get('me', id, { format: 'full' })));
}

/** Undefined for one that is deleted or cannot be read. */
export function readableMessage(id: string): LabelledMessage | undefined {
  const message = getMessage(id);
  return message && readIfReadable(message);
}

/** Without its text and files, for a third of the quota. Undefined for one that is deleted or in the bin. */
export function getHeaders(id: string): GmailMessage | undefined {
  const message = unlessGone(() =>
    callGmail(COSTS.headers, (users) => users.Messages.get('me', id, { format: 'metadata' })),
  );
  return message?.labelIds?.includes('TRASH') ? undefined : message;
}

export interface Listing {
  /** Newest first. */
  messages: { id: string; threadId: string }[];
  next?: string;
}

function list(search: object, pageToken?: string): Listing {
  const options = { ...search, maxResults: PAGE_SIZE, ...(pageToken && { pageToken }) };
  const { messages = [], nextPageToken } = callGmail(COSTS.list, (users) => users.Messages.list('me', options));
  return { messages: messages as Listing['messages'], next: nextPageToken };
}

export function listSent(from: number, to: number, { terms = '', pageToken = '' } = {}): Listing {
  const after = from > LISTING_SLACK ? `after:${Math.floor(from / SECOND) - 1}` : '';
  const q = `${after} before:${Math.floor(to / SECOND) + 1} ${terms}`.trim();
  return list({ labelIds: ['SENT'], q }, pageToken);
}

/** Scheduled mail has no label. This search is undocumented: in some accounts it finds nothing, or is refused. */
export function listScheduled(pageToken?: string): Listing {
  return list({ q: 'in:scheduled' }, pageToken);
}

/** The few sent messages most likely to bring this one's file. A search costs the same however long the conversation is. */
export function likelyFollowUps({ id, threadId, date, writing }: LabelledMessage): string[] {
  const [to = ''] = writing.recipients;
  const terms = PLAIN_ADDRESS.test(to) ? `{to:${to} cc:${to} bcc:${to}}` : '';
  const search = (more = ''): Listing['messages'] =>
    listSent(date, date + WEEK, { terms: terms + more }).messages.filter((other) => other.id !== id);
  const all = search();
  // Among many, one with only a link is left to the watch.
  const later = all.length > MOST_FOLLOW_UPS ? search(' has:attachment') : all;
  const [inside, outside] = [true, false].map((is) => later.filter((other) => (other.threadId === threadId) === is));
  // The newest of all may be the follow-up that the user has just sent.
  const ids = [...later.slice(0, 1), ...inside.reverse(), ...outside.reverse()].map((other) => other.id);
  return [...new Set(ids)].slice(0, MOST_FOLLOW_UPS);
}

export function ownAddress(): string {
  return callGmail(COSTS.profile, (users) => users.getProfile('me')).emailAddress!;
}

/** Gmail's search has no escapes, so there is none for an id that would read as more than one term. */
export function searchFor({ messageId }: { messageId: string }): string | undefined {
  return /^[^\s"(){}]+$/.test(messageId) ? `rfc822msgid:${messageId}` : undefined;
}

/** Google documents no link to a conversation. This one searches the right account for the message. */
export function conversationLink(address: string, message: { messageId: string; threadId: string }): string {
  const search = searchFor(message);
  const view = search ? `search/${encodeURIComponent(search)}` : `all/${message.threadId}`;
  return `https://mail.google.com/mail/?authuser=${encodeURIComponent(address)}#${view}`;
}

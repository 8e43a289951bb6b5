import { readPlainText, type Body } from './body';
import { filesOf, isForPrograms } from './files';
import { readHtml } from './html';
import { addressesIn, idsIn, withDefaults, type FullMail, type Mail } from './mail';
import { enforceLimit, UnreadableMessageError, type Message, type Writing } from './message';
import { freeAnswers, quotedWords } from './own-words/answered';
import { earlierFields, markHistory } from './own-words/history';
import { linkTo } from './own-words/links';
import { ownWordsOf } from './own-words/own-words';
import { markClosings } from './own-words/signatures';
import { addedTo, readSubject, settleSubject } from './subject';

/** Apps Script sets no headers and returns no id, so the add-on's own email is known in Sent by how its subject starts. */
export const OWN_SUBJECT_TAG = '[Clipcheck] ';

/** Throws an UnreadableMessageError for a message past a limit, and for one whose text cannot be had. */
export function readMail(given: Mail): Message {
  const mail = withDefaults(given);
  const { id, threadId, date, subject, author, headers } = mail;
  const recipients = addressesIn(mail.recipients);
  enforceLimit('recipients', recipients.length);
  refuseHiddenText(mail);

  const inReplyTo = idsIn(headers['in-reply-to'])[0] ?? '';
  const stated = readSubject(subject);
  const body = bodyOf(mail);
  const isNew = (mail.kind ?? (inReplyTo ? 'reply' : stated.kind)) === 'new';
  const forwards = markHistory(body, { isNew, topic: stated.topic });
  const earlier = earlierFields(body.lines);
  const { topic, kind: bySubject } = settleSubject(stated, earlier);
  const kind = forwards ? 'forward' : (mail.kind ?? (bySubject === 'new' && inReplyTo ? 'reply' : bySubject));

  if (kind === 'reply') freeAnswers(body.lines, mail.author);
  const { text, links: written, innerItems } = ownWordsOf(body.lines);
  if (text.startsWith('-----BEGIN PGP MESSAGE-----')) throw new UnreadableMessageError('the message is encrypted');
  const writing: Writing = { kind, topic, text, recipients };
  const quoted = kind === 'reply' && quotedWords(body.lines);
  if (quoted) writing.quoted = quoted;
  // With nothing in its body, a message speaks through its subject, whoever first wrote that.
  const isBlank = !body.lines.some((line) => line.text);
  const added = kind !== 'new' && (isBlank ? topic : addedTo(stated.topic, earlier.subject));
  if (added) writing.addedToTopic = added;

  // Only images and links need to know where the letter closes, and most mail has neither.
  if (written.length + body.embeds.length > 0) markClosings(body.lines);
  const links = written.map(({ address, line }) => linkTo(address, line.isClosing));
  const messageId = idsIn(headers['message-id'])[0] ?? '';
  const files = filesOf(mail, body, kind === 'forward');
  const automatic = isAutomatic(mail);
  return { id, threadId, messageId, inReplyTo, date, subject, author, writing, files, links, innerItems, automatic };
}

function bodyOf({ html, text }: FullMail): Body {
  enforceLimit('bytes of HTML with its images', (html || text).length);
  const source = withoutImageData(html || text);
  enforceLimit('bytes of text', source.length);
  return html ? readHtml(source) : readPlainText(source);
}

/** A pasted image is no text. Its size in bytes takes the place of its data. */
function withoutImageData(source: string): string {
  if (!source.includes(';base64,')) return source;
  const [first, ...rest] = source.split(';base64,');
  const shortened = rest.map((piece, i) => {
    // Only an attribute has a sure end, and so may be wrapped over lines.
    const isAttribute = /=\s?["']data:[^\s"']*$/i.test((rest[i - 1] ?? first).slice(-100));
    const found = piece.search(isAttribute ? /["'<>]/ : /[^\w+/=%]/);
    const end = found < 0 ? piece.length : found;
    return Math.floor(0.75 * end) + piece.slice(end);
  });
  return [first, ...shortened].join(';base64,');
}

// Such a part would pass for a file, or for nothing, and its words would go unread.
const OTHER_TEXT = /^text\/(?!plain|html|calendar|csv|directory|(?:x-)?vcard)|^application\/rtf|^message\/partial/;

function refuseHiddenText({ headers, text, html, files }: FullMail): void {
  if (files.some(({ name, type }) => !name && OTHER_TEXT.test(type)) && !(html || text).trim()) {
    throw new UnreadableMessageError('the text of the message is neither plain text nor HTML');
  }
  if (headers['x-gm-locker']) {
    throw new UnreadableMessageError('Gmail withholds the text of a message in confidential mode');
  }
  const type = headers['content-type'];
  if (!type || !/^multipart\/encrypted|^application\/(?:x-)?pkcs7-mime/i.test(type)) return;
  if (!/signed-data/i.test(type)) throw new UnreadableMessageError('the message is encrypted');
  if (!text && !html) throw new UnreadableMessageError('the message is signed in a way that wraps its text (S/MIME)');
}

/** Automatic replies (RFC 3834), receipts, emoji reactions, invitations with their answers, and our own email. */
function isAutomatic({ headers, files, subject, recipients }: FullMail): boolean {
  const { 'auto-submitted': submitted, precedence, sender } = headers;
  return Boolean(
    (submitted && /^auto-/i.test(submitted)) ||
    (precedence && /^auto[_-]reply/i.test(precedence)) ||
    (subject.startsWith(OWN_SUBJECT_TAG) && recipients.length === 1) ||
    headers['x-autoreply'] ||
    headers['x-autorespond'] ||
    sender?.includes('calendar-notification@google.com') ||
    files.some((file) => isForPrograms(file) && /calendar|^message\/|reaction/.test(file.type)),
  );
}

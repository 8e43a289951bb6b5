import { Parser } from 'htmlparser2';
import PostalMime, { type Address, type Mailbox } from 'postal-mime';
import { parseWithSizes } from '../../mailbox/base64-files';

/** A received message, as far as the junk filter may see it. */
export interface ReceivedMail {
  /** By lower-case name; repeated headers are joined by line breaks. */
  headers: Map<string, string>;
  subject: string;
  from: Mailbox | undefined;
  /** To and Cc. */
  recipients: Mailbox[];
  /** The plain text, then the text that the HTML shows. */
  text: string;
  hasPlainText: boolean;
  /** The HTML's opening tags. */
  tags: Tag[];
}

export interface Tag {
  name: string;
  attributes: Record<string, string>;
  /** What a link shows; empty for other tags. */
  text: string;
}

// Only what senders, relays and lists write. Filters and mail programs add headers under countless names (X-Spam-Flag,
// X-Gmail-Labels, X-Keywords), which tell the folder that a message was put in. New mail has none of those.
const HEADERS = new Set(
  `from to cc reply-to sender return-path errors-to date message-id in-reply-to references received organization
  mime-version content-type content-transfer-encoding content-disposition x-mailer user-agent x-mimeole
  x-priority x-msmail-priority importance precedence list-id list-post mailing-list`.split(/\s+/),
);

/** Such as "*****SPAM*****" or "[SPAM]": another filter's verdict. */
const FILTER_TAG = /(?:\*{1,9}|[[{(]) ?(?:possible |suspected )?(?:spam|junk)\b[\d\s.:?=()]{0,12}(?:\*+|[\]})])/gi;

/** Of the plain text, and of the HTML. Parsing slows down on deeply nested tags. */
const CHARACTERS_READ = 300_000;

export async function parseMail(raw: Uint8Array): Promise<ReceivedMail> {
  const { email } = await parseWithSizes(raw, PostalMime.parse);
  const headers = new Map<string, string>();
  for (const { key, value } of email.headers) {
    if (HEADERS.has(key)) headers.set(key, headers.has(key) ? `${headers.get(key)}\n${value}` : value);
  }
  const html = readHtml(email.html?.slice(0, CHARACTERS_READ) ?? '');
  const plainText = email.text?.slice(0, CHARACTERS_READ) ?? '';
  return {
    headers,
    subject: (email.subject ?? '').replace(FILTER_TAG, '').trim(),
    from: mailboxes(email.from ? [email.from] : [])[0],
    recipients: mailboxes([...(email.to ?? []), ...(email.cc ?? [])]),
    text: `${plainText}\n${html.text}`.replaceAll('\r\n', '\n'),
    hasPlainText: plainText.trim() !== '',
    tags: html.tags,
  };
}

function mailboxes(addresses: Address[]): Mailbox[] {
  return addresses.flatMap((address) => address.group ?? address);
}

/** These do not end a word, and junk puts them inside words to break them up. */
const INLINE_TAGS = new Set(['b', 'big', 'em', 'font', 'i', 'small', 'span', 'strong', 'u']);

function readHtml(html: string): { text: string; tags: Tag[] } {
  const tags: Tag[] = [];
  let text = '';
  let inCode = false;
  let link: Tag | undefined;
  new Parser({
    onopentag(name, attributes) {
      tags.push({ name, attributes, text: '' });
      if (name === 'a') link = tags.at(-1);
      inCode = name === 'script' || name === 'style';
      if (!INLINE_TAGS.has(name)) text += ' ';
    },
    onclosetag(name) {
      inCode = false;
      if (name === 'a') link = undefined;
      if (!INLINE_TAGS.has(name)) text += ' ';
    },
    ontext(piece) {
      if (inCode) return;
      text += piece;
      if (link) link.text += piece;
    },
  }).end(html);
  return { text, tags };
}

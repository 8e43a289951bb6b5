/** A draft or a sent message, as any host can describe it. */
export interface Mail {
  subject?: string;
  /** The whole body, with its quotes and signature. Where both are given, `html` is read. */
  text?: string;
  html?: string;
  /** The addresses in To, Cc and Bcc, bare or as "Dana <dana@example.com>". */
  recipients?: readonly string[];
  files?: readonly MailFile[];
  /** Where the host knows. Otherwise the subject, the headers and the text tell. */
  kind?: 'new' | 'reply' | 'forward';
  /** When it was sent or saved, as a Date or in milliseconds since the epoch. */
  date?: number | { getTime(): number };
  /** The author's display name, alone or as "Dana <dana@example.com>". */
  author?: string;
  /** The host's own ids for the message and its conversation. */
  id?: string;
  threadId?: string;
  /** By lower-case name. They tell of replies, automatic mail and encryption. */
  headers?: Readonly<Record<string, string | undefined>>;
}

/** Any part of a message besides its text. Whether it counts as a file is for the reader to say. */
export interface MailFile {
  /** Empty for a part without one, such as an invitation's calendar data. */
  name: string;
  /** The MIME type. */
  type?: string;
  /** In bytes. Leave it out where it is not known, since an empty file does not count. */
  size?: number;
  /** Without angle brackets, for a part that the HTML may show. */
  contentId?: string;
  /** It is there to be shown by the HTML, and is not marked as an attachment. */
  inline?: boolean;
  /** Whether a forward carried it along, where the host knows. */
  inherited?: boolean;
}

/** With a name, and a lower-case type without parameters. Either may be empty. */
export type FullFile = MailFile & { type: string };

export interface FullMail extends Required<Omit<Mail, 'kind' | 'date' | 'files'>> {
  kind: Mail['kind'];
  date: number;
  files: FullFile[];
}

/** Other libraries give null or false for what a message lacks, and a lone value for a list of one. */
export function withDefaults(mail: Mail): FullMail {
  const id = mail.id ?? '';
  return {
    subject: mail.subject || '',
    text: mail.text || '',
    html: mail.html || '',
    recipients: typeof mail.recipients === 'string' ? [mail.recipients] : mail.recipients || [],
    files: (mail.files || []).map(({ name, type, size, contentId, inline, inherited }) => {
      const bareType = type ? type.split(';')[0].trim().toLowerCase() : '';
      return { name: name || '', type: bareType, size, contentId, inline, inherited };
    }),
    kind: mail.kind || undefined,
    // eslint-disable-next-line no-restricted-globals -- this reads no clock
    date: (typeof mail.date === 'string' ? Date.parse(mail.date) : Number(mail.date)) || 0,
    author: mail.author ? nameIn(mail.author) : '',
    id,
    threadId: mail.threadId ?? id,
    headers: mail.headers || {},
  };
}

/** A bare address has no name. */
function nameIn(mailbox: string): string {
  const name = mailbox.split('<', 1)[0].replace(/"/g, '').trim();
  return name.includes('@') && !name.includes(' ') ? '' : name;
}

/** Each address once, in lower case. An entry without one, such as a name from an address book, stands for itself. */
export function addressesIn(recipients: readonly string[]): string[] {
  const addresses: string[] = [];
  for (const recipient of recipients) {
    const entry = (recipient || '').toLowerCase();
    if (/[\s<,;]/.test(entry)) {
      const words = entry.replace(/"[^"]*"(?!@)|\([^()]*\)/g, '').split(/[\s<>,;:]+/);
      const found = words.filter((word) => word.includes('@'));
      for (const address of found.length > 0 ? found : [entry.trim()]) addresses.push(address);
    } else if (entry) addresses.push(entry);
  }
  return addresses.length > 1 ? [...new Set(addresses)] : addresses;
}

/** The ids in a header such as Message-ID, References or Content-ID, without their angle brackets. */
export function idsIn(value?: string): string[] {
  if (!value) return [];
  return value.match(/<[^<>]+>/g)?.map((id) => id.slice(1, -1).trim()) ?? value.match(/\S+/g) ?? [];
}

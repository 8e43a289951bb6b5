import { addressParser, decodeWords } from 'postal-mime';
import { headerIn, MailboxError } from './mbox';

// Takeout names Gmail's own labels in the account's language.
const NAMES = {
  SENT: `sent, sent mail, sent messages, sent items, gesendet, gesendete nachrichten, envoyé, envoyés, messages envoyés,
    enviado, enviados, enviada, enviadas, correio enviado, e-mails enviados, itens enviados, inviato, inviati, inviata,
    posta inviata, verzonden, verzonden berichten, отправленные, отправлено, 送信済み, 送信済みメール, 已发送, 已发邮件,
    已发送邮件, 寄件備份, 已傳送, 已寄出, 보낸편지함, wysłane, odesláno, odeslané, odeslaná pošta, skickat, skickade, sendt,
    sendte, lähetetyt, lähetetty, elküldött, elküldve, elküldött levelek, trimise, gönderildi, gönderilenler,
    gönderilmiş postalar, απεσταλμένα, надіслані, надіслано, изпратени, poslano, enviats, terkirim, đã gửi, ส่งแล้ว,
    נשלח, דואר יוצא, المرسلة, البريد المرسل, भेजे गए, odoslané, saadetud, nosūtīts, nosūtītās, išsiųsta, išsiųsti, послато, dihantar, naipadala,
    zilizotumwa, bidalitakoak, gestuur, ارسال‌شده, gönderilmiş`,
  DRAFT: `draft, drafts, entwurf, entwürfe, brouillon, brouillons, borrador, borradores, rascunho, rascunhos, bozza, bozze,
    concept, concepten, черновик, черновики, 下書き, 草稿, 임시보관함, wersje robocze, koncepty, utkast, kladder, esborranys, taslaklar`,
  INBOX: `inbox, posteingang, boîte de réception, recibidos, bandeja de entrada, caixa de entrada, posta in arrivo,
    postvak in, входящие, 受信トレイ, 收件箱, 收件匣, 받은편지함, odebrane, doručená pošta, inkorgen, indbakke,
    doručené, safata d'entrada, gelen kutusu`,
};

const LABEL_IDS = new Map(
  Object.entries(NAMES).flatMap(([id, names]) => names.split(/,\s+/).map((name) => [name, id] as const)),
);

/** People do put a received message under Sent, by way of IMAP. */
const MOST_RECEIVED = 0.1;

/** The names in an X-Gmail-Labels header. One with a comma is quoted, and IMAP tools write \Sent. */
function labelNames(value: string): string[] {
  const names = decodeWords(value.replace(/\s+/g, ' ')).match(/\s*"(?:[^"]|"")*"|[^,]+/g) ?? [];
  return names.map((name) => name.trim().replace(/^"?\\*|"$/g, '')).filter(Boolean);
}

type Labels = { names: string[]; ids: string[] };

/** Tells the sent mail of one mailbox by its headers alone, since most of an export is received mail and its files. */
export class SentFilter {
  private readonly labels = new Map<string, { written: number; received: number }>();
  private readonly byHeader = new Map<string, Labels>();
  private allWritten = 0;
  hasAccepted = false;

  /** `sentLabel` is one more name for Sent. */
  constructor(private readonly sentLabel?: string) {}

  /** A mailbox without labels is all sent mail. */
  accepts(head: string): boolean {
    const value = headerIn(head, 'x-gmail-labels');
    const { names, ids } = this.byHeader.get(value) ?? this.meet(value);
    if (this.labels.size === 0 || (ids.includes('SENT') && !ids.includes('DRAFT'))) return (this.hasAccepted = true);
    if (!this.hasAccepted) this.tally(head, names, ids);
    return false;
  }

  private meet(value: string): Labels {
    const names = labelNames(value);
    for (const name of names) if (!this.labels.has(name)) this.labels.set(name, { written: 0, received: 0 });
    const ids = names.flatMap((name) =>
      name === this.sentLabel ? 'SENT' : (LABEL_IDS.get(name.normalize().toLowerCase()) ?? []),
    );
    this.byHeader.set(value, { names, ids });
    return { names, ids };
  }

  private tally(head: string, names: string[], ids: string[]): void {
    // Older sent mail names its own author here.
    const deliveredTo = headerIn(head, 'delivered-to').toLowerCase();
    const isReceived = deliveredTo && deliveredTo !== addressParser(headerIn(head, 'from'))[0]?.address?.toLowerCase();
    const isWritten = !isReceived && ids.length === 0 && /@mail\.gmail\.com>$/i.test(headerIn(head, 'message-id'));
    if (isWritten) this.allWritten++;
    if (isWritten || isReceived) for (const name of names) this.labels.get(name)![isWritten ? 'written' : 'received']++;
  }

  /**
   * The label that stands for Sent in a language that is not listed: most mail that was written in Gmail and not
   * delivered by it has that label, and next to none of the delivered mail.
   */
  likelySentLabel(): string | undefined {
    return [...this.labels]
      .filter(([, { written, received }]) => written > this.allWritten / 2 && received <= MOST_RECEIVED * written)
      .sort(([, a], [, b]) => b.written - a.written)[0]?.[0];
  }

  noSentMail(): MailboxError {
    const found = [...this.labels.keys()].slice(0, 8).join(', ');
    return new MailboxError(
      `no message is labelled Sent (found: ${found}); export Sent Mail, with Gmail set to English if need be`,
    );
  }
}

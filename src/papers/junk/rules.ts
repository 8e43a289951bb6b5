// The domain features (section 3.2).
import type { ReceivedMail } from './mail';

/** Tests by name. None has a score: training weighs each one, for junk or against it. */
type Rules = Record<string, (mail: ReceivedMail) => boolean>;

/** Whether at least this share of the text's cased letters are capitals. A few letters prove nothing. */
function isShouted(text: string, share: number): boolean {
  const capitals = text.replace(/\P{Lu}+/gu, '').length;
  return capitals >= 8 && capitals >= share * (capitals + text.replace(/\P{Ll}+/gu, '').length);
}

/** A space in a pattern stands for any white space, since lines wrap anywhere. */
const phrases = (list: string, flags = 'i'): RegExp =>
  new RegExp(`\\b(?:${list.trim().replace(/\n\s*/g, '|').replaceAll(' ', '\\s+')})\\b`, flags);

const matches =
  (pattern: RegExp): Rules[string] =>
  (mail) =>
    pattern.test(mail.text);
const says = (list: string): Rules[string] => matches(phrases(list));

const SALES_PHRASES = phrases(
  `act now|order (?:now|today)|call (?:now|today)|apply (?:now|online)|sign up|limited time|don't (?:wait|delay|miss)
  special offer|this offer|no obligation|no cost|no risk|risk.free|money.back|guaranteed?|lowest (?:price|rate)s?
  free (?:quote|trial|gift|info|information|report|shipping|consultation)|(?:absolutely|totally) free|save up to
  (?:make|earn|making) money|extra (?:income|cash)|(?:work|working) (?:from|at) home|financial freedom|opportunity
  credit card|toll.free|fill out|for more information|your (?:business|family|home|order|name)|thousands of|millions of`,
  'gi',
);

function salesPhrases(mail: ReceivedMail): number {
  return new Set(mail.text.match(SALES_PHRASES)?.map((phrase) => phrase.toLowerCase())).size;
}

/** What the text says, and how it is laid out. */
const TEXT_RULES: Rules = {
  'sales-phrases-none': (mail) => salesPhrases(mail) === 0,
  'sales-phrases-2': (mail) => salesPhrases(mail) >= 2,
  'sales-phrases-4': (mail) => salesPhrases(mail) >= 4,
  'sales-phrases-8': (mail) => salesPhrases(mail) >= 8,
  'click-below': says('click (?:on )?(?:here|below|the link|this link)'),
  'removal-offer': says(
    'to be (?:removed|taken off|deleted)|(?:removed?|yourself) from (?:our|this|future|further|any)|opt.out',
  ),
  'removal-by-reply': says(`remove\\W{0,2} (?:in|as) the subject|subject(?: line)?\\W{1,4}remove`),
  'removal-excuse': says(
    `wish to receive|received this (?:e-?mail|message) (?:in error|by mistake)|opted.in|marketing partners?`,
  ),
  'denies-being-junk': says(
    'not (?:spam|unsolicited)|never (?:sent|send) unsolicited|one.time (?:mailing|e-?mail|message)|in compliance with',
  ),
  'generic-greeting': says('dear (?:user|friend|sir|madam|customer|member|homeowner|valued)'),
  'advance-fee': says(
    'next of kin|(?:strictly|utmost) confiden\\w+|foreign (?:account|partner)|business proposal|million (?:united states|us|u\\.s\\.) dollars',
  ),
  'loan-offer': says(
    'mortgage (?:rates?|quotes?|loans?)|refinanc\\w+|bad credit|debt consolidation|out of debt|life insurance',
  ),
  'health-offer': says('viagra|weight loss|lose weight|no prescription|anti.aging|enlargement|herbal'),
  'large-sum': matches(/[$€£] ?\d{1,3}(?:,\d{3})+/),
  'repeated-exclamation': matches(/!!/),
  'shouted-text': (mail) => isShouted(mail.text, 0.3),
  'shouted-line': matches(/^[A-Z][A-Z ,'!$\d-]{24,200}$/m),
  'url-with-ip-address': matches(/https?:\/\/\d{1,3}(?:\.\d{1,3}){3}/),
  'text-in-base64': (mail) => /base64/i.test(mail.headers.get('content-transfer-encoding') ?? ''),

  'quoted-text': matches(/^ {0,4}>.*\n {0,4}>/m),
  attribution: matches(/\b(?:wrote|writes|said):[ \t]*$|-{3} ?Original Message/im),
  'signature-line': matches(/^-- ?$/m),
  'pgp-signature': matches(/^-----BEGIN PGP SIGN/m),
};

const header = (mail: ReceivedMail, name: string): string => mail.headers.get(name) ?? '';
const mailer = (mail: ReceivedMail): string => header(mail, 'x-mailer') || header(mail, 'user-agent');
const sender = (mail: ReceivedMail): string => mail.from?.address.toLowerCase() ?? '';
const user = (address: string): string => address.split('@')[0];
const messageId = (mail: ReceivedMail): string => header(mail, 'message-id').trim();
const idHost = (mail: ReceivedMail): string => /@([^@>]+)>$/.exec(messageId(mail))?.[1] ?? '';

/** The last two labels of the host, so that a company's servers compare as equal. */
const domain = (address: string): string => address.toLowerCase().replace('>', '').split(/[@.]/).slice(-2).join('.');

const DATE =
  /^(?:[a-z]{3}, +)?\d\d? +[a-z]{3} +(?:19|20)\d\d +\d\d:\d\d(?::\d\d)? +(?:[-+](?:0\d|1[0-4])(?:00|30|45)|UT|GMT|[ECMP][SD]T)\b/i;
const PERSONAL_MAILER =
  /mutt|pine|gnus|emacs|exmh|evolution|kmail|sylpheed|claws|mozilla|thunderbird|apple|iphone|eudora|lotus|roundcube/i;
const BULK_MAILER = /bulk|mass|blast|group ?mail|campaign|merge|marketing|sender|mailchimp|phpmailer/i;
const FREE_MAIL = /@(?:hotmail|yahoo|aol|msn|gmail|outlook|excite|lycos|juno|mail|gmx|yandex|qq|163)\./;

const timeOf = (date: string): number => Date.parse(DATE.exec(date)?.[0] ?? '');

/** From Date to the earliest relay's stamp, which is the lowest Received. NaN when either is missing or invalid. */
function hoursUntilRelayed(mail: ReceivedMail): number {
  const stamp = header(mail, 'received').split(';').at(-1) ?? '';
  return (timeOf(stamp.trim()) - timeOf(header(mail, 'date'))) / 3_600_000;
}

/** How the message was addressed and dispatched. */
const HEADER_RULES: Rules = {
  'no-mailer': (mail) => mailer(mail) === '',
  'bulk-mailer': (mail) => BULK_MAILER.test(mailer(mail)),
  'personal-mailer': (mail) => PERSONAL_MAILER.test(mailer(mail)),
  'random-mailer': (mail) => /^[a-z\d]{10,}$/i.test(mailer(mail)),
  'user-agent': (mail) => mail.headers.has('user-agent'),
  'outlook-without-its-headers': (mail) => /outlook/i.test(mailer(mail)) && !mail.headers.has('x-mimeole'),
  'high-priority': (mail) =>
    /^[12]/.test(header(mail, 'x-priority')) || /high/i.test(header(mail, 'x-msmail-priority')),

  'sender-without-name': (mail) => !mail.from?.name,
  'sender-ends-in-digits': (mail) => /\d\d$/.test(user(sender(mail))),
  'sender-mixes-digits': (mail) => /[a-z]\d+[a-z]/.test(user(sender(mail))),
  'sender-free-mail': (mail) => FREE_MAIL.test(sender(mail)),
  'sender-free-mail-sent-elsewhere': (mail) =>
    FREE_MAIL.test(sender(mail)) && domain(idHost(mail)) !== domain(sender(mail)),
  'sender-is-recipient': (mail) => mail.recipients.some(({ address }) => address.toLowerCase() === sender(mail)),
  'reply-to-free-mail': (mail) => FREE_MAIL.test(header(mail, 'reply-to').toLowerCase()),

  'recipient-without-name': (mail) => mail.recipients.every(({ name }) => !name),
  'recipient-hidden': (mail) => !header(mail, 'to').includes('@') || /undisclosed/i.test(header(mail, 'to')),
  'recipient-generic': (mail) =>
    /\b(?:friend|user|customer|member|subscriber|owner)s?\b/i.test(mail.recipients[0]?.name ?? ''),
  'recipients-many': (mail) => mail.recipients.length >= 5,
  'recipients-alike': ({ recipients }) =>
    recipients.length >= 3 && new Set(recipients.map(({ address }) => address.slice(0, 1).toLowerCase())).size === 1,

  'subject-capitals': (mail) => isShouted(mail.subject, 1),
  'subject-exclaims': (mail) => mail.subject.includes('!'),
  'subject-money': (mail) => /[$€£]|\d%|\bfree\b/i.test(mail.subject),
  'subject-padded': (mail) => /\S {5,}\S/.test(mail.subject),
  'subject-ends-in-code': (mail) => /\d{4}[a-z\d-]{0,20}[\])]?$/i.test(mail.subject),
  'subject-advertisement': (mail) => /\badv\b/i.test(mail.subject),
  'subject-names-recipient': ({ subject, recipients }) =>
    recipients.length > 0 && subject.startsWith(`${user(recipients[0].address)},`),
  'subject-reply': (mail) => /\bre:/i.test(mail.subject),
  'subject-reply-without-thread': (mail) =>
    /^re:/i.test(mail.subject) && !mail.headers.has('in-reply-to') && !mail.headers.has('references'),

  'mailing-list': (mail) => ['list-id', 'list-post', 'mailing-list'].some((name) => mail.headers.has(name)),
  'in-reply-to': (mail) => mail.headers.has('in-reply-to'),
  references: (mail) => mail.headers.has('references'),

  'message-id-invalid': (mail) => !/^<[^\s<>@]+@[^\s<>@]+>$/.test(messageId(mail)),
  'message-id-from-relay': (mail) =>
    idHost(mail) !== '' &&
    header(mail, 'received').includes(`by ${idHost(mail)}`) &&
    domain(idHost(mail)) !== domain(sender(mail)),
  'message-id-from-sender': (mail) => idHost(mail) !== '' && domain(idHost(mail)) === domain(sender(mail)),
  'date-invalid': (mail) => !DATE.test(header(mail, 'date')),
  'date-in-past': (mail) => hoursUntilRelayed(mail) > 3,
  'date-in-future': (mail) => hoursUntilRelayed(mail) < -3,
  'relay-without-name': (mail) => /\(\[\d|\bunknown\b|\bunverified\b|may be forged/i.test(header(mail, 'received')),
};

const hasTag = (mail: ReceivedMail, ...names: string[]): boolean => mail.tags.some(({ name }) => names.includes(name));

const hasAttribute = (mail: ReceivedMail, name: string, pattern: RegExp): boolean =>
  mail.tags.some(({ attributes }) => name in attributes && pattern.test(attributes[name]));

function hasColor(colors: string): Rules[string] {
  const attribute = new RegExp(`^#?(?:${colors})\\b`, 'i');
  const style = new RegExp(`(?<!-)color: ?#?(?:${colors})\\b`, 'i');
  return (mail) => hasAttribute(mail, 'color', attribute) || hasAttribute(mail, 'style', style);
}

const hasLittleText = (mail: ReceivedMail): boolean => mail.text.replace(/\s+/g, '').length < 200;

/** How the HTML catches the eye, or loads something from outside. */
const HTML_RULES: Rules = {
  'html-only': (mail) => mail.tags.length > 0 && !mail.hasPlainText,
  'no-html': (mail) => mail.tags.length === 0,
  'big-font': (mail) =>
    hasTag(mail, 'h1', 'big') ||
    mail.tags.some(({ name, attributes }) => name === 'font' && /^(?:[4-7]|\+[1-7])/.test(attributes.size ?? '')) ||
    hasAttribute(mail, 'style', /font-size: ?(?:1[89]|[2-9]\d)p[tx]/i),
  'red-font': hasColor('red|[c-f][\\da-f](?:[0-3][\\da-f]){2}|f00'),
  'blue-font': hasColor('blue|navy|(?:[0-3][\\da-f]){2}[89a-f][\\da-f]|00f'),
  centered: (mail) => hasTag(mail, 'center') || hasAttribute(mail, 'align', /center/i),
  form: (mail) => hasTag(mail, 'form'),
  'form-sends-mail': (mail) => hasAttribute(mail, 'action', /^mailto:/i),
  script: (mail) => hasTag(mail, 'script') || hasAttribute(mail, 'onsubmit', /./),
  'loads-outside-page': (mail) => hasTag(mail, 'iframe', 'frame') || hasAttribute(mail, 'http-equiv', /refresh/i),
  'little-but-outside-content': (mail) => hasAttribute(mail, 'src', /^https?:/i) && hasLittleText(mail),
  'click-here-link': ({ tags }) => tags.some(({ name, text }) => name === 'a' && /\bclick\s+here\b/i.test(text)),
  'link-to-ip-address': (mail) => hasAttribute(mail, 'href', /^https?:\/\/[\d.]+(?:[/:]|$)/i),
  'link-disguised': (mail) => hasAttribute(mail, 'href', /^https?:\/\/[^/]*[%@]/i),
  'link-to-removal': (mail) => hasAttribute(mail, 'href', /remove|opt-?out/i),
  'link-sends-mail': (mail) => hasAttribute(mail, 'href', /^mailto:/i),
};

export const RULES = Object.entries({ ...HEADER_RULES, ...HTML_RULES, ...TEXT_RULES });

export function rulesMet(mail: ReceivedMail): string[] {
  return RULES.filter(([, test]) => test(mail)).map(([name]) => name);
}

import { fileTypeOf } from '../languages/file-types';
import { opensWith, partsIn } from '../languages/phrase-table';
import { PHRASES } from '../languages/phrases.precomputed';
import type { Body, Embed, Line, Zone } from './body';
import type { FullFile, FullMail } from './mail';
import type { FileRole, MessageFile } from './message';
import { isEnclosureLabel } from './own-words/shapes';

// What clients call the parts that they add to every message. Under any other name, a person attached it.
const SIGNATURE_NAME = /^(?:smime\.p7s|(?:openpgp_)?signature(?:\.asc)?)$/i;
const STOCK_NAME = /^(?:signature|pgp\w*|att\d+|noname|attachment|vcard)?(?:\.\w+)?$/i;
const KEY_NAME = /^(?:(?:openpgp_)?0x[\da-f]{8,40}|publickey - .*|pepkey)\.asc$/i;
// Outlook sends the original of a drawing beside the image that it shows.
const DRAWING_SOURCE = /^(?:image\d+\.[we]mz|oledata\.mso)$/;

// In pixels: the tallest that each is taken to be.
const TALLEST = { icon: 40, logo: 120, banner: 250 };
const WIDEST = { icon: 120, logo: 320 };
// Apple Mail and phones give no size in pixels, and put photos below the signature.
const BYTES_OF_PICTURE = 100_000;

const FOR_PROGRAMS =
  /^(?:text\/(?:calendar|x-amp-html|watch-html|enriched|rfc822-headers|vnd\.google\.)|message\/(?:disposition-notification|delivery-status)|application\/pgp-encrypted)/;

/** An unnamed part that no person opens, such as an invitation's calendar data. */
export function isForPrograms({ name, type }: FullFile): boolean {
  return name === '' && FOR_PROGRAMS.test(type);
}

/** The message's files, each with its role. The body's zones must have been settled. */
export function filesOf(mail: FullMail, body: Body, isForward: boolean): MessageFile[] {
  if (mail.files.length + body.embeds.length === 0) return [];
  const parts = mail.files.filter((file) => !isForPrograms(file));
  const images = new Map(parts.filter(isImage).map((part) => [part.contentId?.toLowerCase(), part]));
  const names = new Set(parts.map(({ name }) => name));
  const shownAs = new Map<FullFile, FileRole>();
  const embedded: MessageFile[] = [];
  for (const embed of body.embeds) {
    const name = embed.name.trim();
    const part = /^cid:/i.test(embed.source) ? images.get(contentIdIn(embed.source)) : undefined;
    if (embed.kind === 'drive-chip') {
      // Thunderbird lists a FileLink among the files too, and sends a page that is named after it.
      if (names.has(name) || names.has(`${name}.html`)) continue;
      if (zoneOf(embed, body) === 'own') embedded.push({ name, role: 'drive-chip' });
      else if (isForward) embedded.push({ name, role: 'inherited' });
    } else if (part) {
      const isUnsettled = (shownAs.get(part) ?? 'decoration') === 'decoration';
      if (isUnsettled) shownAs.set(part, roleOfImage(embed, body, isForward, part));
    } else if (embed.isInEditor || /^data:/i.test(embed.source)) {
      embedded.push({ name: name || 'image', role: roleOfImage(embed, body, isForward, pastedFile(embed)) });
    }
  }

  const isInherited = isForward ? inheritedAmong(parts, body.lines) : () => false;
  const automatic = automaticAmong(mail);
  const attached = parts.map((part): MessageFile => {
    const isUnused = mail.html && part.inline && isImage(part);
    const otherwise = isUnused ? 'decoration' : isInherited(part) ? 'inherited' : 'attached';
    return {
      name: nameOf(part),
      role: automatic(part) ?? shownAs.get(part) ?? otherwise,
      isSurelyInherited: part.inherited,
    };
  });
  return [...attached, ...embedded];
}

/** Thunderbird names the file in a `data:` address, whose data has given way to its size. */
function pastedFile({ source }: Embed): FullFile {
  return { name: /;filename=([^;]*)/.exec(source)?.[1] ?? '', type: '', size: Number(/,(\d+)$/.exec(source)?.[1]) };
}

function nameOf(part: FullFile): string {
  return part.name || (isImage(part) ? 'image' : isMessage(part) ? 'message.eml' : 'attachment');
}

const isMessage = ({ name, type }: FullFile): boolean => type === 'message/rfc822' || fileTypeOf(name) === 'message';
const isImage = ({ name, type }: FullFile): boolean => type.startsWith('image/') || fileTypeOf(name) === 'picture';
const isCard = ({ name, type }: FullFile): boolean =>
  /vcard$|^text\/directory/.test(type) || fileTypeOf(name) === 'contact';

/** A forward's files are taken to have come along, unless the mail shows which did. */
function inheritedAmong(parts: FullFile[], lines: Line[]): (part: FullFile) => boolean {
  const heading = lines.filter(({ isHeading }) => isHeading).map(({ text }) => text);
  const list = heading.findIndex(isEnclosureLabel);
  const listed = list < 0 ? '' : heading.slice(list, list + 10).join(' ');
  const isWrapped = heading.length === 0 && parts.some(isMessage);
  return (part) => part.inherited ?? (isWrapped ? isMessage(part) : !listed || listed.includes(part.name));
}

/** The role of a part that the author did not choose, or that is of no use. */
function automaticAmong({ files, author, headers }: FullMail): (part: FullFile) => FileRole | undefined {
  const isInvitation = files.some((file) => isForPrograms(file) && file.type === 'text/calendar');
  const hasOneCard = files.filter(isCard).length === 1;
  return (part) => {
    const { name, type, size } = part;
    if (DRAWING_SOURCE.test(name)) return 'decoration';
    if (SIGNATURE_NAME.test(name) || (/(?:pgp|pkcs7)-signature$/.test(type) && STOCK_NAME.test(name)))
      return 'signature';
    if (KEY_NAME.test(name) || type === 'application/pgp-keys') return 'key';
    if (hasOneCard && isCard(part) && mayBeOwnCard(name, author, headers.from)) return 'contact-card';
    if (isInvitation && fileTypeOf(name) === 'calendar') return 'invitation';
    // Outlook sends it for mere formatting too, and wraps any files in it. So it counts, but teaches nothing.
    if (/ms-tnef$/.test(type) || /^winmail\.dat$/i.test(name)) return 'inherited';
    return size === 0 ? 'empty' : undefined;
  };
}

/** Clients name the card that they add after the author, or after the author's address. */
function mayBeOwnCard(name: string, author: string, from = ''): boolean {
  const wordsOf = (text: string): string[] => text.toLowerCase().match(/[^\s._,<>"-]{2,}/g) ?? [];
  const sender = wordsOf(`${author} ${from.replace(/@.*/, '')}`);
  const card = name.replace(/\.vcf$/i, '');
  const isNamedAlike = wordsOf(card).some((word) => sender.includes(word) || word === wordsOf(author).join(''));
  return !author || STOCK_NAME.test(name) || isNamedAlike;
}

function contentIdIn(source: string): string {
  return source
    .slice('cid:'.length)
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .toLowerCase();
}

/** Unmarked history and signatures take in what follows their lines. A quote holds only what the HTML put in it. */
function zoneOf(embed: Embed, { lines }: Body): Zone {
  const line: Line | undefined = lines[embed.line];
  if (embed.zone === 'quote') return 'quote';
  // Gmail adds a chip at the end of the text, which may be inside the signature.
  if (embed.zone === 'signature') return embed.kind === 'drive-chip' ? 'own' : 'signature';
  if (!line || line.zone === 'quote') return 'own';
  // Gmail marks its signatures, so what it puts outside them is the author's, wherever it stands.
  if (line.zone !== 'history' && (embed.kind === 'drive-chip' || isPastedInGmail(embed))) return 'own';
  return line.zone === 'own' && line.isClosing ? 'signature' : line.zone;
}

const isPastedInGmail = ({ source }: Embed): boolean => source.startsWith('cid:ii_');

function roleOfImage(embed: Embed, body: Body, isForward: boolean, part: FullFile): FileRole {
  const { width = 0, height, linked, name, line } = embed;
  const zone = zoneOf(embed, body);
  const isPicture = height
    ? height > TALLEST.banner
    : (part.size ?? 0) > BYTES_OF_PICTURE || opensWith(part.name, PHRASES.screenshots);
  const isIntroduced = /[:：]$/.test(body.lines[line]?.text || body.lines[line - 1]?.text || '');
  // A designer pastes "logo.png" on purpose, and Outlook describes a screenshot by the logo in it.
  const isMeant = zone === 'own' && (isPicture || isIntroduced || (isPastedInGmail(embed) && /\.\w{3,4}$/.test(name)));
  // Outlook on the web names a signature's images "Outlook-" and some letters.
  const isLogo = linked || partsIn(name, PHRASES.logos) > 0 || part.name.startsWith('Outlook-');
  if (isLogo && !isMeant) return 'decoration';
  if (zone === 'quote' || zone === 'history') return isForward && isPicture ? 'inherited' : 'decoration';
  // People do paste into their signature, or below it.
  if (zone === 'signature') return isPicture ? 'pasted-image' : 'decoration';
  const small = isMeant || isPastedInGmail(embed) ? 'icon' : 'logo';
  const isSmall = (height ?? (width || Infinity)) <= TALLEST[small] && width <= WIDEST[small];
  return isSmall ? 'decoration' : 'pasted-image';
}

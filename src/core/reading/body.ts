import { fileTypeOf } from '../languages/file-types';
import { endsWith, lookUp, opensWith } from '../languages/phrase-table';
import { PHRASES } from '../languages/phrases.precomputed';

/** Whose words a line holds. A mail client marks some, and `own-words` works out the rest. */
export type Zone =
  | 'own'
  /** Marked as quoted, so that the author may answer below it. */
  | 'quote'
  /** An earlier message without quote marks. */
  | 'history'
  /** A signature or a footer. */
  | 'signature';

export interface Run {
  text: string;
  /** A colour, 'bold', or '' for neither. */
  style: string;
}

export interface Line {
  /** Trimmed; empty between paragraphs. */
  text: string;
  zone: Zone;
  /** By white space or by a bare blockquote, which is a quote only below an attribution. */
  indent?: 'space' | 'blockquote';
  /** How many quoting blockquotes hold it. */
  depth: number;
  /** Its pieces, where any is coloured or bold. */
  runs?: Run[];
  /** It is an item of a list within a list. */
  isInnerItem: boolean;
  /** It introduces an earlier message. */
  isHeading: boolean;
  /** It closes the letter: the sign-off, the name, and whatever stands below them with every message. */
  isClosing: boolean;
}

/** An image, a Drive file or a FileLink in the HTML. It leaves no mark in the lines, so the text is the same without it. */
export interface Embed {
  kind: 'image' | 'drive-chip';
  /** An image's `src`. */
  source: string;
  name: string;
  /** In pixels, where the HTML says. */
  width?: number;
  height?: number;
  linked: boolean;
  /** Gmail's editor holds the image, which is not yet a part of the message. */
  isInEditor?: boolean;
  zone: Zone;
  /** The index of the line that it stands in or after; -1 before the first. */
  line: number;
}

/** A message's body, the same in shape whether it came as HTML or as plain text. */
export interface Body {
  lines: Line[];
  embeds: Embed[];
  /** The indexes of lines that follow a container of history, where the author's text may go on. */
  resumptions: number[];
}

export function emptyBody(): Body {
  return { lines: [], embeds: [], resumptions: [] };
}

const INVISIBLE = /[\u00ad\u061c\u1427\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffc]/g;

/** Without soft hyphens, marks of direction and the like. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, '');
}

// Besides ">", some clients quote with a bar or the writer's initials.
// ">>> Dana 03/04/01 09:14AM >>>" is GroupWise's heading, not a quoted line.
export const QUOTE_MARK = /^(?:>(?!>> .{5,200}\d ?(?:[AP]M )?>>>$)|＞|\|(?=[ >|]|$)|[A-Za-zÀ-ÿ]{1,12}>(?=>*(?: |$)))/;
// ">5% up", or a row of a table.
const LOOKALIKE = /^>[$€£=]?\d+(?![\d.)])|^\|[^|]+\|.+\|$/;

export function addLine({ lines }: Body, raw: string, zone: Zone): Line {
  const text = raw.trim();
  const isMarked = (text.includes('>') || text.startsWith('|') || text.startsWith('＞')) && QUOTE_MARK.test(text);
  // With every field from the start, all lines have one shape, which the engine compiles for just once.
  const line: Line = {
    text,
    zone,
    indent: undefined,
    depth: 0,
    runs: undefined,
    isInnerItem: false,
    isHeading: false,
    isClosing: false,
  };
  if (isMarked && (lines[lines.length - 1]?.zone === 'quote' || !LOOKALIKE.test(text))) line.zone = 'quote';
  lines.push(line);
  return line;
}

/** What opens an item of a list. "-Lease" is one, but not "--", "-5" or "*bold*". */
export const BULLET = /^(?:[-–](?![-–\d])|[•·・◦▪]|\*(?: |(?![^*\n]*\*))|(?:\d\d?\.|\(?(?:\d\d?|[a-z])\))(?=\s))/;

export function readPlainText(text: string): Body {
  const body = emptyBody();
  let listIndent = Infinity;
  for (const raw of withoutTraces(visible(text)).split(text.includes('\r') ? /\r\n?|\n/ : '\n')) {
    const line = addLine(body, raw, 'own');
    if (line.text && (raw.startsWith('\t') || raw.startsWith('  '))) line.indent = 'space';
    // "- Documents:" is no item, but opens a list.
    const isItem = BULLET.test(line.text) && !line.text.endsWith(':');
    const indent = isItem ? raw.indexOf(line.text) : Infinity;
    if (isItem && line.indent && indent > listIndent) line.isInnerItem = true;
    else if (isItem || (line.text && !line.indent)) listIndent = indent;
    if (line.text.endsWith('usp=drive_web>')) takeDriveChip(body);
  }
  return body;
}

/** Gmail's plain text for a Drive file is its name, then its link on the same line or the next. */
function takeDriveChip({ lines, embeds }: Body): void {
  const { text, zone } = lines[lines.length - 1];
  const link = text.search(/<https:\/\/(?:drive|docs)\.google\.com\/[^\s<>]+>$/);
  if (link < 0) return;
  lines.pop();
  const name = text.slice(0, link) || lines.pop()?.text || '';
  embeds.push({ kind: 'drive-chip', source: '', name, linked: false, zone, line: lines.length - 1 });
}

const BRACKETED =
  /\[\[[^\][]{1,50}\]\]|\[[^\][]{3,300}\]|<<[^<>]{1,300}>>| ?<(?:mailto|tel|cid):[^<>\s]{0,300}>|<[^<>@/:\n]{3,200}>|\([^\sa-z()][^():]{2,40}: (?:[^()]|\([^()]{0,20}\)){1,300}\)/g;

/** Without what mail clients write where a file is. Left in, it would tell a classifier the answer. */
export function withoutTraces(text: string): string {
  if (!text.includes('<') && !text.includes('[') && !text.includes('(')) return text;
  return text.replace(BRACKETED, (found) => (isTrace(found) ? '' : found));
}

function isTrace(bracketed: string): boolean {
  const inside = bracketed.replace(/^[ <[(]+/, '').replace(/[ >\])]{1,3}$/, '');
  // Lotus Notes, which writes a capital: "(see attached file: plan.doc)" was typed.
  if (bracketed[0] === '(') return opensWith(inside, PHRASES.fileTraces);
  // Outlook: "<< File: plan.doc >>". Some languages quote in these brackets, but with no space before a label.
  if (bracketed.startsWith('<<')) return /^<< [A-Z][\w ]{2,12}: |\.\w{1,5} ?>>$/.test(bracketed);
  // The target of a linked address, or Apple Mail's "<plan.pdf>".
  if (bracketed[0] !== '[') return /^(?:mailto|tel|cid):/.test(inside) || fileTypeOf(inside) !== undefined;
  if (inside.startsWith('http')) return fileTypeOf(inside) === 'picture';
  const label = inside.split(/[:：]| \d+$/)[0];
  return (
    lookUp(label, PHRASES.imageLabels) > 0 ||
    opensWith(inside, PHRASES.fileTraces) ||
    endsWith(inside, PHRASES.fileTraces)
  );
}

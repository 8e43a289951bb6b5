import { Parser } from 'htmlparser2';
import { addLine, emptyBody, visible, withoutTraces, type Body, type Embed, type Run, type Zone } from './body';
import { enforceLimit } from './message';

type Attributes = Record<string, string | undefined>;

/** What an element passes on to those inside it. */
interface Context {
  zone: Zone;
  hidden?: boolean;
  keepsLineBreaks?: boolean;
  /** How many quoting blockquotes hold it. */
  depth: number;
  isIndented?: boolean;
  isInGmailQuote?: boolean;
  /** Its colour, or '' for black and grey. */
  colour: string;
  isBold?: boolean;
  link?: string;
  chip?: Embed;
  list?: { isNumbered: boolean; isNested: boolean; items: number };
}

interface Element extends Context {
  /** The number of line ends that set it apart: 0 inline, 1 for a block, 2 for a paragraph. */
  spacing: number;
  holdsHistory: boolean;
  /** How many runs of text came before it. */
  runsBefore: number;
}

const BLOCKS = new Set(
  'div p tr li dl ol ul dd dt table pre hr center address section article header footer'.split(' '),
);
const PARAGRAPHS = new Set('h1 h2 h3 h4 h5 h6 blockquote'.split(' '));
// Between the strongest and the weakest of red, green and blue. Below it is grey.
const LEAST_SATURATION = 40;
// Gmail gives this colour to text that it has seen earlier in the conversation.
const GMAIL_PURPLE = '80,0,80';
const UNSEEN = new Set('style script title template xml'.split(' '));
const QUOTES = 'yahoo_quoted protonmail_quote zmail_extra OLK_SRC_BODY_SECTION reference-message-container'.split(' ');
const SIGNATURE =
  /(?:gmail_|moz-|protonmail_|AppleMail|outlook-mobile-|ydp[\da-f]{1,12}|(?:^|\s)(?:x_)?)signature(?:_prefix|_block)?(?:\s|$)/i;

/** Lays the HTML out as mail clients write plain text: in lines, with bullets, and each link's target after its text. */
export function readHtml(html: string): Body {
  const body = emptyBody();
  const open = [elementOf('body', {}, { zone: 'own', depth: 0, colour: '' }, 0)];
  let line = '';
  /** Where the line's text stands, once it has any. */
  let lineContext: Context | undefined;
  let lineRuns: Run[] = [];
  let runs = 0;
  /** It waits for its item's first text, which may be in a paragraph of its own. */
  let bullet = '';
  let isInnerItem = false;

  const current = (): Element => open[open.length - 1];

  function endLine(): void {
    const { zone, depth, isIndented } = lineContext ?? current();
    const added = addLine(body, withoutTraces(line), zone);
    added.depth = depth;
    added.isInnerItem = isInnerItem;
    if (isIndented) added.indent = 'blockquote';
    if (lineRuns.some(({ style }) => style)) added.runs = lineRuns;
    line = '';
    isInnerItem = false;
    lineContext = undefined;
    lineRuns = [];
  }

  function setApart(spacing: number): void {
    // Outlook's empty line is a paragraph with a no-break space.
    if (spacing > 0 && (lineContext || line.includes('\u00a0'))) endLine();
    if (spacing > 1) endLine();
  }

  function write(text: string): void {
    const context = current();
    const last = lineRuns[lineRuns.length - 1];
    if (/\S/.test(text)) {
      if (lineContext && lineContext.zone !== context.zone) endLine();
      lineContext = context;
      // A link has a colour of its own, and belongs with the words before it.
      const style = context.link ? (last?.style ?? '') : context.colour || (context.isBold ? 'bold' : '');
      lineRuns.push({ style, text: bullet + text });
      if (bullet && context.list?.isNested) isInnerItem = true;
      line += bullet;
      bullet = '';
      runs++;
    } else if (last) last.text += text;
    line += text;
  }

  function embed(kind: Embed['kind'], { zone, link }: Context, attributes: Attributes): Embed {
    const { src = '', alt: name = '', 'data-surl': future = '' } = attributes;
    const isInEditor = future.startsWith('cid:') && !src.startsWith('cid:');
    const [width, height] = [pixels(attributes, 'width'), pixels(attributes, 'height')];
    const at = body.lines.length - (lineContext ? 0 : 1);
    const source = isInEditor ? future : src;
    body.embeds.push({ kind, source, name, width, height, zone, linked: Boolean(link), isInEditor, line: at });
    return body.embeds[body.embeds.length - 1];
  }

  function onopentag(name: string, attributes: Attributes): void {
    enforceLimit('levels of HTML', open.length);
    const parent = current();
    // The commonest element holds nothing, and so needs no context of its own.
    if (name === 'br') return parent.hidden || parent.chip ? undefined : endLine();
    const element = elementOf(name, attributes, parent, runs);
    if (!element.hidden && !element.chip) {
      const { class: classes = '' } = attributes;
      const isChip = classes.includes('gmail_drive_chip') || classes.includes('cloudfile-name');
      if (isChip) element.chip = embed('drive-chip', element, {});
      else if (name === 'img' && 'data-emoji' in attributes) write(attributes['data-emoji'] ?? '');
      else if (name === 'img') embed('image', element, attributes);
      else if (name === 'li') bullet = nextBullet(element);
      else if (name === 'td' || name === 'th') write(' ');
    }
    if (element.hidden || element.chip) element.spacing = 0;
    setApart(element.spacing);
    open.push(element);
  }

  function onclosetag(name: string): void {
    if (name === 'br') return;
    const { link, runsBefore, spacing, holdsHistory } = current();
    if (name === 'li') bullet = '';
    if (name === 'a' && link && runs > runsBefore) write(` <${link}>`);
    setApart(spacing);
    if (holdsHistory) body.resumptions.push(body.lines.length);
    if (open.length > 1) open.pop();
  }

  function ontext(raw: string): void {
    const { hidden, chip, keepsLineBreaks } = current();
    if (hidden) return;
    const text = visible(raw);
    if (chip) chip.name += text;
    else if (!text.includes('\n') && !text.includes('\r')) write(text);
    else if (!keepsLineBreaks) write(text.replace(/[\r\n]+/g, ' '));
    else {
      text.split(/\r\n?|\n/).forEach((piece, index) => {
        if (index > 0) endLine();
        write(piece);
      });
    }
  }

  new Parser({ onopentag, onclosetag, ontext }, { recognizeSelfClosing: true }).end(html);
  setApart(1);
  return body;
}

function nextBullet({ list }: Context): string {
  return list?.isNumbered ? `${++list.items}. ` : '- ';
}

function elementOf(name: string, attributes: Attributes, parent: Context, runsBefore: number): Element {
  const { href } = attributes;
  const style = attributes.style?.toLowerCase().split(': ').join(':') ?? '';
  const labels = `${attributes.class ?? ''} ${attributes.id ?? ''} ${attributes['data-smartmail'] ?? ''}`.trim();
  // Most elements have neither, and a pattern that is never tried is never compiled.
  const isLabelled = (...names: string[]): boolean => labels !== '' && names.some((label) => labels.includes(label));
  const isStyled = (declaration: string): boolean => style !== '' && style.includes(declaration);
  let { zone } = parent;
  const block = name === 'blockquote' ? kindOfBlockquote(attributes, style, parent) : undefined;
  if (block ? block === 'quote' : isLabelled(...QUOTES)) zone = 'quote';
  else if (zone === 'own' && labels.toLowerCase().includes('signature') && SIGNATURE.test(labels)) zone = 'signature';
  // Outlook writes each line as a paragraph without margins.
  const isParagraph =
    name === 'p' ? !isLabelled('MsoNormal', 'MsoPlainText') && !isStyled('margin') : PARAGRAPHS.has(name);
  // Gmail's and Thunderbird's wrappers are not themselves quotes: the author types inside them too.
  const holdsHistory = name === 'div' && isLabelled('gmail_quote', 'moz-forward-container');
  // Thunderbird's own words about the files that it sends as links. Only their names count.
  const isFileLink = isLabelled('cloudAttachmentListRoot', 'cloudAttachmentItem');
  const isList = name === 'ol' || name === 'ul';
  const isHidden = parent.hidden || UNSEEN.has(name) || isStyled('display:none') || isFileLink;
  return {
    zone,
    hidden: isHidden && !isLabelled('cloudfile-name'),
    keepsLineBreaks: parent.keepsLineBreaks || name === 'pre' || isStyled('white-space:pre'),
    link: name === 'a' && href && /^(?:https?|ftp):/i.test(href) ? href.replace(/[\s<>]/g, '') : parent.link,
    chip: parent.chip,
    list: isList ? { isNumbered: name === 'ol', isNested: parent.list !== undefined, items: 0 } : parent.list,
    depth: parent.depth + Number(block === 'quote'),
    isIndented: parent.isIndented || block === 'bare',
    isInGmailQuote: parent.isInGmailQuote || isLabelled('gmail_quote'),
    colour: colourOf(attributes.color, style) ?? parent.colour,
    isBold: parent.isBold || name === 'b' || name === 'strong',
    spacing: isParagraph ? 2 : Number(BLOCKS.has(name) || isStyled('display:block')),
    holdsHistory,
    runsBefore,
  };
}

/**
 * The "indent" button of Gmail, Apple Mail and Outlook makes a blockquote without a border. That of Thunderbird and
 * Outlook on the web makes a bare one, as some clients do for a quote.
 */
function kindOfBlockquote(attributes: Attributes, style: string, parent: Context): 'quote' | 'indent' | 'bare' {
  const { type, cite, class: classes = '' } = attributes;
  if (type === 'cite' || cite || /quote/i.test(classes) || /border-left|solid/.test(style)) return 'quote';
  if (/border(?:-style)?:(?:none|medium)|margin-left:[1-9]\d/.test(style)) return 'indent';
  return parent.isInGmailQuote ? 'quote' : 'bare';
}

/** Of the text or of its highlight, in one spelling; undefined where the element sets none. */
function colourOf(color: string | undefined, style: string): string | undefined {
  if (!color && !style.includes('color') && !style.includes('background')) return undefined;
  const styled = Array.from(style.matchAll(/(?:^|[; ])(color|background(?:-color)?) ?:([^;]+)/g));
  const colours = [color ?? '', ...styled.map((match) => match[2])].map((value) => {
    const hex = /^#?([\da-f]{6}|[\da-f]{3})$/i.exec(value.trim())?.[1];
    const digits = hex?.match(hex.length > 3 ? /../g : /./g)?.map((pair) => parseInt(pair.padEnd(2, pair), 16));
    const channels = digits ?? value.match(/\d+/g)?.slice(0, 3).map(Number);
    if (channels?.join() === GMAIL_PURPLE) return '';
    if (channels) return Math.max(...channels) - Math.min(...channels) < LEAST_SATURATION ? '' : channels.join();
    return /black|white|gr[ae]y|silver|text|inherit|initial|transparent|none|auto|var/i.test(value) ? '' : value;
  });
  return colours.join('') || (color || styled.some((match) => match[1] === 'color') ? '' : undefined);
}

function pixels(attributes: Attributes, side: 'width' | 'height'): number | undefined {
  const styled = side === 'width' ? /(?:^|[; ])width: ?(\d+)(?:\.\d+)?px/ : /(?:^|[; ])height: ?(\d+)(?:\.\d+)?px/;
  return Number(attributes[side]?.replace('px', '')) || Number(styled.exec(attributes.style ?? '')?.[1]) || undefined;
}

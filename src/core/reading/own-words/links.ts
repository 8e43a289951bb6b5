import { fileTypeOf } from '../../languages/file-types';
import type { Link } from '../message';

/** Stands for every link in the author's text, since words in an address say nothing about this message. */
const LINK_PLACEHOLDER = '[url]';

// Ends at white space or at the CJK text that may follow it without any. Closing punctuation is left to the sentence.
const LINK =
  /\[url\]|[<[]?(?:\b(?:https?|ftps?|file):\/\/|\bwww\.|(?<![\w@./-])[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.(?:com|org|net|edu|gov|io|de|fr|es|it|nl|ru|jp|cn|uk|br|ly|ms|tl|gl)\/)(?:[^\s<>"\u3000-\u9fff\uff00-\uffef]*[^\s<>"\u3000-\u9fff\uff00-\uffef.,;:!?)'])?>?/gi;
// Every link has one of these, which are much quicker to find.
const SIGN_OF_LINK = /:\/\/|\.[a-z]{2,3}\/|www\.|\[url\]/i;

const SHARE_LINK =
  /(?:^|[/.<[])(?:drive\.google\.com\/(?!(?:drive\/(?:u\/\d\/)?(?:my-drive|home))?>?$)|docs\.google\.com\/(?!(?:a\/[^/]{1,100}\/)?forms)|photos\.(?:app\.goo\.gl|google\.com\/share)|dropbox\.com\/(?:s|sh|scl|t|l|transfer)\/|db\.tt\/|sharepoint\.com\/(?!.{0,200}\/sitepages\/)|sharefile\.(?:com|eu)\/(?:d-|(?:public\/)?share)|egnyte\.com\/[df]l\/|drive\.proton\.me\/urls|acrobat\.adobe\.com\/(?:id|link)\/|1drv\.ms\/|onedrive\.live\.com\/|box\.com\/(?:s|shared|file|folder)\/|we\.tl\/|wetransfer\.com\/downloads|icloud\.com\/(?:iclouddrive|attachment|sharedalbum|photos|pages|numbers|keynote)|(?:figma|canva)\.com\/(?:file|design)\/|mega\.nz\/|swisstransfer\.com\/d\/|disk\.yandex\.\w+\/|yadi\.sk\/|cloud\.mail\.ru\/public|pan\.baidu\.com\/s|gigafile\.nu\/|index\.php\/s\/|(?:(?:next|own)?cloud|files?|share|drive)\.[\w.-]{1,100}\/s\/)/i;

// Servers that anyone can host (Nextcloud, Seafile, Synology, Send) put a long random key after a short word.
const SHARE_PATH = /\/(?:[sdf]|d\/s|shar(?:e|ed|ing)|dl|downloads?|transfers?)\/(?=[a-z_-]{0,40}[\dA-Z])[\w-]{9}/;

// Maps, meetings, and pages to book, sign or pay. They have random keys too, but no file behind them.
const SERVICE =
  /(?:^[<[]?|\/\/(?:[\w-]{1,63}\.){0,2})(maps|meet|bookings?|calendar|e?sign|pay|checkout|waze|whereby|gotomeeting|calendly|cal|doodle|eventbrite|opentable|hellosign|docusign|echosign|adobesign|stripe|paypal)\.[a-z]|(?:^|[/<[]|www\.)(?:google\.[a-z.]{2,6}|goo\.gl|bing\.com)\/(maps)|\b(zoom|teams|webex)\.[a-z.]{2,13}\/(?:[jw]\/|my\/|(?:l\/)?meet|\w{1,60}\/j\.php)/i;

// Hosts that keep one kind of thing. A channel or a profile is no one thing.
const KINDS: [Link['shows'], RegExp][] = [
  ['footage', /\b(?:youtu\.be|youtube\.com|vimeo\.com|loom\.com(?=\/share|\/embed))\/(?!@|c\/|channel|user)./i],
  [
    'pictures',
    /\b(?:photos\.(?:app\.goo\.gl|google\.com|icloud\.com)\/|icloud\.com\/(?:sharedalbum|photos)|flic\.kr\/|flickr\.com\/photos\/[^/]{1,60}\/|imgur\.com\/a\/)./i,
  ],
  [
    'designs',
    /\b(?:figma\.com\/(?:file|design|proto|board|slides|deck)|canva\.(?:com\/design|link)|miro\.com\/app\/board)\/./i,
  ],
  [
    'forms',
    /(?:^[<[]?|\/\/)forms?\.[\w.-]{1,100}\/.|\b(?:docs\.google\.com\/(?:a\/[^/]{1,100}\/)?forms|typeform\.com\/to|(?:surveymonkey\.com|tally\.so)\/r)\//i,
  ],
];

// Of those hosts, only Figma writes the title into the address. The others end it in a key or a verb.
const TITLE = /\bfigma\.com\/\w+\/\w+\/([\w-]+)/i;

export function linkTo(written: string, isInSignature: boolean): Link {
  // Outlook wraps links in one of its own, with the target percent-encoded.
  const address = written.replace(/%2F/gi, '/').replace(/[>\]]$/, '');
  const path = /^(?:[^/]*\/\/)?[^/]*\/(.*)/.exec(address)?.[1] ?? '';
  const name = (path.split(/[?#]/)[0].split('/').pop() ?? '').replace(/%20/g, ' ');
  const namesFile = fileTypeOf(name) !== undefined;
  const service = path && !namesFile && SERVICE.exec(address);
  if (service) return { target: 'service', name: service.slice(1).join(''), isInSignature };
  const isShare = SHARE_LINK.test(address) || SHARE_PATH.test(address);
  const shows = namesFile ? undefined : KINDS.find(([, host]) => host.test(address))?.[0];
  const target = isShare ? 'share' : path ? 'page' : 'site';
  return { target, shows, title: TITLE.exec(address)?.[1], name, isInSignature };
}

function nextLink(text: string, from: number): RegExpExecArray | null {
  // Most mail has none of these, and so never compiles a pattern.
  if (from === 0 && !['/', '[', 'w.', 'W.'].some((sign) => text.includes(sign))) return null;
  const sign = text.slice(from).search(SIGN_OF_LINK);
  if (sign < 0) return null;
  LINK.lastIndex = from + text.slice(from, from + sign).lastIndexOf(' ') + 1;
  return LINK.exec(text);
}

/** Gives one link for each placeholder, in their order, with the number of its line. */
export function replaceLinks(text: string): { text: string; links: { address: string; line: number }[] } {
  const links = [];
  let replaced = '';
  let line = 0;
  let end = 0;
  for (let match; (match = nextLink(text, end));) {
    const address = match[0];
    const between = text.slice(end, match.index);
    line += between.split('\n').length - 1;
    end = match.index + address.length;
    const isTarget = address.startsWith('<');
    // A link whose text is its own address is written twice.
    const isRepeated = isTarget && /^\s?$/.test(between) && links.pop() !== undefined;
    links.push({ address, line });
    replaced += between + (isRepeated ? '' : isTarget ? ` ${LINK_PLACEHOLDER}` : LINK_PLACEHOLDER);
  }
  return { text: replaced + text.slice(end), links };
}

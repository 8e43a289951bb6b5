import { lookUp, PART } from '../languages/phrase-table';
import { FORWARDS_BY_FIELD, PHRASES } from '../languages/phrases.precomputed';
import { visible } from './body';
import type { Writing } from './message';

export interface Subject extends Pick<Writing, 'kind' | 'topic'> {
  /** The outermost prefix, which decides the kind: "Re: Fwd: Plans" is a reply. */
  prefix: string;
}

// A list tag, or a prefix with an optional count: "[users]", "Re:", "AW[2]:", "TR :", "回复：", "Trả lời:".
const PREFIX = / ?(?:\[[^\][]{1,40}\]|([^[(^:：]{1,20}?)(?: ?[[(]\d+[\])]|\^?\d)? ?[:：])/y;
const THUNDERBIRD_FORWARD = /^\[(fwd?:.*)\]$/i;

export function readSubject(subject: string): Subject {
  const line = /[^ -~]| {2}/.test(subject) ? visible(subject).replace(/\s+/g, ' ').normalize() : subject;
  const read: Subject = { kind: 'new', topic: line.trim(), prefix: '' };
  if (!line.includes(':') && !line.includes('：')) return read;
  if (read.topic.startsWith('[')) read.topic = read.topic.replace(THUNDERBIRD_FORWARD, '$1');
  const whole = read.topic;
  PREFIX.lastIndex = 0;
  for (let match = PREFIX.exec(whole); match; match = PREFIX.exec(whole)) {
    // A mailing list puts its tag before the prefix. Any other brackets are the author's.
    if (!match[1]) continue;
    // "R&E" and "A/W" spell no prefix.
    const parts = /[&/]/.test(match[1]) ? 0 : lookUp(match[1], PHRASES.prefixes);
    if (parts === 0) break;
    if (read.kind === 'new') read.kind = parts & PART.reply ? 'reply' : 'forward';
    read.prefix ||= match[1];
    read.topic = whole.slice(PREFIX.lastIndex).trim();
  }
  return read;
}

/** The header fields of the message that is answered or forwarded, where the text has them. */
export interface EarlierFields {
  /** The name of its From field, which shows the client's language. */
  fromName?: string;
  subject?: string;
}

/** What the earlier message tells of a prefix that is unknown, or means two things. */
export function settleSubject(subject: Subject, earlier: EarlierFields): Subject {
  const { kind, topic, prefix } = subject;
  if (kind === 'reply' && earlier.fromName && lookUp(`${prefix} ${earlier.fromName}`, FORWARDS_BY_FIELD)) {
    return { ...subject, kind: 'forward' };
  }
  if (kind !== 'new' || !earlier.subject) return subject;
  const rest = readSubject(topic.replace(/^[^\s:：]{1,20} ?[:：]/, '')).topic;
  const isPrefixed = rest !== topic && rest === readSubject(earlier.subject).topic;
  return isPrefixed ? { kind: 'reply', topic: rest, prefix: '' } : subject;
}

const FORMER_TOPIC = / ?[[(] ?([^\s:]{2,10}):? |[ ,;-]+([^\s:]{2,10}): /g;
const LAST_PART = /.(?: [-–—+]{1,2} (?!.* [-–—+]{1,2} )(.+)|[[(（]([^\][()（）]+)[\])）])$/;
const LONGEST_TOPIC = 300;

/** What the author added to the subject of a reply or a forward. Without the earlier subject, this is a guess. */
export function addedTo(topic: string, earlierSubject = ''): string {
  if (topic.length > LONGEST_TOPIC) return '';
  const earlier = readSubject(earlierSubject).topic.toLowerCase();
  if (earlier.includes(topic.toLowerCase())) return '';
  if (topic.includes(':') || topic.includes('(')) {
    for (const match of topic.matchAll(FORMER_TOPIC)) {
      if (lookUp(match[1] ?? match[2], PHRASES.formerly)) return topic.slice(0, match.index);
    }
  }
  if (!earlier) {
    const match = LAST_PART.exec(topic);
    return match?.[1] ?? match?.[2] ?? '';
  }
  // By words, since clients wrap and cut the line, and lists move their tags.
  const wordsOf = (text: string): string[] => text.split(/[\s,.:;!?()（）–—-]+/).filter(Boolean);
  const rest = topic.replace(/^\[[^\]]*\]/, '');
  const at = rest.toLowerCase().indexOf(earlier);
  if (at >= 0) return wordsOf(`${rest.slice(0, at)} ${rest.slice(at + earlier.length)}`).join(' ');
  const known = wordsOf(earlier);
  return wordsOf(rest)
    .filter((word) => !known.includes(word.toLowerCase()))
    .join(' ');
}

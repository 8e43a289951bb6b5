import { composed } from '../../languages/letters';
import type { Line } from '../body';
import { markFooters } from './footers';
import { replaceLinks } from './links';
import { isRule } from './shapes';
import { markSignatures } from './signatures';

interface OwnWords {
  text: string;
  links: { address: string; line: Line }[];
  innerItems: number[];
}

/** Settles the zone of each line that is no history, and gives the text of the author's own, with its links. */
export function ownWordsOf(lines: Line[]): OwnWords {
  markSignatures(lines);
  markFooters(lines);
  /** Has an entry for each line of the text. */
  const kept: Line[] = [];
  const innerItems: number[] = [];
  let own = '';
  let gap = '';
  for (const line of lines) {
    if (line.zone === 'own' && line.text && !isRule(line.text)) {
      own += gap + line.text;
      if (gap.length > 1) kept.push(line);
      if (line.isInnerItem) innerItems.push(kept.length);
      kept.push(line);
      gap = '\n';
    } else if (own) gap = '\n\n';
  }
  const { text, links } = replaceLinks(own);
  // A link's target leaves a space behind.
  const spaced = tidy(text);
  const tidied = links.length > 0 ? spaced.replace(/^ | $/gm, '').trim() : spaced;
  return { text: tidied, links: links.map(({ address, line }) => ({ address, line: kept[line] })), innerItems };
}

/** One space between words, in Unicode's composed form. */
function tidy(text: string): string {
  const plain = /[^\n -~]/.test(text) ? composed(text.replace(/[^\S\n ]/g, ' ')) : text;
  return plain.includes('  ') ? plain.replace(/ {2,}/g, ' ') : plain;
}

import { composed } from '../../languages/letters';
import type { Line } from '../body';
import { markFooters } from './footers';
import { replaceLinks } from './links';
import { isRule } from './shapes';
import { markSignatures } from './signatures';

interface OwnWords {
  text: string;
  /** One for each placeholder in the text. */
  links: { address: string; line: Line }[];
}

/** Settles the zone of each line that is no history, and gives the text of the author's own. */
export function ownWordsOf(lines: Line[]): OwnWords {
  markSignatures(lines);
  markFooters(lines);
  // One empty line between paragraphs. `kept` has an entry for each line of the text.
  const kept: number[] = [];
  let own = '';
  for (let i = 0; i < lines.length; i++) {
    const { text, zone } = lines[i];
    if (zone !== 'own' || !text || isRule(text)) continue;
    const isParagraph = kept.length > 0 && kept[kept.length - 1] < i - 1;
    own += isParagraph ? `\n\n${text}` : kept.length > 0 ? `\n${text}` : text;
    if (isParagraph) kept.push(i - 1);
    kept.push(i);
  }
  const { text, links } = replaceLinks(own);
  // One space between words.
  let spaced = text.replace(/[^\S\n ]/g, ' ').replace(/ {2} */g, ' ');
  if (links.length > 0) spaced = spaced.replace(/ \n ?|\n /g, '\n').trim();
  return { text: composed(spaced), links: links.map(({ address, line }) => ({ address, line: lines[kept[line]] })) };
}

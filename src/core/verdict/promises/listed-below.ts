// The things that a promise lists on the lines below it.
import { hasNoun, isPlural, tellingNouns, thingsIn, type Thing } from '../things';
import { isName, isNoun, pluralEndings, withCounts, withCue, wordsIn, type Sentence, type Word } from '../words';

const LINES_BELOW = /\n\n?((?:[^\n]{1,200}(?:\n(?:\n(?=[-*•–◦] |\d[.)] ))?|$)){1,15})/y;
const BULLET = /^(?:[-*•–] ?|\d+[.)] )/;

export function wordAboveList({ words }: Sentence, text: string): Word | undefined {
  return words.find(
    ({ cue, end }) => text[end] === '\n' && (cue === 'colon' || BULLET.test(text.slice(end, end + 6).trimStart())),
  );
}

/** The lines below "the following files:" are files, and those below "the agenda:" are what it holds. */
export function isSpelledOutBelow({ head }: Thing): boolean {
  const isMany = head.filter(isNoun).every((noun) => isPlural(noun) || pluralEndings(noun.language).length === 0);
  return isMany && (head.some(withCue('below')) || tellingNouns(head).length === 0);
}

export function thingsBelow(last: Word, text: string): Thing[] {
  LINES_BELOW.lastIndex = last.end;
  const lines = LINES_BELOW.exec(text)?.[1].trim().split(/\n+/) ?? [];
  const hasBullets = BULLET.test(lines[0]);
  const items = lines
    .filter((line) => !hasBullets || BULLET.test(line))
    .map((line) => {
      const words = withCounts(wordsIn(line.replace(BULLET, '')));
      const thing = thingsIn(words).find(({ from, head, to }) => from === 0 && head[0] && words[to]?.cue !== 'be');
      return { thing, isWhole: thing && (thing.to === words.length || thing.head.some(isName)) };
    });
  // Unknown words are things too in a list of nothing else, if it stands apart from what may be a signature.
  const hasKnown = items.some(({ thing }) => thing && hasNoun(thing));
  const standsApart = hasBullets || (hasKnown && text.startsWith('\n\n', last.end));
  const isPure = standsApart && items.every(({ isWhole }) => isWhole);
  const isItem = (thing?: Thing): thing is Thing => thing !== undefined && (isPure || hasNoun(thing));
  // Without bullets, the list ends at the first line that is more than a thing.
  const end = items.findIndex(({ thing, isWhole }) => !hasBullets && !(isWhole && isItem(thing)));
  const things = items.map(({ thing }) => thing);
  return (end < 0 ? things : things.slice(0, end)).filter(isItem);
}

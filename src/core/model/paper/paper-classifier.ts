import { ATTACHING } from '../../languages/cues';
import { ownTexts, type Writing } from '../../reading/message';
import type { BlindSpot, Classifier, Method, Rating, Reason } from '../classifier';
import { EVERY_LANGUAGE } from '../text/lexicon';
import { sentencesIn } from '../text/sentences';
import { combined, dynamicKeywords, graham, naiveBayes, neverAttach, staticKeywords } from './formulas';
import type { Assessment, Formula } from './formulas';
import { PRODUCT_PARAMETERS, type PaperParameters } from './parameters';
import type { WordCounts } from './word-counts';
import { differentWords, forEachWord } from './words';

export type PaperMethod = Exclude<Method, 'default'> | 'never';

/** The keyword methods score 0 or 1. */
const ANY_KEYWORD = 0.5;

/**
 * No score of these methods is sure enough to speak up unasked: after a few messages they reach 0.99 by chance. And
 * the trainer does not learn a find, so they would never grow out of it.
 */
const NEVER = 1;

const WORDS_IN_A_REASON = 3;
/** In words. So few say nothing of their language. */
const SHORT_NOTE = 3;

const RULES: Record<PaperMethod, { formula: Formula; threshold: (parameters: PaperParameters) => number }> = {
  never: { formula: neverAttach, threshold: () => ANY_KEYWORD },
  'static-keywords': { formula: staticKeywords, threshold: () => ANY_KEYWORD },
  'dynamic-keywords': { formula: dynamicKeywords, threshold: () => ANY_KEYWORD },
  // Equation 3.5 compares d with the odds, so d = 0.5 is a probability of one third.
  'naive-bayes': { formula: naiveBayes, threshold: ({ d }) => d / (1 + d) },
  graham: { formula: graham, threshold: ({ g }) => g },
  combined: { formula: combined, threshold: ({ s }) => s },
};

/** The counts hold only hashes, so the words are spelled from the writing itself. */
function strongestWords(writing: Writing, { support }: Assessment): Reason | undefined {
  const strongest = Array.from(support)
    .filter(([, strength]) => strength > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, WORDS_IN_A_REASON);
  const spelled = new Map(strongest.map(([hash]) => [hash, '']));
  for (const text of ownTexts(writing)) {
    forEachWord(text, (hash, start, end) => {
      if (spelled.get(hash) === '') spelled.set(hash, text.slice(start, end));
    });
  }
  return spelled.size === 0 ? undefined : { kind: 'words', words: Array.from(spelled.values()) };
}

/** A list covers the languages in which it has a word for attaching. Of a list without any, nothing can be said. */
function outsideKeywords(writing: Writing, keywords: readonly string[]): BlindSpot | undefined {
  const telling = keywords.flatMap(sentencesIn).filter(([first]) => ATTACHING[first.cue]);
  const covered = new Set(telling.map(([first]) => first.language));
  let balance = 0;
  for (const tokens of sentencesIn(ownTexts(writing).join('\n\n'))) {
    const { language } = tokens[0];
    // A name or a greeting is in no language.
    if (language !== EVERY_LANGUAGE || tokens.length > SHORT_NOTE)
      balance += covered.has(language) ? tokens.length : -tokens.length;
  }
  return covered.size > 0 && balance < 0 ? 'other-language' : undefined;
}

function outsideCounts(writing: Writing, counts: WordCounts): BlindSpot | undefined {
  if (counts.messages.includes(0)) return 'nothing-learned';
  const words = differentWords(ownTexts(writing));
  const known = words.filter((word) => counts.of(word).some((count) => count > 0));
  return words.length > SHORT_NOTE && 2 * known.length < words.length ? 'unknown-language' : undefined;
}

/** Reads `counts` as they are at each call, so it follows their learning. */
export function paperClassifier(method: PaperMethod, counts: WordCounts, parameters = PRODUCT_PARAMETERS): Classifier {
  const { formula, threshold } = RULES[method];
  const assess = (writing: Writing): Assessment => formula(differentWords(ownTexts(writing)), counts, parameters);
  const blindSpot = (writing: Writing): BlindSpot | undefined => {
    if (method === 'never') return undefined;
    return method === 'static-keywords'
      ? outsideKeywords(writing, parameters.keywords)
      : outsideCounts(writing, counts);
  };
  return {
    score: (writing) => assess(writing).score,
    rate(writing): Rating {
      const assessment = assess(writing);
      const reason = (): Reason | undefined => strongestWords(writing, assessment);
      return { score: assessment.score, reason, blindSpot: () => blindSpot(writing) };
    },
    warnAbove: threshold(parameters),
    noticeAbove: NEVER,
  };
}

// Why a writing has its score: in a phrase for the user, and feature by feature for `check --explain`.
import { joinHashes } from '../hash';
import { ANCHORS, Cue } from '../languages/cues';
import { onOneLine } from '../languages/letters';
import type { Writing } from '../reading/message';
import type { Reason } from './classifier';
import { contextOf } from './features/candidates';
import { openingOf, recipientTerm } from './features/habits';
import type { Passage } from './features/parts';
import { TermKind, type Names } from './features/terms';
import { logistic } from './logistic';
import type { PersonalWeights } from './personal-weights';
import { scoreWriting, type Scoring } from './scoring';
import { starter, wordShare } from './starter';
import { isSignAt } from './text/characters';
import { quote, type Token } from './text/sentences';
import { LEAST_PROMISE, SHORTEST_OPENING, SMALLEST_GAIN } from './tuning';

const MOST_NAMED = 3;
/** How many characters to either side of a sign are shown with it. */
const SIGN_REACH = 30;

/** Whichever part raised the logit most: a sentence, the user's habits, the subject, or scattered words. */
export function reasonFor(writing: Writing, scoring: Scoring, weights: PersonalWeights): Reason | undefined {
  const { features, best, unspoken, wording, logit } = scoring;
  const { subject, body } = features;
  const untitled = { ...writing, topic: '', addedToTopic: '' };
  const promise = best?.candidate.passage === body && logistic(best.logit) > LEAST_PROMISE ? best : undefined;
  // Where the body's sentence makes up the score, the subject adds next to nothing, and a second scoring is spared.
  const mayBeSubject = subject.length > 0 && wording - (promise?.logit ?? -Infinity) > SMALLEST_GAIN / 4;
  const bySubject = mayBeSubject ? wording - scoreWriting(untitled, weights).wording : 0;
  const words = strongest(tellingWords(scoring, (term) => starter.weightOf(term) * wordShare(features)));

  const gains: [number, () => Reason | undefined][] = [
    [
      promise ? promise.logit - unspoken : 0,
      () => ({ kind: 'sentence', sentence: quote(promise!.candidate.sentence, body.text) }),
    ],
    [logit - wording, () => habitReason(writing, scoring, weights)],
    [bySubject, () => ({ kind: 'subject', subject: writing.topic })],
    [words.reduce((sum, [, gain]) => sum + gain, 0), () => ({ kind: 'words', words: words.map(([word]) => word) })],
  ];
  const worthNaming = gains.filter(([gain]) => gain >= SMALLEST_GAIN).sort((a, b) => b[0] - a[0]);
  return worthNaming.reduce<Reason | undefined>((found, [, reason]) => found ?? reason(), undefined);
}

/** A weight is above zero only if its term has gone out with a file, so that much is always true of what is named. */
function habitReason(writing: Writing, scoring: Scoring, weights: PersonalWeights): Reason | undefined {
  const { features, habits, template } = scoring;
  const gains = new Map<number, number>();
  for (const { terms, value } of habits) {
    for (const term of terms) gains.set(term, value * weights.weightOf(term));
  }
  const gainOf = (term: number): number => gains.get(term) ?? 0;
  const opening = openingOf(features);
  const words = tellingWords(scoring, (term, token) => {
    const inTemplate = opening.includes(token) ? template / opening.length : 0;
    return gainOf(term) + gainOf(joinHashes(TermKind.leadWord, token.hash)) + inTemplate;
  });
  const isNew = writing.kind === 'new';
  const recipients = new Map(writing.recipients.map((address) => [address, gainOf(recipientTerm(address, isNew))]));
  const least = Math.max(...strongest(words).map(([, gain]) => gain), ...recipients.values()) / 3;
  const [namedWords, namedRecipients] = [words, recipients].map((all) => strongest(all, least).map(([name]) => name));
  if (namedWords.length + namedRecipients.length === 0) return undefined;
  return { kind: 'habit', words: namedWords, recipients: namedRecipients };
}

/** Each word as first written, with what it adds. Greetings, names and "the" come with any mail, and tell nothing. */
function tellingWords({ features }: Scoring, gainOf: (term: number, token: Token) => number): Map<string, number> {
  const gains = new Map<string, number>();
  const spellings = new Map<number, string>();
  const passages = [[features.subject, TermKind.subjectWord] as const, [features.body, TermKind.bodyWord] as const];
  for (const [passage, kind] of passages) {
    const seen = new Set<number>();
    for (const token of kind === TermKind.bodyWord ? withoutFormalities(passage) : passage.lead) {
      const gain = gainOf(joinHashes(kind, token.hash), token);
      if (seen.has(token.hash) || gain <= 0 || !(token.cue === Cue.plain || ANCHORS[token.cue])) continue;
      seen.add(token.hash);
      const word = spellings.get(token.hash) ?? spelled(token, passage.text);
      spellings.set(token.hash, word);
      gains.set(word, (gains.get(word) ?? 0) + gain);
    }
  }
  return gains;
}

function withoutFormalities({ sentences, lead, text }: Passage): Token[] {
  const formal = new Set<Token>();
  for (const sentence of sentences.slice(0, lead.length)) {
    const comma = sentence.findIndex(({ cue }) => cue === Cue.comma);
    const isFullSentence = sentence.length >= SHORTEST_OPENING || /[.!?。]$/.test(quote(sentence, text));
    const isGreeted = sentence === sentences[0] && comma < SHORTEST_OPENING / 2;
    for (const token of isFullSentence ? sentence.slice(0, isGreeted ? comma + 1 : 0) : sentence) formal.add(token);
  }
  return lead.filter((token) => !formal.has(token));
}

/** One sign says little, so it stands for the unbroken run that it is in. */
function spelled(token: Token, text: string): string {
  let { start, end } = token;
  if (isSignAt(text, start)) {
    while (token.start - start < SIGN_REACH && isSignAt(text, start - 1)) start--;
    while (end - token.end < SIGN_REACH && isSignAt(text, end)) end++;
  }
  return onOneLine(text.slice(start, end));
}

function strongest(gains: Map<string, number>, least = 0): [string, number][] {
  const strong = [...gains].filter(([, gain]) => gain > Math.max(0, least));
  return strong.sort((a, b) => b[1] - a[1]).slice(0, MOST_NAMED);
}

export interface WeightedFeature {
  feature: string;
  /** In logits. All of a writing's add up to the log odds of its score. */
  weight: number;
}

const HABIT_NAMES: Partial<Record<TermKind, string>> = {
  [TermKind.kind]: 'your habit in this kind of message',
  [TermKind.topic]: 'your habit with this subject',
  [TermKind.topicWord]: 'your habit in such conversations',
  [TermKind.subjectWord]: 'your habit with the subject’s words',
  [TermKind.recipient]: 'your habit with these recipients',
  [TermKind.shape]: 'your habit in mail of this shape',
  [TermKind.bodyWord]: 'your habit with the body’s words',
  [TermKind.leadWord]: 'your habit with its first words',
  [TermKind.promise]: 'your habit with this sentence’s words',
  [TermKind.promisePattern]: 'your habit with this way to promise',
};

/** The features behind the default method's score, the weightiest first. */
export function explainScore(writing: Writing, { weights }: { readonly weights: PersonalWeights }): WeightedFeature[] {
  const names: Names = new Map();
  const { features, habits, promise, unspoken, pooled, corrected, wording, habit, template, logit } = scoreWriting(
    writing,
    weights,
    names,
  );
  const named = (terms: number[], share = 1): WeightedFeature[] =>
    terms.map((term) => ({ feature: names.get(term) ?? '', weight: share * starter.weightOf(term) }));
  const own = named(promise ? [...promise.candidate.wording, ...promise.candidate.patterns] : features.shape);
  const share = (promise ? contextOf(promise.candidate) : 1) * wordShare(features);
  const words = named([...features.subjectWords, ...features.bodyWords, ...features.pairs], share);
  const all = [
    ...own,
    ...words,
    { feature: 'your answers to this sentence, or its use as a footer', weight: -(promise?.muted ?? 0) },
    {
      feature: 'it is a short note, or in unknown words',
      weight: promise ? 0 : unspoken - [...words, ...own].reduce((sum, { weight }) => sum + weight, 0),
    },
    { feature: 'the other sentences together', weight: pooled - (promise?.logit ?? unspoken) },
    { feature: 'the subject bears out the text, or the text is long', weight: corrected - pooled },
    { feature: 'a file may come with any words', weight: wording - corrected },
    ...habits.map(({ kind, terms, value }) => ({
      feature: HABIT_NAMES[kind] ?? '',
      weight: value * weights.sum(terms),
    })),
    { feature: 'your habit with this opening sentence', weight: template },
    { feature: 'the bounds on habits', weight: logit - wording - habit - template },
  ];
  return all.filter(({ weight }) => Math.abs(weight) > 1e-9).sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

import { contextOf } from '../core/model/features/candidates';
import { featuresOf } from '../core/model/features/features';
import { wordShare } from '../core/model/starter';
import { EXPLICIT_MARGIN, FEWEST_SENDERS } from './tuning';
import type { WeightedExample } from './weighting';

/** One account of a message's file: a sentence that promises it, or the message's shape. */
export interface Account {
  wording: number[];
  patterns: number[];
  context: number;
}

/** An example with its terms numbered. */
export interface Sample {
  example: WeightedExample;
  /** The example's own, less any margin. */
  offset: number;
  vocabulary: number[];
  wordShare: number;
  unspoken: Account;
  candidates: Account[];
}

export interface Term {
  hash: number;
  /** A pattern is about cues or shape. The others are particular words, of a sentence or of the whole message. */
  kind: 'pattern' | 'wording' | 'vocabulary';
  /** It is in our own drafts, or enough people used it. */
  isPublic: boolean;
  /** How often real mail has it. */
  uses: number;
}

export interface Corpus {
  samples: Sample[];
  terms: Term[];
}

export function toSamples(examples: WeightedExample[]): Corpus {
  const numbers = new Map<number, number>();
  const terms: (Term & { senders: number; lastSender?: string })[] = [];
  const bySender = [...examples].sort(({ sender: a = '' }, { sender: b = '' }) => Number(a > b) - Number(a < b));
  const samples = bySender.map((example): Sample => {
    const { sender, isMixed } = example;
    const numbered = (hashes: number[], kind: Term['kind']): number[] =>
      hashes.map((hash) => {
        let number = numbers.get(hash);
        if (number === undefined)
          numbers.set(
            hash,
            (number = terms.push({ hash, kind, isPublic: false, uses: 0, senders: 0, lastSender: undefined }) - 1),
          );
        const term = terms[number];
        if (sender !== undefined) term.uses++;
        if (isMixed) return number;
        if (term.lastSender !== sender) term.senders++;
        term.lastSender = sender;
        term.isPublic ||= sender === undefined || term.senders >= FEWEST_SENDERS;
        return number;
      });
    const features = featuresOf(example.writing);
    const { shape, note, subjectWords, bodyWords, pairs, candidates } = features;
    return {
      example,
      offset: example.offset - (candidates.some(({ isExplicit }) => isExplicit) ? EXPLICIT_MARGIN : 0),
      vocabulary: numbered([...bodyWords, ...subjectWords, ...pairs], 'vocabulary'),
      wordShare: wordShare(features),
      unspoken: { context: 1, wording: [], patterns: numbered([...shape, ...note], 'pattern') },
      candidates: candidates.map((candidate) => ({
        context: contextOf(candidate),
        wording: numbered(candidate.wording, 'wording'),
        patterns: numbered(candidate.patterns, 'pattern'),
      })),
    };
  });
  return { samples, terms };
}

/** The corpus with only these terms, numbered anew. */
export function restrict({ samples, terms }: Corpus, keeps: (term: Term, number: number) => boolean): Corpus {
  const left: Term[] = [];
  const newNumbers = Int32Array.from(terms, (term, number) => (keeps(term, number) ? left.push(term) - 1 : -1));
  const kept = (numbers: number[]): number[] => numbers.map((old) => newNumbers[old]).filter((number) => number >= 0);
  const account = ({ wording, patterns, context }: Account): Account => ({
    context,
    wording: kept(wording),
    patterns: kept(patterns),
  });
  return {
    terms: left,
    samples: samples.map((sample) => ({
      ...sample,
      vocabulary: kept(sample.vocabulary),
      unspoken: account(sample.unspoken),
      candidates: sample.candidates.map(account),
    })),
  };
}

import { METHODS, type Classifier, type Example } from '../../core/model/classifier';
import { defaultClassifier } from '../../core/model/default-classifier';
import { domainFeatures } from '../../core/model/features/features';
import { learnHabits } from '../../core/model/learning';
import { paperClassifier } from '../../core/model/paper/paper-classifier';
import type { PaperParameters } from '../../core/model/paper/parameters';
import { UNPRUNED, WordCounts } from '../../core/model/paper/word-counts';
import { differentWords } from '../../core/model/paper/words';
import { PersonalWeights } from '../../core/model/personal-weights';
import { ownTexts, type Writing } from '../../core/reading/message';
import { Vocabulary } from '../maxent/features';
import { probability, trainMaxent } from '../maxent/maxent';

export const INCREMENTAL_CLASSIFIERS = ['default', 'never', ...METHODS.filter((name) => name !== 'default')] as const;

export type IncrementalName = (typeof INCREMENTAL_CLASSIFIERS)[number];

export interface Settings {
  parameters: PaperParameters;
  /** Gives the paper's methods every count, where the add-on keeps only what fits its store. */
  unpruned: boolean;
}

/** One user's state, held as the add-on holds it, and the named classifiers that read it. */
export class Learner {
  readonly weights = new PersonalWeights('');
  private readonly counts: WordCounts;

  /** It keeps only what the classifiers in `names` read. */
  constructor(
    private readonly settings: Settings,
    private readonly names: readonly IncrementalName[],
  ) {
    this.counts = new WordCounts('', settings.unpruned ? UNPRUNED : undefined);
  }

  learn(example: Example): void {
    if (this.names.includes('default')) learnHabits(example, this.weights);
    if (this.names.some((name) => name !== 'default')) this.counts.learn(example);
  }

  classifier(name: IncrementalName): Classifier {
    return name === 'default' ? defaultClassifier(this) : paperClassifier(name, this.counts, this.settings.parameters);
  }
}

/** The second paper's classifiers, given the first paper's task and words. */
export const BATCH_CLASSIFIERS = ['maxent', 'maxent-enhanced'] as const;

export type Scorer = Pick<Classifier, 'score' | 'warnAbove'>;
export type Trainer = (examples: readonly Example[]) => Scorer;

/** Messages with a file are few, and with many features for each of them, chance words drown the telling ones. */
function featuresToKeep(examples: readonly Example[]): number {
  return Math.max(30, Math.round(examples.filter(({ needsFile }) => needsFile).length / 4));
}

export function batchTrainer(name: (typeof BATCH_CLASSIFIERS)[number]): Trainer {
  const vocabulary = new Vocabulary<number>();
  // Every fold meets the same messages.
  const encoded = new Map<Writing, Int32Array>();
  const featuresOf = (writing: Writing): Int32Array => {
    if (!encoded.has(writing)) {
      const domain = name === 'maxent-enhanced' ? domainFeatures(writing) : [];
      encoded.set(writing, vocabulary.encode([...differentWords(ownTexts(writing)), ...domain]));
    }
    return encoded.get(writing)!;
  };
  return (examples) => {
    const samples = examples.map(({ writing, needsFile }) => ({ features: featuresOf(writing), positive: needsFile }));
    const model = trainMaxent(samples, { keep: featuresToKeep(examples) });
    return { score: (writing) => probability(model, featuresOf(writing)), warnAbove: 0.5 };
  };
}

import { config } from '../../addon/config';
import { DAY, hasAttachments, judge, NightlyPasses, shortened, type Classifier, type Message } from '../../core';
import { Learner, type IncrementalName, type Settings } from './learners';

export interface ReplayChoices {
  classifier: IncrementalName;
  /** Never learn, as on a user's first day. */
  frozen: boolean;
  /** Whether to describe each miss and false alarm, which takes a second scoring. */
  mistakes?: boolean;
}

export interface ReplayRow {
  messageId: string;
  hasAttachment: boolean;
  score: number;
  warn: boolean;
  notice: boolean;
  mistake?: Mistake;
}

interface Mistake {
  date: number;
  subject: string;
  /** What drew the warning or, for a miss, came nearest to it. */
  sentence: string;
}

/**
 * A user who installed Clipcheck before sending `messages`, which are in date order. Each is scored as if its files
 * were forgotten, from what was learned by the end of the UTC day before.
 */
export function* replay(messages: Iterable<Message>, options: ReplayChoices & Settings): Iterable<ReplayRow> {
  const learner = new Learner(options, [options.classifier]);
  const classifier = learner.classifier(options.classifier);
  // Only the verdict is wanted, so no time goes into finding its reason.
  const terse: Classifier = {
    ...classifier,
    rate: (writing) => ({ score: classifier.score(writing), reason: () => undefined, blindSpot: () => undefined }),
  };
  const nights = new NightlyPasses();
  const finds = new Set<string>();
  const learn = (sent: Message[], day: number): void => {
    if (!options.frozen) nights.pass(sent, (day + 1) * DAY, finds).forEach((example) => learner.learn(example));
  };
  let sentToday: Message[] = [];
  let today = -Infinity;
  for (const message of messages) {
    const day = Math.floor(message.date / DAY);
    if (day > today) {
      learn(sentToday, today);
      // Nights without new mail still settle the labels that were waiting.
      if (day > today + 1) learn([], day - 1);
      [sentToday, today] = [[], day];
    }
    sentToday.push(message);
    const hasAttachment = hasAttachments(message);
    const { score, warn, notice } = judge({ ...message, files: [] }, terse, config.defaults);
    if (notice && !hasAttachment && !message.automatic) finds.add(message.id);
    const mistake = options.mistakes && warn !== hasAttachment ? mistakeOn(message, classifier) : undefined;
    yield { messageId: message.messageId, hasAttachment, score, warn, notice, mistake };
  }
}

function mistakeOn({ date, subject, writing }: Message, classifier: Classifier): Mistake {
  const reason = classifier.rate(writing).reason();
  // Where no one sentence is to blame, the start of the text tells which message it was.
  return { date, subject, sentence: shortened(reason?.kind === 'sentence' ? reason.sentence : writing.text) };
}

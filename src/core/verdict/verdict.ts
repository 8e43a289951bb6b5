import { onOneLine } from '../languages/letters';
import type { BlindSpot, Classifier, Rating, Reason } from '../model/classifier';
import { hasShareLink, isRealFile, type Link, type Message, type MessageFile } from '../reading/message';
import { answerTo, fingerprintOf, type Answer } from './answers';
import { isPromisedPart } from './missing-files/known-files';
import { findShortfall, type Shortfall } from './missing-files/shortfall';
import { linkedFiles, withoutLinked } from './offered-links';
import { adjustThreshold, alwaysWarnSearch, NO_PREFERENCES, withoutIgnored, type Preferences } from './preferences';
import { clausesOf, readPromise, type FilePromise } from './promises/promises';
import { isAttaching, isHandover, isNoun, readSentences, saysAttached, type Sentence } from './words';

export { NO_PREFERENCES, SENSITIVITIES, type Preferences } from './preferences';

export type Finding =
  /** Nothing calls for a file, and there is none. */
  | { kind: 'no-file-needed' }
  | { kind: 'cannot-tell'; cause: BlindSpot | 'close-call' }
  | { kind: 'files-present' }
  | { kind: 'link-offered' }
  /** Beside other files, there is an empty one. */
  | { kind: 'empty-file' }
  | { kind: 'no-file'; reason: Reason | undefined }
  | { kind: 'own-word'; word: string }
  | Shortfall;

export interface Verdict {
  /** How strongly the writing calls for a file, whatever files there are. */
  score: number;
  warn: boolean;
  /** The stricter verdict that the watch acts on. */
  notice: boolean;
  finding: Finding;
  /** The names of the files that count. */
  files: string[];
  /** The names of those that have no content, and so do not. */
  emptyFiles: string[];
  /** What an `Answer` to this verdict carries. */
  fingerprint: number;
  /** Whether the user said that these words need a file. It decides `warn` and `notice`. */
  answer?: boolean;
}

const QUIET: Finding['kind'][] = ['no-file-needed', 'cannot-tell', 'files-present', 'link-offered'];

/** The one verdict behind the card, the question at Send, the watch and `clipcheck check`. */
export function judge(
  message: Message,
  classifier: Classifier,
  preferences = NO_PREFERENCES,
  answers: readonly Answer[] = [],
): Verdict {
  const draft = new Draft(message, classifier, preferences);
  const files = draft.filesThatCount();
  const finding = files.length > 0 ? draft.findingWith(files) : draft.findingWithoutFiles();
  const { score } = draft.rating;
  // Too few files are never a notice: they may have been merged or renamed on purpose.
  const isSure = finding.kind === 'no-file' && score > adjustThreshold(classifier.noticeAbove, preferences);
  const answer = answerTo(message, answers);
  return {
    score,
    warn: answer ?? !QUIET.includes(finding.kind),
    notice: answer ?? (isSure || finding.kind === 'own-word'),
    finding,
    files: files.map(({ name }) => name),
    emptyFiles: message.files.filter(({ role }) => role === 'empty').map(({ name }) => name),
    fingerprint: fingerprintOf(message),
    answer,
  };
}

/** These bound the work on a long text. Mail that people write has fewer. */
const MOST_SCORED = 40;
const MOST_PROMISES = 10;

/** The model takes any link for the file, also in "The lease is attached and the map is at ...". */
const withoutLinks = (text: string): string => text.replace(/\[?url\]/g, '');

/** One message under judgement. Its sentences are read only if it has files or links to compare them with. */
class Draft {
  readonly rating: Rating;
  private readonly writing: Message['writing'];
  private readonly warnAbove: number;
  /** The author's subject and text as written, and with the ignored phrases blanked out. */
  private readonly written: string;
  private readonly text: string;
  private readonly bodyStart: number;
  private read?: Sentence[];
  private handedOver?: FilePromise[];

  constructor(
    private readonly message: Message,
    private readonly classifier: Classifier,
    private readonly preferences: Preferences,
  ) {
    const { kind, topic, addedToTopic = '', text } = message.writing;
    const [field, subject] = kind === 'new' ? ['topic', topic] : ['addedToTopic', addedToTopic];
    const [heededSubject, heededText] = [subject, text].map((written) => withoutIgnored(written, preferences));
    this.written = `${subject}\n\n${text}`;
    this.text = `${heededSubject}\n\n${heededText}`;
    this.bodyStart = subject.length;
    this.writing = { ...message.writing, [field]: heededSubject, text: heededText };
    this.rating = classifier.rate(this.writing);
    this.warnAbove = adjustThreshold(classifier.warnAbove, preferences);
  }

  filesThatCount(): MessageFile[] {
    const mayCount = ({ role }: MessageFile): boolean => role !== 'decoration' && role !== 'empty';
    return [...this.message.files, ...linkedFiles(this.message)].filter(
      (file) => isRealFile(file) || (mayCount(file) && this.handovers.some((promise) => isPromisedPart(file, promise))),
    );
  }

  findingWith(files: MessageFile[]): Finding {
    const shortfall = findShortfall(this.unlinked(this.handovers), files, this.sentences, this.message);
    const hasEmptyFile = this.message.files.some(({ role }) => role === 'empty');
    if (!shortfall) return { kind: hasEmptyFile && this.handovers.length > 0 ? 'empty-file' : 'files-present' };
    return 'sentence' in shortfall ? { ...shortfall, sentence: this.asWritten(shortfall.sentence) } : shortfall;
  }

  findingWithoutFiles(): Finding {
    const { message, rating } = this;
    const ownWordIn = alwaysWarnSearch(this.text, this.preferences);
    const ownWord = ownWordIn(this.text);
    const callsForFile = ownWord !== undefined || rating.score > this.warnAbove;
    const promises = message.links.length > 0 ? this.promisesBesideLinks(callsForFile, ownWordIn) : [];
    const open = this.unlinked(promises).map(({ sentence }) => sentence.text);

    if (open.length === 0) {
      const cause = callsForFile ? undefined : rating.blindSpot();
      if (cause) return { kind: 'cannot-tell', cause };
      if (hasShareLink(message) || promises.length > 0) return { kind: 'link-offered' };
      if (!callsForFile)
        return this.isCloseCall ? { kind: 'cannot-tell', cause: 'close-call' } : { kind: 'no-file-needed' };
    }
    const word = open.length > 0 ? ownWordIn(open.join('\n')) : ownWord;
    if (word !== undefined) return { kind: 'own-word', word };
    // The classifier's own reason might be a promise that a link keeps.
    const reason: Reason | undefined = open.length > 0 ? { kind: 'sentence', sentence: open[0] } : rating.reason();
    if (reason?.kind === 'sentence') reason.sentence = this.asWritten(reason.sentence);
    if (reason?.kind === 'subject') reason.subject = this.asWritten(reason.subject);
    return { kind: 'no-file', reason };
  }

  /** A window that was just opened has no words to be unsure about. */
  private get isCloseCall(): boolean {
    return this.rating.score > (this.classifier.unsureAbove ?? Infinity) && this.text.trim() !== '';
  }

  private promisesBesideLinks(callsForFile: boolean, ownWordIn: (text: string) => string | undefined): FilePromise[] {
    const { classifier, writing, warnAbove } = this;
    if (!callsForFile) {
      const isMisled = classifier.score({ ...writing, text: withoutLinks(writing.text) }) > warnAbove;
      return isMisled ? this.promisesAmong(this.sentences.filter(({ words }) => words.some(saysAttached))) : [];
    }
    // A subject only names what the text goes on to offer, unless it hands it over.
    const sentences = this.sentences.filter(({ start, words }) => start > this.bodyStart || words.some(isHandover));
    return this.promisesAmong(sentences, new Set(sentences.filter(({ text }) => ownWordIn(text) !== undefined)));
  }

  private get sentences(): Sentence[] {
    const read = (part: string, offset: number): Sentence[] =>
      readSentences(part, this.rating.passages?.find(({ text }) => text === part)?.sentences, offset).flatMap(
        clausesOf,
      );
    const { text, bodyStart } = this;
    return (this.read ??= [...read(text.slice(0, bodyStart), 0), ...read(text.slice(bodyStart + 2), bodyStart + 2)]);
  }

  private get handovers(): FilePromise[] {
    return (this.handedOver ??= this.promisesAmong(this.sentences.filter(({ words }) => words.some(isHandover))));
  }

  /** Those that would draw a warning by themselves. The likeliest are tried first, so that the bounds spare them. */
  private promisesAmong(sentences: Sentence[], certain = new Set<Sentence>()): FilePromise[] {
    const having = (test: typeof isNoun): Sentence[] => sentences.filter(({ words }) => words.some(test));
    const likeliest = new Set([...certain, ...[isAttaching, isHandover, isNoun].flatMap(having), ...sentences]);
    const promising: Sentence[] = [];
    for (const sentence of [...likeliest].slice(0, MOST_SCORED))
      if (promising.length < MOST_PROMISES && (certain.has(sentence) || this.promises(sentence)))
        promising.push(sentence);
    const { text, bodyStart, message } = this;
    const layout = { text, bodyStart: bodyStart + 2, innerItems: message.innerItems ?? [] };
    return promising.sort((a, b) => a.start - b.start).map((sentence) => readPromise(sentence, layout));
  }

  /** Beside a file, or in a message that calls for one, "attached" needs less to be believed. */
  private promises({ start, end, words }: Sentence): boolean {
    const text = withoutLinks(this.text.slice(start, end));
    const score = this.classifier.score({ kind: 'reply', topic: '', recipients: [], text });
    return score > (words.some(saysAttached) ? this.warnAbove / 2 : this.warnAbove);
  }

  private unlinked(promises: FilePromise[]): FilePromise[] {
    if (promises.length === 0 || this.message.links.length === 0) return promises;
    const links = new Map<number, Link>();
    let at = this.bodyStart;
    for (const link of this.message.links) links.set((at = this.written.indexOf('[url]', at) + 1), link);
    return withoutLinked(promises, this.sentences, links);
  }

  /** The sentence with its ignored phrases back in, on one line. */
  private asWritten(sentence: string): string {
    const wanted = onOneLine(sentence);
    if (this.text === this.written) return wanted;
    const found = readSentences(this.written).find(({ start, end }) =>
      onOneLine(this.text.slice(start, end)).includes(wanted),
    );
    return found ? onOneLine(found.text) : wanted;
  }
}

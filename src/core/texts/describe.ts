import { onOneLine } from '../languages/letters';
import type { Reason } from '../model/classifier';
import type { Verdict } from '../verdict/verdict';
import { de } from './de';
import { en, type VerdictTexts } from './en';

/** A verdict in words. All of it is plain text, which the host must escape. */
export interface Description {
  /** "unsure" is neither a warning nor an all-clear. */
  tone: 'warning' | 'fine' | 'unsure';
  headline: string;
  details: Detail[];
}

export interface Detail {
  label?: string;
  text: string;
}

const SENTENCE_LENGTH = 200;
const NAME_LENGTH = 80;
const MOST_LISTED = 10;

/** On one line, and cut to what a narrow window can show. */
export function shortened(text: string, length = SENTENCE_LENGTH): string {
  const line = onOneLine(text);
  return line.length <= length ? line : `${line.slice(0, length).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The language of the interface. It takes a locale such as "de" or "de-CH", and falls back on English. */
export const languageOf = (locale = ''): 'en' | 'de' => (/^de(?:$|[-_])/i.test(locale) ? 'de' : 'en');

export function describeVerdict(verdict: Verdict, locale?: string): Description {
  const texts = { en, de }[languageOf(locale)];
  const { warn, files, emptyFiles, finding, answer } = verdict;
  const isUnsure = finding.kind === 'cannot-tell' && answer === undefined;
  // What the user has overruled needs no reasons.
  const isOverruled = answer === false || (answer === true && finding.kind === 'cannot-tell');
  const names = files.map((name) => name || texts.unnamedFile);
  return {
    tone: warn ? 'warning' : isUnsure ? 'unsure' : 'fine',
    headline: headlineOf(verdict, texts),
    details: [
      ...(warn && files.length + emptyFiles.length === 0 ? [{ text: texts.nothingAttached }] : []),
      ...(emptyFiles.length > 0
        ? [{ text: texts.empty(listed(emptyFiles, texts, texts.quoted), emptyFiles.length) }]
        : []),
      ...(isOverruled ? [] : findingDetails(verdict, texts)),
      ...(files.length > 0 ? [{ label: texts.attached, text: listed(names, texts) }] : []),
    ],
  };
}

function listed(items: string[], texts: VerdictTexts, marked = (item: string): string => item): string {
  const shown = items.slice(0, MOST_LISTED).map((item) => marked(shortened(item, NAME_LENGTH)));
  return items.length > MOST_LISTED
    ? `${shown.join(', ')} ${texts.andMore(items.length - MOST_LISTED)}`
    : shown.join(', ');
}

function headlineOf({ finding, files, answer }: Verdict, texts: VerdictTexts): string {
  if (answer !== undefined && files.length > 0) return answer ? texts.saidMissing : texts.saidComplete;
  if (answer !== undefined) return answer ? texts.saidNeeded : texts.saidNotNeeded;
  switch (finding.kind) {
    case 'no-file':
    case 'own-word':
      return texts.forgotten;
    case 'empty-file':
    case 'too-few-files':
    case 'named-file-absent':
    case 'other-files':
    case 'forwarded-file':
      return texts.incomplete;
    case 'no-file-needed':
      return texts.noFileNeeded;
    case 'cannot-tell':
      return texts.cannotTell;
    case 'files-present':
      return texts.filesPresent(files.length);
    case 'link-offered':
      return texts.linkOffered;
  }
}

function findingDetails({ finding, files }: Verdict, texts: VerdictTexts): Detail[] {
  switch (finding.kind) {
    case 'no-file':
      return reasonDetails(finding.reason, texts);
    case 'own-word':
      return [{ text: texts.ownWord(texts.quoted(shortened(finding.word))) }];
    case 'too-few-files':
      return [
        { text: texts.tooFew(finding.isVague ? texts.several : finding.promised, files.length) },
        youWrote(finding.sentence, texts),
      ];
    case 'other-files':
      return [{ text: texts.otherFiles }, youWrote(finding.sentence, texts)];
    case 'forwarded-file':
      return [{ text: texts.forwardedFile }, youWrote(finding.sentence, texts)];
    case 'named-file-absent':
      return [{ text: texts.absent(listed(finding.names, texts)) }];
    case 'cannot-tell':
      return [{ text: texts.causes[finding.cause] }];
    default:
      return [];
  }
}

function youWrote(sentence: string, texts: VerdictTexts): Detail {
  return { label: texts.youWrote, text: texts.quoted(shortened(sentence)) };
}

function reasonDetails(reason: Reason | undefined, texts: VerdictTexts): Detail[] {
  const quotedWords = (words: string[]): string => listed(words, texts, texts.quoted);
  switch (reason?.kind) {
    case 'sentence':
      return [youWrote(reason.sentence, texts)];
    case 'subject':
      return [{ label: texts.subjectSays, text: texts.quoted(shortened(reason.subject)) }];
    case 'habit':
      return [
        ...(reason.words.length > 0 ? [{ text: texts.habitWords(quotedWords(reason.words)) }] : []),
        ...(reason.recipients.length > 0 ? [{ text: texts.habitRecipients(listed(reason.recipients, texts)) }] : []),
      ];
    case 'words':
      return [{ text: texts.words(quotedWords(reason.words)) }];
    case undefined:
      return [{ text: texts.noReason }];
  }
}

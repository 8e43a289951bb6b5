// How a narrow card shows a message, and the verdict on it.
import { describeVerdict, onOneLine, shortened, type Verdict } from '../../core';
import type { LabelledMessage } from '../gmail/payload';
import { refOf, type Statement } from '../state/answers';
import { button, buttons, type Button } from './buttons';
import type { CardContext, Screen } from './context';
import { headline, labelled, note, paragraph, type Widget, type Widgets } from './widgets';
import type { Texts } from '../texts/catalogue';

const NAME_LENGTH = 80;
const LAST_WORDS_LENGTH = 70;

export function lastWords(text: string): string {
  const line = onOneLine(text.trimEnd().slice(-10 * LAST_WORDS_LENGTH));
  if (line.length <= LAST_WORDS_LENGTH) return line;
  return `…${line.slice(-LAST_WORDS_LENGTH).replace(/^\S{0,20} |^[\udc00-\udfff]/, '')}`;
}

function listed(items: string[], texts: Texts, most = 3): string {
  const shown = items.slice(0, most).map((item) => shortened(item, NAME_LENGTH));
  return items.length > most ? `${shown.join(', ')} ${texts.andMore(items.length - most)}` : shown.join(', ');
}

/** How the user knows a message: its subject, and who it goes to. */
export function nameOf(
  { subject, writing: { recipients } }: LabelledMessage,
  texts: Texts,
): [subject: string, to: string] {
  return [
    shortened(subject, NAME_LENGTH) || texts.noSubject,
    recipients.length > 0 ? texts.to(listed(recipients, texts)) : texts.noRecipient,
  ];
}

/** Only the default method's score is a probability, and only where the verdict rests on it. */
function sureness({ state, texts }: CardContext, { score, warn, finding }: Verdict): Widget | undefined {
  const isCloseCall = finding.kind === 'cannot-tell' && finding.cause === 'close-call';
  if (finding.kind !== 'no-file' && finding.kind !== 'no-file-needed' && !isCloseCall) return undefined;
  const { method } = state.settings;
  if (method !== 'default') return note(texts.verdict.otherMethod(texts.settings.methods[method]));
  const percent = Math.min(99, Math.max(1, Math.round(score * 100)));
  const certainty = warn ? percent : 100 - percent;
  const level = certainty >= 90 ? 'high' : certainty >= 70 ? 'medium' : 'low';
  const chance = warn || level === 'low' ? texts.verdict.chance : texts.verdict.slightChance;
  return note(chance(texts.verdict.sureness[level], percent));
}

export function verdictWidgets(context: CardContext, message: LabelledMessage, verdict: Verdict): Widgets {
  const { texts, place } = context;
  const { tone, headline: title, details } = describeVerdict(verdict, place.locale);
  const ending = lastWords(message.writing.text);
  return [
    headline(tone === 'unsure' ? 'unknown' : tone, title),
    ...details.map(({ label, text }) => (label ? labelled(label, text) : paragraph(text))),
    // A save that lags behind the typing shows here.
    !verdict.warn && ending !== '' && labelled(texts.verdict.lastWords, texts.quoted(ending)),
    verdict.answer === undefined && sureness(context, verdict),
  ];
}

/** The first button, if any, and beside it the answers that contradict the verdict, or the one that takes that back. */
export function verdictButtons(
  { texts: { verdict: texts } }: CardContext,
  message: LabelledMessage,
  { answer, warn, files, finding }: Verdict,
  screen: Screen,
  first?: Button,
  isFollowed = false,
): Widget | undefined {
  const answerButton = (text: string, statement: Statement): Button =>
    button(text, 'onAnswer', { screen, message: refOf(message), statement });
  const [yes, no] = files.length > 0 ? [texts.missing, texts.notMissing] : [texts.needed, texts.notNeeded];
  if (answer !== undefined && !isFollowed) return buttons(first, answerButton(texts.undo, {}));
  return buttons(
    first,
    isFollowed && answerButton(texts.stillMissing, { needsFile: true, isStillMissing: true }),
    !warn && answerButton(yes, { needsFile: true }),
    (warn || finding.kind === 'cannot-tell') && answerButton(no, { needsFile: false }),
  );
}

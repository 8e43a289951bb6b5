// Tries, in the user's real account, what Google leaves undocumented and Clipcheck relies on. It changes no mail.
import { DAY, isRealFile, MINUTE, SECOND } from '../../core';
import { isSilent, problemFor } from '../background/upkeep';
import type { CardContext } from './context';
import { openMessage } from './message-card';
import { cluesIn, searchTerms } from '../drafts/clues';
import { listDrafts, readDraft, savedWithin } from '../drafts/lookup';
import { reportFailure, type FailureKind } from '../gmail/api';
import {
  getMessage,
  isSent,
  LISTING_SLACK,
  listScheduled,
  listSent,
  searchFor,
  readableMessage,
  type Listing,
} from '../gmail/messages';
import type { LabelledMessage } from '../gmail/payload';
import { missingPermissions, type Permission } from '../gmail/permissions';
import { MAX_VALUE_LENGTH } from '../store/properties';
import type { Texts } from '../texts/catalogue';
import { button, buttons, primary, showButton } from './buttons';
import { explainProblem } from './notices';
import { headline, note, paragraph, section, status, type Section, type Widget } from './widgets';

type CheckName = keyof Texts['selfCheck']['checks'];

/** What the account lacks for a check to be tried. */
type Need = keyof Texts['selfCheck']['needs'];

/** Whether the assumption holds. One that throws has failed. */
type Check = () => boolean | Need;

interface Result {
  name: CheckName;
  outcome: 'passed' | 'failed' | 'untried';
  needs?: Need;
  /** If it failed by an error. */
  cause?: FailureKind;
}

const TRIAL_KEY = 'self-check';
// Google allows a card 30 seconds, and the last check to start may make several slow calls.
const START_WITHIN = 14 * SECOND;
// One odd message proves nothing, so a few are tried.
const SAMPLE = 3;
// Slower than this, and a card that reads ten drafts comes near Google's 30 seconds.
const SLOWEST_CALL = 2 * SECOND;

/** Whether a value of the greatest length that Clipcheck stores comes back whole. */
function storesWholeValues(): boolean {
  const printable = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).join('');
  const value = ''.padEnd(MAX_VALUE_LENGTH, printable);
  const store = PropertiesService.getUserProperties();
  try {
    return store.setProperties({ [TRIAL_KEY]: value }).getProperty(TRIAL_KEY) === value;
  } finally {
    store.deleteProperty(TRIAL_KEY);
  }
}

/** Unicode classes, lookbehind, normalizing and UTF-8, none of which Apps Script's documentation promises. */
function knowsEveryAlphabet(): boolean {
  const text = Utilities.newBlob(Utilities.base64DecodeWebSafe('0Y8g5re7IGHMiA==')).getDataAsString('UTF-8');
  return /(?<=\p{sc=Cyrillic} )\p{sc=Han} ä$/u.test(text.normalize('NFC'));
}

const has = ({ messages }: Listing, id: string): boolean => messages.some((message) => message.id === id);

function sample({ messages }: Listing): LabelledMessage[] {
  return messages.slice(0, SAMPLE).flatMap(({ id }) => readableMessage(id) ?? []);
}

function isFoundByTime({ id, date }: LabelledMessage): boolean {
  return has(listSent(date, date), id) && !has(listSent(date + 2 * LISTING_SLACK, date + MINUTE), id);
}

function isFoundByLink(message: LabelledMessage): boolean {
  const terms = searchFor(message);
  return terms !== undefined && has(listSent(0, Date.now(), { terms }), message.id);
}

/** Searches for a draft as the compose card would. */
function findsDraft(): boolean | Need {
  for (const { id } of listDrafts([]).refs.slice(0, SAMPLE)) {
    const { message, savedAt = 0 } = readDraft(id) ?? {};
    if (!message) continue;
    // The reader does not keep To apart from Cc and Bcc, so each is tried.
    return (['toRecipients', 'ccRecipients', 'bccRecipients'] as const).some((field) => {
      const clues = cluesIn({ gmail: { subject: message.subject, [field]: message.writing.recipients } });
      const { refs, isWhole } = listDrafts([...searchTerms(clues), savedWithin(Date.now() - savedAt + MINUTE)]);
      return savedAt > 0 && (refs.some((ref) => ref.id === id) || !isWhole);
    });
  }
  return 'draft';
}

function findsScheduled(): boolean | Need {
  const scheduled = sample(listScheduled());
  if (scheduled.length === 0) return 'scheduledMail';
  // A search that Gmail does not know might list any mail at all.
  return scheduled.every((message) => !isSent(message) && !message.labels.includes('INBOX'));
}

function isFastEnough(): boolean {
  const start = Date.now();
  listSent(start - DAY, start);
  return Date.now() - start < SLOWEST_CALL;
}

function resultOf(name: CheckName, check: Check): Result {
  try {
    const holds = check();
    if (typeof holds === 'string') return { name, outcome: 'untried', needs: holds };
    return { name, outcome: holds ? 'passed' : 'failed' };
  } catch (error) {
    return { name, outcome: 'failed', cause: reportFailure(`self-check of ${name}`, error) };
  }
}

function runSelfCheck({ state, event }: CardContext): Result[] {
  const deadline = Date.now() + START_WITHIN;
  const gmail = resultOf('gmail', isFastEnough);
  const withGmail =
    (check: Check): Check =>
    () =>
      gmail.cause || Date.now() > deadline ? 'gmail' : check();
  let newest: LabelledMessage[] | undefined;
  const withSent = (holds: (sent: LabelledMessage[]) => boolean): Check =>
    withGmail(() => ((newest ??= sample(listSent(0, Date.now()))).length < 2 ? 'sentMail' : holds(newest)));
  const isNewestFirst = (sent: LabelledMessage[]): boolean =>
    sent.every(({ date }, i) => date > 0 && (i === 0 || date <= sent[i - 1].date));
  // A wrong guess at the encoding leaves nothing, or replacement characters.
  const hasText = ({ writing: { text } }: LabelledMessage): boolean => /\p{L}/u.test(text) && !text.includes('\ufffd');

  const checks: Record<Exclude<CheckName, 'gmail'>, Check> = {
    permissions: () => missingPermissions().length === 0,
    trigger: () =>
      ScriptApp.getProjectTriggers().length > 0 && !isSilent(state) && (state.run.firedAt !== undefined || 'time'),
    storage: storesWholeValues,
    language: knowsEveryAlphabet,
    place: () => Boolean(event.commonEventObject?.userLocale && event.commonEventObject.timeZone),
    sent: withSent((sent) => isNewestFirst(sent) && isFoundByTime(sent[0])),
    text: withSent((sent) => sent.some(hasText)),
    link: withSent(([first]) => isFoundByLink(first)),
    files: withGmail(() => {
      const withFiles = sample(listSent(0, Date.now(), { terms: 'has:attachment' }));
      return withFiles.length === 0 ? 'sentFile' : withFiles.some(({ files }) => files.some(isRealFile));
    }),
    drafts: withGmail(findsDraft),
    scheduled: withGmail(findsScheduled),
    openMessage: withGmail(() =>
      event.gmail?.accessToken && event.gmail.messageId
        ? getMessage(openMessage(event).getId()) !== undefined
        : 'openMessage',
    ),
  };
  return [gmail, ...Object.entries(checks).map(([name, check]) => resultOf(name as CheckName, check))];
}

/** A failed one says what is wrong, why, and what to do. */
function resultWidget({ name, outcome, needs, cause }: Result, missing: Permission[], texts: Texts): Widget {
  const { checks, untried } = texts.selfCheck;
  const [works, fails, remedy] = checks[name];
  if (needs) return status('unknown', untried(works), texts.selfCheck.needs[needs]);
  if (outcome === 'passed') return status('fine', works);
  if (name === 'gmail' && cause)
    return status('warning', texts.selfCheck.noGmail, explainProblem(problemFor(cause), texts));
  const causes = name === 'permissions' ? missing.map((permission) => texts.problems[`${permission}-permission`]) : [];
  return status('warning', fails, ...causes, ...(cause ? [explainProblem(problemFor(cause), texts)] : []), remedy);
}

export function selfCheckCard(context: CardContext): Section[] {
  const { state, texts } = context;
  const { selfCheck } = texts;
  const screen = { name: 'self-check' } as const;
  const permissions = missingPermissions();
  const results = runSelfCheck(context);
  const having = (outcome: Result['outcome']): Result[] => results.filter((result) => result.outcome === outcome);
  const [failed, untried, passed] = [having('failed'), having('untried'), having('passed')];
  const { firedAt } = state.run;
  const summary = [
    failed.length > 0
      ? headline('warning', selfCheck.failed(failed.length))
      : headline('fine', selfCheck.passed(passed.length)),
    paragraph(firedAt === undefined ? selfCheck.neverFired : texts.home.lastRun(...context.when(firedAt))),
    note(selfCheck.harmless),
    buttons(permissions.length > 0 && primary(button(texts.problems.allow, 'onAllow', { screen, permissions }))),
  ];
  return [
    section(summary, selfCheck.title),
    section([...failed, ...untried, ...passed].map((result) => resultWidget(result, permissions, texts))),
    section([note(selfCheck.display), buttons(showButton(selfCheck.again, screen))]),
  ];
}

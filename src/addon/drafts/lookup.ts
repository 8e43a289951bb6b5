// Gmail does not say which draft is open, so it is told from its recipients, its subject and when it was saved.
import { MINUTE, SECOND } from '../../core';
import { callGmail, COSTS, unlessGone } from '../gmail/api';
import { isDraft, readIfReadable } from '../gmail/messages';
import type { LabelledMessage } from '../gmail/payload';
import { fits, fitsSubject, isBlank, searchTerms, type Clues } from './clues';

/** A save may change a draft's id, but leaves it in its conversation. */
export interface DraftRef {
  id: string;
  threadId: string;
}

export interface Draft extends DraftRef {
  savedAt: number;
  /** Absent when it is past a limit, or its text is withheld. */
  message?: LabelledMessage;
}

interface Lookup {
  /** Likely enough to be the open draft for a warning. */
  likeliest?: Draft;
  /** Sure enough of it for an all-clear. */
  isCertain?: boolean;
  /** Those to choose from otherwise, last saved first. */
  drafts: Draft[];
  /** Nothing suggests that the window holds anything. */
  isBlank?: boolean;
}

/** What the last lookup came to. A callback's clues may be older than the user's last change, and this makes up for it. */
export interface Earlier {
  lastFound?: DraftRef & { isCertain?: boolean };
  /** When the window was first seen to be blank. */
  blankAt?: number;
}

const LATELY = 15 * MINUTE;
const JUST_NOW = 2 * MINUTE;
const THIS_MOMENT = 30 * SECOND;
/** As many as one card reads for one search, and offers to choose from. */
const MOST_DRAFTS = 10;
const FIRST_FEW = 3;

const ageOf = ({ savedAt }: Draft): number => Date.now() - savedAt;
const theOnly = (drafts: Draft[]): Draft | undefined => (drafts.length === 1 ? drafts[0] : undefined);

export function savedWithin(duration: number): string {
  return `after:${Math.floor((Date.now() - duration) / SECOND)}`;
}

/** Gmail lists drafts in no stated order, so a list that is not whole says nothing about the rest. */
export function listDrafts(terms: string[]): { refs: DraftRef[]; isWhole: boolean } {
  const options = { maxResults: MOST_DRAFTS + 1, ...(terms.length > 0 && { q: terms.join(' ') }) };
  const { drafts = [], nextPageToken } = callGmail(COSTS.list, (users) => users.Drafts.list('me', options));
  const refs = drafts.map(({ id, message }) => ({ id: id!, threadId: message?.threadId ?? '' }));
  return { refs, isWhole: !nextPageToken && refs.length <= MOST_DRAFTS };
}

/** When too many were saved lately, the last moments must do, and failing that the first few that Gmail lists. */
function listRecent(terms: string[]): DraftRef[] {
  const { refs, isWhole } = listDrafts([...terms, savedWithin(LATELY)]);
  if (isWhole) return refs;
  const latest = listDrafts([...terms, savedWithin(JUST_NOW)]);
  return latest.isWhole ? latest.refs : latest.refs.slice(0, FIRST_FEW);
}

/** Undefined for one that is gone, and for scheduled mail, which Gmail may list among the drafts. */
export function readDraft(id: string): Draft | undefined {
  const saved = unlessGone(() => callGmail(COSTS.message, (users) => users.Drafts.get('me', id, { format: 'full' })));
  const { threadId = '', internalDate, labelIds = [] } = saved?.message ?? {};
  if (!isDraft({ labels: labelIds }) || labelIds.includes('TRASH')) return undefined;
  return { id, threadId, savedAt: Number(internalDate) || 0, message: readIfReadable(saved!.message!) };
}

/** Reads each draft once, however many searches list it, and gives the last saved first. */
function draftReader(): (refs: DraftRef[]) => Draft[] {
  const drafts = new Map<string, Draft | undefined>();
  return (refs) => {
    for (const { id } of refs) if (!drafts.has(id)) drafts.set(id, readDraft(id));
    return refs.flatMap(({ id }) => drafts.get(id) ?? []).sort((a, b) => b.savedAt - a.savedAt);
  };
}

/** The open draft may be a look-alike that is not saved yet. The less there is to go by, the fresher a save must be. */
function trustedAge({ message }: Draft, clues: Clues): number {
  const hasSubject = clues.subject && message?.subject;
  if (clues.recipients && hasSubject) return LATELY;
  return clues.recipients || hasSubject ? JUST_NOW : THIS_MOMENT;
}

/** Two Gmail calls for a draft that has no look-alike. */
export function findDraft(clues: Clues, { lastFound, blankAt = Infinity }: Earlier): Lookup {
  const read = draftReader();
  // One that cannot be read cannot be ruled out.
  const fitting = (drafts: Draft[]): Draft[] => drafts.filter(({ message }) => !message || fits(message, clues));
  const terms = searchTerms(clues);
  const { refs, isWhole } = listDrafts(terms);
  const seesAll = isWhole && (terms.length > 0 || refs.length <= FIRST_FEW);
  let seen = read(seesAll ? refs : listRecent(terms));
  // Gmail's search may trail a save.
  if (terms.length > 0 && fitting(seen).length === 0) seen = read(listRecent([]));
  const drafts = fitting(seen);
  const recent = seen.filter((draft) => ageOf(draft) <= LATELY);

  const changed = drafts.length === 0 && theOnly(recent.filter(({ threadId }) => threadId === lastFound?.threadId));
  if (changed) return { likeliest: changed, isCertain: lastFound!.isCertain, drafts: [changed] };

  const isTrusted = (draft: Draft): boolean => ageOf(draft) <= trustedAge(draft, clues);
  if (isBlank(clues) && !drafts.some((draft) => isTrusted(draft) || draft.threadId === lastFound?.threadId)) {
    const begun = recent.filter(({ savedAt }) => savedAt > blankAt);
    return begun.length > 0 ? { likeliest: theOnly(begun), drafts: begun } : { isBlank: true, drafts: fitting(recent) };
  }
  if (drafts.length === 0) {
    const isUntouched = clues.isReply && seesAll && !recent.some(({ message }) => fitsSubject(message!, clues));
    return isUntouched ? { isBlank: true, drafts } : { drafts: recent };
  }
  const only = theOnly(drafts);
  return {
    likeliest: only ?? theOnly(drafts.filter((draft) => isTrusted(draft) && ageOf(draft) <= JUST_NOW)),
    // However fresh the save, a window that shows no clue may be an untouched one beside that draft.
    isCertain: seesAll && only && isTrusted(only) && !isBlank(clues),
    drafts,
  };
}

/** The latest save of a draft that the user has pointed out. Never another in its place. */
export function followDraft({ id, threadId }: DraftRef): Lookup {
  const same = readDraft(id);
  const drafts = same ? [same] : draftReader()(listRecent([]).filter((ref) => ref.threadId === threadId));
  return { likeliest: theOnly(drafts), isCertain: true, drafts };
}

/** For a user who says that the lookup was wrong: the likeliest drafts, last saved first. */
export function draftsToOffer(clues: Clues): Draft[] {
  const terms = searchTerms(clues);
  const refs = [...listRecent([]), ...(terms.length > 0 ? listDrafts(terms).refs : []), ...listDrafts([]).refs];
  const distinct = refs.filter(({ id }, index) => refs.findIndex((ref) => ref.id === id) === index);
  return draftReader()(distinct.slice(0, MOST_DRAFTS));
}

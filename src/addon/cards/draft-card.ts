import type { Message, Verdict } from '../../core';
import { cluesIn, type Clues } from '../drafts/clues';
import { draftsToOffer, findDraft, followDraft, type Draft, type DraftRef } from '../drafts/lookup';
import { verdictOn } from '../state/answers';
import { buttons, primary, showButton } from './buttons';
import { lastWords, nameOf, verdictButtons, verdictWidgets } from './mail-widgets';
import type { CardContext, DraftScreen } from './context';
import { entry, headline, note, paragraph, section, type Section, type Widget, type Widgets } from './widgets';

const refOf = ({ id, threadId }: Draft): DraftRef => ({ id, threadId });

/** A subject or a file may speak for a draft that has no text. */
const isEmpty = (message: Message, { warn, finding: { kind } }: Verdict): boolean =>
  !warn && (kind === 'no-file-needed' || kind === 'cannot-tell') && message.writing.text.trim() === '';

function draftEntry(context: CardContext, { message, savedAt }: Draft, ...more: string[]): Widget {
  const { texts } = context;
  const [title, ...to] = message ? nameOf(message, texts) : [texts.draft.unreadable];
  return entry(title, ...to, texts.draft.saved(...context.when(savedAt)), ...more);
}

function offers(context: CardContext, clues: Clues, drafts: Draft[]): Widgets {
  const { texts } = context;
  return drafts.flatMap((draft) => {
    const ending = lastWords(draft.message?.writing.text ?? '');
    return [
      draftEntry(context, draft, ...(ending ? [texts.quoted(ending)] : [])),
      buttons(primary(showButton(texts.draft.pick, { name: 'draft', clues, chosen: refOf(draft) }))),
    ];
  });
}

/** Gmail tells nothing of the text, so a window that has only text looks the same. `drafts` may be that text. */
function blankWindow(context: CardContext, screen: DraftScreen, drafts: Draft[]): Section[] {
  const { draft: texts } = context.texts;
  const { clues } = screen;
  const again = buttons(
    primary(showButton(texts.again, screen)),
    showButton(texts.browse, { name: 'choose-draft', clues }),
  );
  return [
    section([headline('unknown', texts.empty), paragraph(clues.isReply ? texts.unsavedHelp : texts.blankHelp), again]),
    ...(drafts.length > 0 ? [section(offers(context, clues, drafts), texts.alreadyWritten)] : []),
  ];
}

/** Gives no verdict: none of these is known to be the open draft. */
function choice(context: CardContext, clues: Clues, drafts: Draft[], mayBrowse = true): Section[] {
  const { texts } = context;
  const again = showButton(texts.draft.again, { name: 'draft', clues });
  const browse = mayBrowse && showButton(texts.draft.browse, { name: 'choose-draft', clues });
  if (drafts.length === 0) {
    const notFound = [headline('unknown', texts.draft.notFound), paragraph(texts.draft.notFoundHelp)];
    return [section([...notFound, buttons(primary(again), browse)])];
  }
  const question = headline('unknown', drafts.length === 1 ? texts.draft.confirm : texts.draft.choose);
  return [section([question, ...offers(context, clues, drafts), note(texts.draft.chooseHelp), buttons(again, browse)])];
}

export function chooseDraftCard(context: CardContext, { clues }: { clues: Clues }): Section[] {
  return choice(context, clues, draftsToOffer(clues), false);
}

export function draftCard(context: CardContext, screen: DraftScreen): Section[] {
  const { texts } = context;
  const clues = cluesIn(context.event, screen.clues);
  const lookup = screen.chosen ? followDraft(screen.chosen) : findDraft(clues, screen);
  const { likeliest: draft, isCertain, drafts } = lookup;
  if (lookup.isBlank)
    return blankWindow(context, { name: 'draft', clues, blankAt: screen.blankAt ?? Date.now() }, drafts);
  if (!draft) return choice(context, clues, drafts);

  const { message } = draft;
  const verdict = message && verdictOn(context.state, message);
  // A warning about the wrong draft costs a glance, but an all-clear about it could cost the file.
  if (!isCertain && !verdict?.warn) return choice(context, clues, drafts);

  const pinned: DraftScreen = { name: 'draft', clues, chosen: refOf(draft) };
  const lastFound = { ...refOf(draft), isCertain };
  const again = primary(showButton(texts.draft.again, screen.chosen ? pinned : { name: 'draft', clues, lastFound }));
  const another = buttons(showButton(texts.draft.another, { name: 'choose-draft', clues }));
  const about = [draftEntry(context, draft), note(texts.draft.lag), another];
  const noVerdict = (title: string, cause: string): Section[] => [
    section([headline('unknown', title), paragraph(cause), buttons(again)]),
    section(about, texts.draft.found),
  ];
  if (!verdict) return noVerdict(texts.notChecked.title, texts.notChecked.unreadable);
  if (isEmpty(message, verdict)) return noVerdict(texts.draft.empty, texts.draft.emptyHelp);
  return [
    section([...verdictWidgets(context, message, verdict), verdictButtons(context, message, verdict, pinned, again)]),
    section(about, texts.draft.checked),
  ];
}

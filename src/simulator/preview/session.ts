import { unescape } from 'node:querystring';
import { header } from '../../addon/gmail/payload';
import { clickablesOf, inputsOf, valuesOf, type Button } from '../host/card-data';
import { HOUR, MINUTE } from '../../core';
import { ComposeWindow } from '../host/gmail/compose-window';
import { addressesOf, asTyped, replyTo, type Letter } from '../host/gmail/letter';
import type { StoredMessage } from '../host/gmail/mailbox';
import type { LocalHost } from '../host/local-host';
import type { Sidebar } from '../host/sidebar';
import type { SampleDraft } from '../sample';

export const LANGUAGES: Record<string, string> = { en: 'English', de: 'Deutsch' };
export const CARD_FIELD = 'card:';

// Long enough for the hourly watch to see the message first.
const SCHEDULE_HOURS = 3;

/** What the person at the preview has open, and what each of the page's buttons does. */
export class Session {
  open: ComposeWindow | StoredMessage | undefined;
  sidebar: Sidebar;
  toast: string | undefined;
  /** The part of the page that the last click was about, which a narrow screen scrolls to. */
  changed: 'add-on' | 'mail' | undefined;
  /** Counts the forms taken, so that one from an outdated page cannot act on a newer card or draft. */
  revision = 0;
  private readonly scheduled = new Map<string, ComposeWindow>();
  private readonly exampleIds = new Map<SampleDraft, string>();

  constructor(
    readonly host: LocalHost,
    readonly examples: SampleDraft[],
  ) {
    this.open = host.compose();
    this.sidebar = host.openHome();
  }

  /** A button names its target by its place in this list. */
  get clickables(): Button[] {
    const { card, menu } = this.sidebar;
    return [...(card ? clickablesOf(card) : []), ...menu];
  }

  /** Such a card is not drawn afresh unasked, which would wipe what was typed into it. */
  private get showsForm(): boolean {
    const { card } = this.sidebar;
    return card !== undefined && inputsOf(card).length > 0;
  }

  /** Takes the page's one form: first what was typed, then the button, whose value is "verb" or "verb:argument". */
  submit(form: URLSearchParams): void {
    this.toast = this.changed = undefined;
    if (form.get('revision') !== String(this.revision)) {
      this.toast = 'That page was out of date, so nothing was done.';
      return;
    }
    this.revision++;
    if (this.open instanceof ComposeWindow) this.takeDraft(this.open, form);
    this.takeCardInputs(form);
    const [verb, ...argument] = (form.get('do') ?? '').split(':');
    if (['check', 'click', 'back', 'home', 'open', 'follow'].includes(verb)) this.changed = 'add-on';
    this.act(verb, argument.join(':'));
  }

  private act(verb: string, argument: string): void {
    const { host, open } = this;
    if (verb === 'compose') this.compose(this.examples[parseInt(argument)]);
    else if (verb === 'open') this.show(host.mailbox.get(argument));
    else if (verb === 'click') this.click(this.clickables[parseInt(argument)]);
    else if (verb === 'follow') this.follow(argument);
    else if (verb === 'back') this.sidebar.back();
    else if (verb === 'home') this.sidebar = host.openHome();
    else if (verb === 'hour' || verb === 'day') this.pass(verb === 'hour' ? 1 : 24);
    else if (verb === 'language') this.speak(argument);
    else if (open instanceof ComposeWindow) this.actOnDraft(open, verb, argument);
    else if (open) this.actOnMessage(open, verb);
  }

  /** An example takes the place of its own untouched copy, which the add-on could not tell from it. */
  private compose(example: SampleDraft | undefined): void {
    // People take a moment between drafts, and the add-on tells drafts apart by when they were saved.
    this.host.clock.advance(MINUTE);
    const window = this.host.compose(example?.letter);
    if (example) {
      // Any save gives a draft a new id, so this finds no copy that was edited or sent.
      this.host.mailbox.remove(this.exampleIds.get(example) ?? '');
      this.exampleIds.set(example, window.saved!.id);
    }
    this.write(window);
    this.changed = example ? 'add-on' : 'mail';
  }

  private actOnDraft(window: ComposeWindow, verb: string, argument: string): void {
    const { to, cc, files = [] } = window.letter;
    if (verb === 'check') this.sidebar = this.host.openCompose(window);
    else if (verb === 'detach') this.edit(window, { files: files.filter((_, index) => String(index) !== argument) });
    else if (verb === 'discard') this.close(() => window.discard(), 'Draft discarded.');
    else if (verb !== 'send' && verb !== 'schedule') return;
    else if (addressesOf([to ?? [], cc ?? []].flat()).length === 0) this.toast = 'Add a recipient’s address first.';
    else if (verb === 'send') this.close(() => window.send(), 'Put in Sent. Pass an hour, and the watch looks at it.');
    else {
      const schedule = (): unknown =>
        this.scheduled.set(window.schedule(this.host.clock.now + SCHEDULE_HOURS * HOUR).id, window);
      this.close(schedule, `Scheduled to go out in ${SCHEDULE_HOURS} hours.`);
    }
  }

  private actOnMessage(message: StoredMessage, verb: string): void {
    const window = this.scheduled.get(message.id);
    if (verb === 'reply') this.write(this.host.compose(replyTo(message, this.host.address)));
    else if (verb === 'cancel-send' && window) {
      window.save();
      this.write(window);
    }
  }

  private takeDraft(window: ComposeWindow, form: URLSearchParams): void {
    const { letter } = window;
    const changes: Letter = {};
    for (const field of ['to', 'cc', 'subject', 'text'] as const) {
      const typed = form.get(field)?.replaceAll('\r\n', '\n');
      if (typed !== undefined && typed !== asTyped(letter[field])) changes[field] = typed;
    }
    const file = form.get('file')?.trim();
    if (file) changes.files = [...(letter.files ?? []), file];
    if (Object.keys(changes).length > 0) this.edit(window, changes);
  }

  private edit(window: ComposeWindow, changes: Letter): void {
    window.type(changes);
    this.host.clock.advance(this.host.platform.draftSaveLagMs);
  }

  private takeCardInputs(form: URLSearchParams): void {
    for (const input of this.sidebar.card ? inputsOf(this.sidebar.card) : []) {
      const values = form.getAll(CARD_FIELD + input.field).map((value) => value.replaceAll('\r\n', '\n'));
      if (values.join() !== valuesOf(input).join()) this.sidebar.fill(input.field, values);
    }
  }

  private click(target: Button | undefined): void {
    if (!target) return;
    this.sidebar.click(target);
    const { notification, openedDraft, openedLink } = this.sidebar;
    this.toast = notification;
    if (openedDraft) [this.open, this.changed] = [openedDraft, 'mail'];
    if (openedLink) this.follow(openedLink);
  }

  /** A link into Gmail opens the message here. The preview leads nowhere else. */
  private follow(link: string): void {
    const wanted = /rfc822msgid:<?([^>]+)/.exec(unescape(link))?.[1];
    for (const message of wanted ? this.host.mailbox.newestFirst() : []) {
      if (header(message.payload, 'message-id') === `<${wanted}>`) return this.show(message);
    }
    this.toast = `In Gmail, this opens ${link}`;
  }

  private show(message: StoredMessage | undefined): void {
    if (message?.labelIds.includes('DRAFT')) return this.write(ComposeWindow.reopen(this.host, message.id));
    this.open = message;
    this.sidebar = message ? this.host.openMessage(message.id) : this.host.openHome();
  }

  private write(window: ComposeWindow): void {
    this.open = window;
    this.sidebar = window.saved ? this.host.openCompose(window) : this.host.openHome();
  }

  private close(finish: () => unknown, toast: string): void {
    finish();
    this.show(undefined);
    this.toast = toast;
  }

  private speak(language: string): void {
    if (Object.hasOwn(LANGUAGES, language)) this.host.locale = language;
    if (this.showsForm) this.toast = `The next card will be in ${LANGUAGES[this.host.locale]}.`;
    else this.sidebar.reload();
  }

  private pass(hours: number): void {
    const { host, open } = this;
    const emailsBefore = host.outbox.length;
    const failure = host.passHours(hours).find(({ error }) => error)?.error;
    const form = this.showsForm && this.sidebar;
    if (!(open instanceof ComposeWindow)) this.show(open && (this.scheduled.get(open.id)?.sent ?? open));
    if (form) this.sidebar = form;
    else if (open instanceof ComposeWindow) this.sidebar.reload();
    const news = host.outbox.length > emailsBefore ? ' Clipcheck sent you an email: see the Inbox.' : '';
    this.toast = failure
      ? `The hourly run failed: ${failure.message}`
      : `${hours === 1 ? 'An hour' : 'A day'} has passed.${news}`;
  }
}

import type { Answer, Mail, Verdict } from '../../core';
import { showQuestion, type Choice } from '../shared/question';
import { hintWhileTyping } from './hint';
import type { Outbox, Outgoing } from './outbox';
import * as page from './page';
import type { Compose, Gesture, Part } from './page';

/** Why the page is not guarded, where it is not. It holds no mail. */
export interface Health {
  missing: Part[];
  failure?: 'check' | 'question';
}

/** What the guard needs from outside the page. The preview has its own, with no extension behind it. */
export interface Host {
  locale: string;
  /** False once an update or the user has taken the extension away from under this script. */
  isCurrent(): boolean;
  /** A send can only be held while its event is being handled, so this cannot wait for anything. */
  check(mail: Mail, answers: Answer[]): Verdict;
  /** The same, off the thread that the user types on. */
  checkAside(mail: Mail, answers: Answer[]): Promise<Verdict>;
  outbox?: Outbox;
  report?(health: Health): void;
}

interface Draft {
  answers: Answer[];
  /** How many files it had when it was last held. */
  filesWhenHeld?: number;
}

// Stopping only some events of a press has been seen to send the mail all the same.
const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'keydown', 'keypress', 'keyup'];
const QUESTION_TAG = 'clipcheck-question';
const SAMPLE: Mail = {
  subject: 'Report',
  html: 'Hi Ana,<br><br>I have attached two reports. See you on Monday.<br><br>Best,<br>Robin<blockquote>Any news?</blockquote>',
};

/** Holds a send that seems to lack its file. Whatever goes wrong, the event goes on to Gmail. */
export class Guard {
  private readonly drafts = new WeakMap<Compose, Draft>();
  private readonly standingDown = new AbortController();
  private failure: Health['failure'];
  /** What became of the press that is under way, so that all its events fare alike. */
  private press?: 'held' | 'passed';

  constructor(private readonly host: Host) {
    const { signal } = this.standingDown;
    // Firefox ends the old script on an update, and leaves its question on the screen.
    document.querySelector(QUESTION_TAG)?.remove();
    for (const type of PRESS_EVENTS) {
      addEventListener(type, (event) => this.onEvent(event), { capture: true, signal });
    }
    hintWhileTyping((compose) => this.expectsFile(compose), host.locale, signal);
  }

  /** Looks at the page afresh, and reports what it finds. */
  health(): Health {
    const health = { missing: page.missingFromPage(), failure: this.failure };
    this.host.report?.(health);
    return health;
  }

  /** The first checks load the model and compile its patterns, which a Send should not wait for. */
  warmUp(): void {
    this.failure = 'check';
    try {
      for (const files of [[], [{ name: 'report.pdf' }]]) this.host.check({ ...SAMPLE, files }, []);
      this.failure = undefined;
    } finally {
      this.health();
    }
  }

  private onEvent(event: Event): void {
    if (!this.host.isCurrent()) return this.standingDown.abort();
    // Gmail would take these keys for its shortcuts. The question's buttons need only their default action.
    const isInQuestion = (event.target as Element).localName === QUESTION_TAG;
    if (isInQuestion && event instanceof KeyboardEvent) {
      event.stopImmediatePropagation();
      if (event.repeat && event.key !== 'Tab') event.preventDefault();
    }
    // A script's events, our own replay among them, are neither held nor learned from.
    if (!event.isTrusted) return;
    if (event.type === 'pointerdown' || (event.type === 'keydown' && !(event as KeyboardEvent).repeat)) {
      this.press = undefined;
      this.host.outbox?.notePress(page.composeOf(event));
    }
    if (!this.press && (this.press = this.decide(event))) setTimeout(() => this.health());
    if (this.press === 'held') {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    if (event.type === 'click' || event.type === 'keyup') this.press = undefined;
  }

  private decide(event: Event): 'held' | 'passed' | undefined {
    // A fault of ours must not cost a message, so it is caught, and the toolbar icon tells of it.
    try {
      const gesture = page.gestureOf(event);
      if (!gesture) return undefined;
      this.failure = undefined;
      if (page.missingFrom(gesture.compose).length > 0) return 'passed';
      const mail = page.mailIn(gesture.compose);
      const verdict = this.host.check(mail, this.draftOf(gesture.compose).answers);
      if (verdict.warn && this.ask(gesture, mail, verdict)) return 'held';
      this.letGo(gesture.compose, mail, verdict);
    } catch {
      this.failure = 'check';
    }
    return 'passed';
  }

  /** Whether the question is now on the screen. */
  private ask(gesture: Gesture, mail: Mail, verdict: Verdict): boolean {
    const { compose } = gesture;
    const draft = this.draftOf(compose);
    const holder = document.body.appendChild(document.createElement(QUESTION_TAG));
    const onChoice = (choice: Choice): void => {
      holder.remove();
      if (choice === 'attach') page.press(page.attachButton(compose));
      if (choice !== 'send') return;
      draft.answers.push({ fingerprint: verdict.fingerprint, needsFile: false });
      try {
        // First, since Gmail may show its notice at once.
        this.letGo(compose, mail, verdict);
      } finally {
        void page.replay(gesture);
      }
    };
    let isShown = false;
    try {
      const dialog = showQuestion(holder.attachShadow({ mode: 'open' }), {
        verdict,
        locale: this.host.locale,
        choices: ['attach', 'send', 'back'],
        onChoice,
        // The second half of a double click on Send may land on a button.
        accepts: (event) => event.isTrusted && (event as MouseEvent).detail <= 1,
      });
      isShown = isOnScreen(dialog);
    } finally {
      if (isShown) draft.filesWhenHeld = verdict.files.length;
      else {
        holder.remove();
        this.failure = 'question';
      }
    }
    return isShown;
  }

  private letGo(compose: Compose, mail: Mail, { files }: Verdict): void {
    const { answers, filesWhenHeld = Infinity } = this.draftOf(compose);
    const message: Outgoing = {
      mail: { ...mail, date: Date.now() },
      answers,
      isFileSaved: files.length > filesWhenHeld,
    };
    // A draft that Undo brings back starts afresh.
    this.host.outbox?.expect(message, compose, () => this.drafts.delete(compose));
  }

  /** Without a compose, the focus has moved somewhere else, which may be a compose that we failed to find. */
  private async expectsFile(compose: Compose | undefined): Promise<boolean> {
    if (!this.host.isCurrent()) this.standingDown.abort();
    if (this.standingDown.signal.aborted) return false;
    try {
      if (!compose || page.missingFrom(compose).length > 0) return false;
      const { warn } = await this.host.checkAside(page.mailIn(compose), this.draftOf(compose).answers);
      if (this.failure === 'check') this.failure = undefined;
      return warn;
    } catch {
      this.failure = 'check';
      return false;
    } finally {
      this.health();
    }
  }

  private draftOf(compose: Compose): Draft {
    if (!this.drafts.has(compose)) this.drafts.set(compose, { answers: [] });
    return this.drafts.get(compose)!;
  }
}

function isOnScreen(dialog: HTMLElement): boolean {
  const { x, y, width, height } = dialog.getBoundingClientRect();
  const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
  return dialog.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true }) && onTop?.localName === QUESTION_TAG;
}

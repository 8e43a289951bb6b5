import { MINUTE } from '../../core';
import type { SentMessage } from '../shared/store';
import { isBeingWritten, isOpen, isPopOut, isUndo, sentNotice, undoLink, type Compose } from './page';

export type Outgoing = Omit<SentMessage, 'id'>;

// For each step: an upload to end or a date to be picked, the notice to come, and Undo, which lasts 30 seconds at most.
const PATIENCE = 2 * MINUTE;

interface Expected {
  message: Outgoing;
  /** None for a message from another window. */
  compose?: Compose;
  isGone: boolean;
  onGone?(): void;
  /** It was there before, and so tells of another message. */
  oldNotice: Element | null;
  /** Something other than the send may have closed its compose, or Undo may have brought it back. */
  needsNotice: boolean;
}

/**
 * Tells which messages really went out: their compose closed, Gmail's notice said "sent", and its offer to undo ran
 * out. Gmail may change that notice, so a compose also counts that closed at the send itself and did not come back.
 * It watches the page only while a message is on its way.
 */
export class Outbox {
  private expected?: Expected;
  private undoable?: Outgoing;
  private lastNotice: Element | null = null;
  private readonly observer = new MutationObserver(() => this.look());
  private timer?: number;

  /** A pop-out may close before any notice, so `expectElsewhere` has Gmail's other windows look out for one too. */
  constructor(
    private readonly onSent: (message: Outgoing) => void,
    private readonly expectElsewhere: (message: Outgoing) => void,
  ) {
    for (const type of ['click', 'keydown']) addEventListener(type, (event) => this.noteUndo(event), true);
    addEventListener('pagehide', () => this.finish());
  }

  expect(message: Outgoing, compose?: Compose, onGone?: () => void): void {
    this.stopExpecting();
    const oldNotice = compose ? sentNotice() : this.lastNotice;
    this.expected = { message, compose, isGone: !compose, onGone, oldNotice, needsNotice: !compose || isPopOut() };
    if (compose && isPopOut()) this.expectElsewhere(message);
    this.observer.observe(document, { childList: true, subtree: true });
    this.awaitNextStep();
    this.look();
  }

  /** The user has pressed a key or a button, in this compose or outside any. */
  notePress(compose: Compose | undefined): void {
    const { expected } = this;
    if (!expected?.compose) return;
    expected.needsNotice ||= isBeingWritten(expected.message.mail);
    if (expected.compose !== compose) return;
    // The user is still at work there, so the last send came to nothing.
    this.expected = undefined;
    this.look();
  }

  private noteUndo(event: Event): void {
    if (!(this.expected ?? this.undoable) || !isUndo(event)) return;
    this.undoable = this.expected = undefined;
    this.finish();
  }

  private look(): void {
    const { expected } = this;
    const notice = sentNotice();
    if (expected) this.follow(expected, notice);
    if (!notice || !undoLink()) this.settle();
    if (!this.expected && !this.undoable) this.finish();
  }

  private follow(expected: Expected, notice: Element | null): void {
    if (!notice) expected.oldNotice = null;
    if (expected.isGone) expected.needsNotice ||= isBeingWritten(expected.message.mail);
    if (expected.compose && isOpen(expected.compose)) return;
    if (!expected.isGone) {
      expected.isGone = true;
      expected.onGone?.();
      this.awaitNextStep();
    }
    if (!notice || notice === expected.oldNotice) return;
    this.settle();
    [this.undoable, this.expected, this.lastNotice] = [expected.message, undefined, notice];
    this.awaitNextStep();
  }

  private awaitNextStep(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.finish(), PATIENCE);
  }

  private settle(): void {
    if (this.undoable) this.onSent(this.undoable);
    this.undoable = undefined;
  }

  private stopExpecting(): void {
    const { expected } = this;
    this.expected = undefined;
    if (expected && !expected.needsNotice && !isBeingWritten(expected.message.mail)) this.onSent(expected.message);
  }

  private finish(): void {
    this.settle();
    this.stopExpecting();
    this.observer.disconnect();
    clearTimeout(this.timer);
  }
}

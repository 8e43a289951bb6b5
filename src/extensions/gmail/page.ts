// All that Clipcheck knows of Gmail's page, which changes without notice. Nothing here depends on its language.
import type { Mail, MailFile } from '../../core';

/** One compose window: a new message, an inline reply, a forward or a pop-out. */
export type Compose = HTMLElement;

const REGION = '[role=region][data-compose-id]';
const COMPOSE = `.M9, div:has(> ${REGION})`;
const SEND_CELL = ':is(.IZ .Up, table[role=group] td:first-child)';

/** Every compose has these, and without any one of them Clipcheck holds nothing. */
const ANCHORS = {
  body: '[g_editable=true][contenteditable=true]',
  subject: 'input[name=subjectbox]',
  recipients: '[name=to]',
  quote: 'input[name=uet]',
  files: '.GM',
  attach: '[command=Files]',
  // Send, and Send & archive.
  send: `${SEND_CELL} [role=button]:not([aria-haspopup])`,
  sendOptions: `${SEND_CELL} [role=button][aria-haspopup]`,
};

// These come and go.
const SCHEDULE = '[selector=scheduledSend]';
const OPEN_SEND_OPTIONS = `${ANCHORS.sendOptions}[aria-expanded=true]`;
const FILE_ROW = '.dL, :has(> input[name=attach])';
const UPLOAD = '[role=progressbar], .dQ';
const RECIPIENT_FIELD = ':is([name=to], [name=cc], [name=bcc])';
const UNDO = '#link_undo';

// Only the start of a hidden quote bears on the verdict, and a long thread's runs to megabytes.
const QUOTE_LENGTH = 10_000;

export type Part = 'window' | keyof typeof ANCHORS | 'schedule';

/** A way to send, with the control or the field that the user pressed. */
export interface Gesture {
  way: 'button' | 'shortcut' | 'schedule';
  compose: Compose;
  event: Event;
  control: Element;
}

const all = (scope: ParentNode, selector: string): HTMLElement[] => [...scope.querySelectorAll<HTMLElement>(selector)];
const field = (compose: Compose, name: string): string =>
  compose.querySelector<HTMLInputElement>(`input[name=${name}]`)?.value ?? '';
const targetOf = ({ target }: Event): Element | undefined => (target instanceof Element ? target : undefined);

export const composeOf = (event: Event): Compose | undefined => targetOf(event)?.closest<Compose>(COMPOSE) ?? undefined;
export const attachButton = (compose: Compose): HTMLElement | null => compose.querySelector(ANCHORS.attach);

export const isPopOut = (): boolean => document.body.matches('.xE');

function openComposes(): Compose[] {
  // Trying :has() on every element of a large page takes milliseconds.
  const found = all(document, `.M9, ${REGION}`).map((element) => element.closest<Compose>(COMPOSE));
  return [...new Set(found)].filter((compose) => compose !== null).filter(isOpen);
}

/** A full-screen compose may leave its shell behind. */
export function isOpen(compose: Compose): boolean {
  return compose.isConnected && Object.values(ANCHORS).some((anchor) => compose.querySelector(anchor));
}

export function missingFrom(compose: Compose): Part[] {
  const missing = Object.entries(ANCHORS).flatMap(([part, anchor]) => (compose.querySelector(anchor) ? [] : part));
  const lacksSchedule = compose.querySelector(OPEN_SEND_OPTIONS) && !document.querySelector(SCHEDULE);
  return [...(missing as Part[]), ...(lacksSchedule ? (['schedule'] as const) : [])];
}

export function missingFromPage(): Part[] {
  const composes = openComposes();
  const fields = all(document, `${ANCHORS.body}, ${ANCHORS.subject}`);
  // After a redesign that leaves no anchor at all, the only sign of a compose is the user in an editor.
  const isLost = composes.length === 0 && document.activeElement?.matches('[contenteditable=true][aria-multiline]');
  const isStray = fields.some((element) => !element.closest(COMPOSE));
  return [...new Set([...(isLost || isStray ? (['window'] as const) : []), ...composes.flatMap(missingFrom)])];
}

const subjectIn = (compose: Compose): string => field(compose, 'subjectbox') || field(compose, 'subject');

/** A draft that Undo brings back may be another element, with other ids. */
export const isBeingWritten = ({ subject }: Mail): boolean =>
  openComposes().some((open) => subjectIn(open) === subject);

/** For a compose from which nothing is missing. */
export function mailIn(compose: Compose): Mail {
  const body = compose.querySelector(ANCHORS.body)!;
  return {
    id: field(compose, 'draft'),
    threadId: field(compose, 'rt'),
    subject: subjectIn(compose),
    // A pasted picture has a blob's address until it is uploaded, and the core knows such a one as data.
    html:
      body.innerHTML.replaceAll(' src="blob:', ' src="data:') +
      (body.querySelector('.gmail_quote') ? '' : hiddenQuoteIn(compose)),
    recipients: recipientsIn(compose),
    files: filesIn(compose),
    kind: compose.querySelector('.Un .mI') ? 'forward' : undefined,
    headers: { 'in-reply-to': field(compose, 'rm') },
  };
}

function hiddenQuoteIn(compose: Compose): string {
  const html = field(compose, 'uet').slice(0, QUOTE_LENGTH);
  // Quoted a second time, it would no longer pass for the message that is answered.
  return html === '' || html.includes('<blockquote') ? html : `<blockquote class="gmail_quote">${html}</blockquote>`;
}

function recipientsIn(compose: Compose): string[] {
  const chips = all(compose, `${RECIPIENT_FIELD} [role=option][data-hovercard-id]`);
  const unfinished = compose.querySelectorAll<HTMLInputElement>(`${RECIPIENT_FIELD} input[role=combobox]`);
  const typed = [...unfinished].flatMap(({ value }) => value.split(/[\s,;<>]+/));
  return [...chips.map(({ dataset }) => dataset.hovercardId!), ...typed].filter((address) => address.includes('@'));
}

function filesIn(compose: Compose): MailFile[] {
  return all(compose.querySelector(ANCHORS.files)!, `${FILE_ROW}, ${UPLOAD}`)
    .filter((row, _, rows) => !rows.some((other) => other !== row && other.contains(row)))
    .map((row) => ({ name: row.querySelector('.vI')?.textContent?.trim() ?? '' }));
}

/** The send that this event begins, if any. */
export function gestureOf(event: Event): Gesture | undefined {
  const target = targetOf(event);
  const gesture = (way: Gesture['way'], control?: Element | null, compose = composeOf(event)): Gesture | undefined =>
    control && compose ? { way, compose, event, control } : undefined;

  if (event instanceof KeyboardEvent) {
    if (event.type !== 'keydown' || event.isComposing || !['Enter', ' '].includes(event.key)) return undefined;
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) return gesture('shortcut', target);
    // The focus stays on the arrow while its menu is open.
    return gesture('button', target?.closest(ANCHORS.send)) ?? gesture('schedule', target?.closest(OPEN_SEND_OPTIONS));
  }
  if (!(event instanceof MouseEvent) || event.button !== 0) return undefined;
  const item = target?.closest(SCHEDULE);
  // The menu may lie outside its compose. Its item acts on release, even after a press that began on the arrow.
  if (item) return gesture('schedule', item, composeOf(event) ?? composeWithOpenMenu());
  return event.type.endsWith('up') ? undefined : gesture('button', target?.closest(ANCHORS.send));
}

function composeWithOpenMenu(): Compose | undefined {
  return openComposes().find((compose) => compose.querySelector(OPEN_SEND_OPTIONS));
}

/** Does what the user's gesture would have done. Gmail takes events from scripts as it takes the user's. */
export async function replay({ way, compose, event, control }: Gesture): Promise<void> {
  const buttons = all(compose, ANCHORS.send);
  if (way === 'schedule') {
    if (!compose.querySelector(OPEN_SEND_OPTIONS)) press(compose.querySelector(ANCHORS.sendOptions));
    // The menu may be built anew each time that it opens.
    await new Promise(requestAnimationFrame);
    const item = compose.querySelector(SCHEDULE) ?? all(document, SCHEDULE).find((each) => each.checkVisibility());
    press(item?.firstElementChild ?? item);
  } else if (way === 'button') press(control);
  else if (buttons.length === 1) press(buttons[0]);
  else {
    // Only Gmail knows which of two buttons the shortcut stands for.
    const { key, code, keyCode, ctrlKey, metaKey } = event as KeyboardEvent;
    const keys = { key, code, keyCode, ctrlKey, metaKey, bubbles: true, cancelable: true };
    for (const type of ['keydown', 'keyup']) control.dispatchEvent(new KeyboardEvent(type, keys));
  }
}

export function press(control: Element | null | undefined): void {
  if (!control) return;
  const { x, y, width, height } = control.getBoundingClientRect();
  const at = { clientX: x + width / 2, clientY: y + height / 2, bubbles: true, cancelable: true };
  for (const type of ['pointerover', 'mouseover', 'pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
    control.dispatchEvent(type.startsWith('pointer') ? new PointerEvent(type, at) : new MouseEvent(type, at));
  }
}

/** "View message", in the notice that a message was sent or scheduled. Other notices offer Undo too. */
export const sentNotice = (): Element | null => document.querySelector('#link_vsm');
export const undoLink = (): Element | null => document.querySelector(UNDO);

export function isUndo(event: Event): boolean {
  const target = targetOf(event);
  const isOnLink = Boolean(target?.closest(UNDO));
  if (!(event instanceof KeyboardEvent)) return isOnLink && event.type === 'click';
  const isShortcut = event.key === 'z' && !target?.closest('input, textarea, [contenteditable=true]');
  return event.type === 'keydown' && (isShortcut || (isOnLink && ['Enter', ' '].includes(event.key)));
}

import { plainText } from '../host/card-markup';
import { ComposeWindow } from '../host/gmail/compose-window';
import { asTyped, letterOf, type Letter } from '../host/gmail/letter';
import type { StoredMessage } from '../host/gmail/mailbox';
import { icon, iconButton, textArea } from './card-view';
import { html, type Html } from './html';
import type { Session } from './session';

const FOLDERS = { INBOX: 'Inbox', DRAFT: 'Drafts', SCHEDULED: 'Scheduled', SENT: 'Sent' };
const LISTED_PER_FOLDER = 50;

export function timeView(time: number, timeZone: string): string {
  return new Date(time).toLocaleString('en-GB', { timeZone, dateStyle: 'medium', timeStyle: 'short' });
}

export function foldersView({ host, open }: Session): Html {
  const all = [...host.mailbox.newestFirst()];
  const current = open instanceof ComposeWindow ? open.saved : open;
  const folders = Object.entries(FOLDERS).map(([label, name]) => {
    const messages = all.filter(({ labelIds, isScheduled }) =>
      (isScheduled ? ['SCHEDULED'] : labelIds).includes(label),
    );
    const rows = messages.slice(0, LISTED_PER_FOLDER).map((message) => rowView(message, message === current));
    return (
      rows.length > 0 &&
      html`<section aria-label="${name}">
        <h3>${name} <small>${messages.length}</small></h3>
        ${rows}
      </section>`
    );
  });
  return html`<nav id="folders" tabindex="-1">
    <button class="filled_tonal" name="do" value="compose">New message</button>${folders}
  </nav>`;
}

function rowView(message: StoredMessage, isCurrent: boolean): Html {
  const { to, subject, files = [] } = letterOf(message);
  // Saving gives a draft a new id, so a click on the open one must not name the old id.
  return html`<button
    class="row decorated"
    name="do"
    value="${!isCurrent && `open:${message.id}`}"
    aria-current="${String(isCurrent)}"
  >
    <span class="lines cut"><span>${subject || '(no subject)'}</span><small>${to}</small></span>
    ${files.length > 0 && icon('attach_file')}
  </button>`;
}

export function openMailView(session: Session): Html {
  const { open, host, examples } = session;
  const choices = examples.map(
    ({ title }, index) => html`<button name="do" value="compose:${index}">${title}</button>`,
  );
  const nothing = html`<p class="empty quiet">Write a new message, open one from the list, or let time pass.</p>`;
  return html`<main id="mail" tabindex="-1">
    ${open instanceof ComposeWindow ? draftView(open.letter, session) : open ? messageView(open, host.timeZone) : nothing}
    <section class="examples">
      <h3>Try an example</h3>
      <div class="buttons">${choices}</div>
    </section>
  </main>`;
}

function draftView(letter: Letter, { host }: Session): Html {
  const [{ text: checkLabel }] = host.manifest.addOns.gmail.composeTrigger.selectActions;
  const line = (label: string, name: 'to' | 'cc' | 'subject'): Html => {
    const input = html`<input name="${name}" value="${asTyped(letter[name])}" />`;
    return html`<label class="line"><span class="quiet">${label}</span>${input}</label>`;
  };
  const files = (letter.files ?? []).map((name, index) =>
    fileView(name, iconButton('close', `detach:${index}`, `Remove ${name}`)),
  );
  return html`<article class="sheet" aria-label="Draft">
    <h2>Draft</h2>
    ${line('To', 'to')} ${line('Cc', 'cc')} ${line('Subject', 'subject')} ${textArea('text', letter.text, 'Message')}
    <div class="buttons">
      ${files}
      <input name="file" aria-label="File name" placeholder="A file’s name, such as plan.pdf" />
      <button name="do" value="save">Attach</button>
    </div>
    <div class="buttons actions">
      <button class="filled" name="do" value="send">Send</button>
      <button name="do" value="schedule">Schedule</button>
      <button class="filled_tonal" name="do" value="check">${icon('attach_file')}${checkLabel}</button>
      <button class="borderless" name="do" value="discard">Discard</button>
    </div>
  </article>`;
}

function messageView(message: StoredMessage, timeZone: string): Html {
  const { from, to, subject, text, html: markup = '', files = [] } = letterOf(message);
  const action = message.isScheduled
    ? html`<button name="do" value="cancel-send">Cancel send</button>`
    : html`<button name="do" value="reply">Reply</button>`;
  return html`<article class="sheet" aria-label="Open message">
    <h2>${subject || '(no subject)'}</h2>
    <p class="quiet">From ${from} to ${to}, ${timeView(message.date, timeZone)}</p>
    <p class="text body">${bodyView(text ?? plainText(markup))}</p>
    <div class="buttons">${files.map((name) => fileView(name))}</div>
    <div class="buttons actions">${action}</div>
  </article>`;
}

function fileView(name: string, remove?: Html): Html {
  return html`<span class="file decorated">${icon('attach_file')}${name}${remove}</span>`;
}

/** Links into Gmail, as Clipcheck's email has them, can be followed. */
function bodyView(text: string): (Html | string)[] {
  const linkView = (url: string): Html => html`<button class="row url" name="do" value="follow:${url}">${url}</button>`;
  return text.split(/(https:\/\/mail\.google\.com\/\S+)/).map((piece, index) => (index % 2 ? linkView(piece) : piece));
}

import type { Button } from '../host/card-data';
import { icon, iconButton, sectionView } from './card-view';
import { html, type Html } from './html';
import { foldersView, openMailView, timeView } from './mail-view';
import { LANGUAGES, type Session } from './session';

/** The whole page is one form, so any button also brings along what was typed. */
export function page(session: Session): Html {
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Clipcheck preview</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="common.css" />
        <link rel="stylesheet" href="preview.css" />
        <script src="keep-place.js" defer></script>
      </head>
      <body>
        <form method="post" action="/" autocomplete="off" data-changed="${session.changed}">
          <input type="hidden" name="revision" value="${session.revision}" />
          <!-- Enter presses a form's first button, which must not be one that sends. -->
          <button name="do" value="save" hidden></button>
          ${topBar(session)} ${foldersView(session)} ${openMailView(session)} ${sidebarView(session)}
          ${session.toast && html`<p class="toast" role="status">${session.toast}</p>`}
        </form>
      </body>
    </html>`;
}

function topBar({ host }: Session): Html {
  const languages = Object.entries(LANGUAGES).map(
    ([code, name]) =>
      html`<button class="borderless" name="do" value="language:${code}" aria-pressed="${String(code === host.locale)}">
        ${name}
      </button>`,
  );
  return html`<header class="buttons" id="top" tabindex="-1">
    <div>
      <h1>Clipcheck preview</h1>
      <p class="quiet">
        This is a preview, not Gmail. The cards are the add-on’s own; nothing is sent or kept.
        <a href="/compose/">Try a held Send</a>, as the browser extension does it.
      </p>
    </div>
    <div class="buttons">
      <time class="quiet">${timeView(host.clock.now, host.timeZone)}</time>
      <button name="do" value="hour">Pass an hour</button>
      <button name="do" value="day">Pass a day</button>
      <span role="group" aria-label="The cards’ language">${languages}</span>
    </div>
  </header>`;
}

function sidebarView({ sidebar, host, clickables }: Session): Html {
  const { card, cards, error, menu } = sidebar;
  const valueFor = (target: Button): string => `click:${clickables.indexOf(target)}`;
  const entries = menu.map(
    (entry) => html`<button class="row" name="do" value="${valueFor(entry)}">${entry.text}</button>`,
  );
  return html`<aside class="sheet" id="add-on" tabindex="-1" aria-label="Add-on">
    <div class="bar buttons">
      ${cards.length > 1 && iconButton('arrow_back', 'back', 'Back')}
      <strong>${host.manifest.addOns.common.name}</strong>
      ${iconButton('home', 'home', 'Home card')}
      <details class="menu">
        <summary aria-label="Menu">${icon('more_vert')}</summary>
        <div class="floating">${entries}</div>
      </details>
    </div>
    ${error && html`<p class="failure" role="alert">The add-on failed: ${error.message}</p>`}
    <article class="card" lang="${host.locale}">${card?.sections.map((each) => sectionView(each, valueFor))}</article>
  </aside>`;
}

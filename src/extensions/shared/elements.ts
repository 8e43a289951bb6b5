import { languageOf } from '../../core';
import { PAGE_STYLE } from './styles';

export type Child = Node | string | false | undefined;

/** Strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children.filter((child) => child !== false && child !== undefined));
  return made;
}

/** Firefox exempts a content script's rules from the page's security policy only where they are set in this way. */
export function styleSheet(rules: string): HTMLStyleElement {
  return Object.assign(document.createElement('style'), { textContent: rules });
}

export function button(label: string, onClick: (event: MouseEvent) => void, look = ''): HTMLButtonElement {
  const made = element('button', { type: 'button', class: look }, label);
  made.addEventListener('click', onClick);
  return made;
}

/** A titled part of a page. */
export function section(title: string, ...children: Child[]): HTMLElement {
  return element('section', { 'aria-label': title }, element('h2', {}, title), ...children);
}

export const paragraph = (...children: Child[]): HTMLElement => element('p', {}, ...children);
export const note = (text = ''): HTMLElement => element('p', { class: 'quiet' }, text);
export const buttons = (...children: Child[]): HTMLElement => element('div', { class: 'buttons' }, ...children);
export const list = (tag: 'ol' | 'ul', lines: string[]): HTMLElement =>
  element(tag, {}, ...lines.map((line) => element('li', {}, line)));

export function pageHeader(title: string, subtitle: string): HTMLElement {
  document.title = title;
  const icon = element('img', { src: 'icon-128.png', alt: '', width: '48', height: '48' });
  return element('header', {}, icon, element('div', {}, element('h1', {}, title), note(subtitle)));
}

/** Fills one of the extension's own pages, which the build leaves empty. */
export function showPage(content: Child[], ownStyle = ''): void {
  Object.assign(document.documentElement, { className: 'clipcheck', lang: languageOf(chrome.i18n.getUILanguage()) });
  document.head.append(styleSheet(PAGE_STYLE + ownStyle));
  document.body.replaceChildren(element('main', {}, ...content));
}

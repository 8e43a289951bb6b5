import { valuesOf } from '../host/card-data';
import type { Button, DecoratedText, Section, Selection, TextInput, Widget } from '../host/card-data';
import { runsOf, type Run } from '../host/card-markup';
import { html, type Html } from './html';
import { CARD_FIELD } from './session';

/** The value of the form's button that clicks a target. */
type ClickValue = (target: Button) => string;

export function sectionView({ header, widgets, collapsible }: Section, valueFor: ClickValue): Html {
  const views = widgets.map((widget) => widgetView(widget, valueFor));
  const title = header && html`<h3>${markupView(header)}</h3>`;
  const folded = html`<details>
    <summary>${title}</summary>
    ${views}
  </details>`;
  return html`<section>${collapsible ? folded : [title, views]}</section>`;
}

function widgetView(widget: Widget, valueFor: ClickValue): Html {
  switch (widget.type) {
    case 'paragraph':
      return html`<p>${markupView(widget.text)}</p>`;
    case 'decorated':
      return decoratedView(widget);
    case 'buttons':
      return html`<div class="buttons">${widget.buttons.map((button) => buttonView(button, valueFor))}</div>`;
    case 'input':
      return inputView(widget);
    case 'selection':
      return selectionView(widget);
  }
}

function markupView(markup: string): Html {
  return html`<span class="text">${runsOf(markup).map(runView)}</span>`;
}

function runView({ text, color = '', bold }: Run): Html {
  return html`<span style="${/^#?\w+$/.test(color) && `color: ${color}`}">${bold ? html`<b>${text}</b>` : text}</span>`;
}

function buttonView(button: Button, valueFor: ClickValue): Html {
  const style = button.style?.toLowerCase();
  return html`<button class="${style}" name="do" value="${valueFor(button)}">${markupView(button.text)}</button>`;
}

function decoratedView({ text, topLabel, wrap, icon: iconName }: DecoratedText): Html {
  return html`<div class="decorated">
    ${iconName && icon(iconName)}
    <span class="lines ${!wrap && 'cut'}">${topLabel && html`<small>${topLabel}</small>`}${markupView(text)}</span>
  </div>`;
}

function inputView({ field, title, hint, value, multiline }: TextInput): Html {
  const name = CARD_FIELD + field;
  const control = multiline ? textArea(name, value) : html`<input name="${name}" value="${value}" />`;
  return html`<label class="field"><span>${title}</span>${control}<small>${hint}</small></label>`;
}

export function textArea(name: string, value = '', label?: string): Html {
  // A browser drops the line break that follows the opening tag, so the value must not be the one to bring it.
  return html`<textarea name="${name}" aria-label="${label}" placeholder="${label}">${`\n${value}`}</textarea>`;
}

function selectionView(selection: Selection): Html {
  const { field, title, style, items } = selection;
  const name = CARD_FIELD + field;
  const isChosen = (value: string): boolean => valuesOf(selection).includes(value);
  if (style === 'DROPDOWN') {
    const options = items.map(
      ({ text, value }) => html`<option value="${value}" ${isChosen(value) && 'selected'}>${text}</option>`,
    );
    const select = html`<select name="${name}">
      ${options}
    </select>`;
    return html`<label class="field">${title}${select}</label>`;
  }
  const type = style === 'RADIO_BUTTON' ? 'radio' : 'checkbox';
  const choices = items.map(({ text, value }) => {
    const box = html`<input type="${type}" name="${name}" value="${value}" ${isChosen(value) && 'checked'} />`;
    return html`<label>${box}${text}</label>`;
  });
  return html`<fieldset>${title && html`<legend>${title}</legend>`}${choices}</fieldset>`;
}

const RING = 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18';

// Our own strokes, under the names of the Material icons that Gmail would draw.
const PATHS: Record<string, string> = {
  arrow_back: 'M20 12H5m6-7-7 7 7 7',
  attach_file: 'M17 7v9a5 5 0 0 1-10 0V6a3.3 3.3 0 0 1 6.6 0v10a1.6 1.6 0 0 1-3.2 0V7',
  check_circle: `${RING}M8 12.5l3 3 5-6`,
  close: 'M7 7l10 10M17 7 7 17',
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2m0 3v.1`,
  home: 'M5 10l7-6 7 6v10h-5v-6h-4v6H5z',
  info: `${RING}m0 4.5v.1m0 3.4v5.5`,
  more_vert: 'M12 5v1m0 5.5v1m0 5.5v1',
  warning: 'M12 3.5 2.5 20h19zM12 10v4m0 3v.1',
};

export function icon(name: string): Html {
  return html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${PATHS[name] ?? RING}" /></svg>`;
}

export function iconButton(name: string, value: string, label: string): Html {
  return html`<button name="do" value="${value}" aria-label="${label}">${icon(name)}</button>`;
}

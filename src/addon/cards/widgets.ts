// The only place that writes card markup. Every text goes through `escaped`, so text from mail stays text.
import { visible } from '../texts/catalogue';

export type Widget = GoogleAppsScript.Card_Service.Widget;
export type Section = GoogleAppsScript.Card_Service.CardSection;

/** Lists of widgets may have gaps, for those that are shown only sometimes. */
export type Widgets = (Widget | false | undefined)[];

const TONES = {
  warning: { icon: 'warning', color: '#c5221f' },
  fine: { icon: 'check_circle', color: '#188038' },
  unknown: { icon: 'help', color: '#b06000' },
  neutral: { icon: 'info', color: undefined },
};

type Tone = keyof typeof TONES;

const GREY = '#5f6368';
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

const escaped = (text: string): string => visible(text).replace(/[&<>]/g, (character) => ENTITIES[character]);
const colored = (markup: string, color?: string): string =>
  color ? `<font color="${color}">${markup}</font>` : markup;
const bold = (text: string): string => `<b>${escaped(text)}</b>`;
const grey = (text: string): string => colored(escaped(text), GREY);

function iconNamed(name: string): GoogleAppsScript.Card_Service.IconImage {
  return CardService.newIconImage().setMaterialIcon(CardService.newMaterialIcon().setName(name));
}

function row(markup: string, icon?: string): GoogleAppsScript.Card_Service.DecoratedText {
  const widget = CardService.newDecoratedText().setText(markup).setWrapText(true);
  if (icon) widget.setStartIcon(iconNamed(icon));
  return widget;
}

export function headline(tone: Tone, text: string): Widget {
  return row(colored(bold(text), TONES[tone].color), TONES[tone].icon);
}

/** A line with the tone's icon, and its details below in grey. */
export function status(tone: Tone, text: string, ...details: string[]): Widget {
  return row([escaped(text), ...details.map(grey)].join('<br>'), TONES[tone].icon);
}

export function paragraph(text: string): Widget {
  return CardService.newTextParagraph().setText(escaped(text));
}

export function note(text: string): Widget {
  return CardService.newTextParagraph().setText(grey(text));
}

/** The label must come from the catalogue: Google does not say whether it reads markup there. */
export function labelled(label: string, text: string): Widget {
  return row(escaped(text)).setTopLabel(label);
}

/** A bold title, and its details below in grey. */
export function entry(title: string, ...details: string[]): Widget {
  return row([bold(title), ...details.map(grey)].join('<br>'));
}

export function section(widgets: Widgets, header?: string): Section {
  const built = CardService.newCardSection();
  if (header) built.setHeader(escaped(header));
  for (const widget of widgets) if (widget) built.addWidget(widget);
  return built;
}

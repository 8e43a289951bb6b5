import { entriesIn, METHODS, SENSITIVITIES } from '../../core';
import { config } from '../config';
import type { Settings } from '../state/records';
import { button, buttons, openButton, primary } from './buttons';
import type { CardContext, Screen } from './context';
import { headline, note, paragraph, section, type Section, type Widget } from './widgets';

type Field = keyof Settings;

function selection(
  type: GoogleAppsScript.Card_Service.SelectionInputType,
  field: Field,
  labels: Record<string, string>,
  current: string,
): GoogleAppsScript.Card_Service.SelectionInput {
  const input = CardService.newSelectionInput().setType(type).setFieldName(field);
  for (const [value, label] of Object.entries(labels)) input.addItem(label, value, value === current);
  return input;
}

function lines(field: Field, title: string, hint: string, current: string[]): Widget {
  const input = CardService.newTextInput().setFieldName(field).setTitle(title).setHint(hint);
  return input.setMultiline(true).setValue(current.join('\n'));
}

/** A notice's button draws this card again, and brings along what was entered but not yet saved. */
export function settingsCard(context: CardContext, screen: Screen): Section[] {
  const isFilledIn = context.input('sensitivity') !== '';
  const settings = { ...context.state.settings, ...(isFilledIn && changedSettings(context)) };
  const { settings: texts, forget, selfCheck } = context.texts;
  const { RADIO_BUTTON, CHECK_BOX, DROPDOWN } = CardService.SelectionInputType;
  const everyday = [
    selection(RADIO_BUTTON, 'sensitivity', texts.sensitivities, settings.sensitivity).setTitle(texts.sensitivity),
    lines('alwaysWarn', texts.alwaysWarn, texts.alwaysWarnHint, settings.alwaysWarn),
    lines('ignore', texts.ignore, texts.ignoreHint, settings.ignore),
    config.email && selection(CHECK_BOX, 'email', { true: texts.email }, String(settings.email)),
  ];
  const advanced = [
    selection(DROPDOWN, 'method', texts.methods, settings.method).setTitle(texts.method),
    note(texts.methodHelp),
  ];
  return [
    section(everyday, texts.title),
    section(advanced, texts.advanced).setCollapsible(settings.method === 'default'),
    section([buttons(primary(button(texts.save, 'onSaveSettings', { screen })))]),
    section([
      buttons(openButton(selfCheck.title, { name: 'self-check' }), openButton(forget.open, { name: 'forget' })),
    ]),
  ];
}

/** Only what the user changed, so that the rest goes on following the organization's defaults. */
export function changedSettings(context: CardContext): Partial<Settings> {
  const { settings } = context.state;
  const entered: Partial<Settings> = {
    sensitivity: SENSITIVITIES.find((step) => step === context.input('sensitivity')),
    method: METHODS.find((method) => method === context.input('method')),
    alwaysWarn: entriesIn('alwaysWarn', context.input('alwaysWarn')),
    ignore: entriesIn('ignore', context.input('ignore')),
    email: context.input('email') === 'true',
  };
  const isChange = ([field, value]: [string, unknown]): boolean =>
    value !== undefined && JSON.stringify(value) !== JSON.stringify(settings[field as Field]);
  return Object.fromEntries(Object.entries(entered).filter(isChange));
}

export function forgetCard({ texts: { forget } }: CardContext, screen: Screen): Section[] {
  return [
    section([
      headline('warning', forget.question),
      paragraph(forget.effect),
      buttons(primary(button(forget.cancel, 'onPop', { screen })), button(forget.confirm, 'onForget', { screen })),
    ]),
  ];
}

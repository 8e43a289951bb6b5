import { entriesIn, SENSITIVITIES, type Preferences, type TrackRecord } from '../../core';
import { button, buttons, element, note, pageHeader, paragraph, section, showPage } from './elements';
import { requester } from './requests';
import { textsFor, type Texts } from './texts';

const request = requester();

interface HostOptions {
  /** These stand below the figures. */
  sections: HTMLElement[];
  /** Runs before everything is forgotten, to stop what would go on learning. */
  beforeForgetting?(): void | Promise<void>;
}

function figuresOf(record: TrackRecord, filesSaved: number, { figures, number }: Texts): HTMLElement[] {
  const { learned, caught, missed, falseAlarms } = record;
  const needed = caught + missed;
  const figure = (count: number, caption: string): HTMLElement =>
    paragraph(element('strong', {}, number(count)), ' ', caption);
  const learning = element(
    'div',
    { class: 'figures' },
    figure(learned, figures.learned(learned, needed)),
    figure(filesSaved, figures.filesSaved(filesSaved)),
  );
  if (learned === 0) return [section(figures.title, learning, note(figures.nothingYet))];
  const results = element(
    'div',
    { class: 'figures' },
    figure(caught, figures.caught(needed)),
    figure(falseAlarms, figures.falseAlarms(falseAlarms, learned - needed)),
  );
  return [section(figures.title, learning), section(figures.record, results, note(figures.method))];
}

/** Each change is saved as it is made, since a tab can be closed at any time. */
function settingsSection(current: Preferences, { settings: texts, problems }: Texts): HTMLElement {
  const outcome = element('p', { role: 'status', class: 'quiet' });
  const save = (changes: Partial<Preferences>): Promise<unknown> =>
    request('changeSettings', changes).then(
      () => (outcome.textContent = texts.saved),
      () => (outcome.textContent = problems['not-saved']),
    );
  const steps = SENSITIVITIES.map((sensitivity) => {
    const input = element('input', { type: 'radio', name: 'sensitivity', value: sensitivity });
    input.checked = sensitivity === current.sensitivity;
    input.addEventListener('change', () => save({ sensitivity }));
    return element('label', {}, input, texts.sensitivities[sensitivity]);
  });
  function list(name: 'alwaysWarn' | 'ignore'): HTMLElement {
    const input = element('textarea', { id: name, rows: '3', 'aria-describedby': `${name}-hint` });
    input.value = current[name].join('\n');
    input.addEventListener('input', () => save({ [name]: entriesIn(name, input.value) }));
    const hint = element('p', { id: `${name}-hint`, class: 'quiet' }, texts[`${name}Hint`]);
    return element('div', { class: 'field' }, element('label', { for: name }, texts[name]), input, hint);
  }
  return section(
    texts.title,
    element('fieldset', {}, element('legend', {}, texts.sensitivity), ...steps),
    list('alwaysWarn'),
    list('ignore'),
    outcome,
  );
}

function forgetSection({ forget: texts }: Texts, forget: () => Promise<void>): HTMLElement {
  const outcome = element('p', { role: 'status', hidden: '' });
  function offer(message: string, ...offered: HTMLButtonElement[]): void {
    outcome.hidden = message === '';
    outcome.textContent = message;
    choices.replaceChildren(...offered);
    offered[0].focus();
  }
  const tell = (message: string) => (): void => offer(message, open);
  const cancel = button(texts.cancel, tell(''));
  const confirm = button(texts.confirm, () => forget().then(tell(texts.done), tell(texts.failed)), 'danger');
  const open = button(texts.open, () => offer(texts.question, cancel, confirm), 'danger');
  open.id = 'forget';
  confirm.id = 'confirm-forget';
  const choices = buttons(open);
  return section(texts.title, paragraph(texts.privacy), outcome, choices);
}

/** Builds the options page, and keeps its figures current. The background must serve `storeRequests`. */
export async function showOptions(host: HostOptions): Promise<void> {
  const texts = textsFor(chrome.i18n.getUILanguage());
  const problem = element('p', { class: 'problem', role: 'alert' });
  const [figures, settings] = [0, 1].map(() => element('div', { style: 'display: contents' }));

  async function refresh(withSettings: boolean): Promise<void> {
    const status = await request('status').catch(() => ({ problem: 'no-storage' as const }));
    const wording = status.problem ? texts.problems[status.problem] : '';
    if (problem.textContent !== wording) problem.textContent = wording;
    const isReadable = 'record' in status;
    figures.replaceChildren(...(isReadable ? figuresOf(status.record, status.filesSaved, texts) : []));
    if (withSettings) settings.replaceChildren(...(isReadable ? [settingsSection(status.settings, texts)] : []));
  }

  const forgetting = forgetSection(texts, async () => {
    await host.beforeForgetting?.();
    await request('forget');
    await refresh(true);
  });
  showPage([pageHeader('Clipcheck', texts.purpose), problem, figures, ...host.sections, settings, forgetting]);
  chrome.storage.onChanged.addListener((_, area) => void refresh(area === 'managed'));
  await refresh(true);
}

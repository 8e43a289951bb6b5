import { describeVerdict, languageOf, type Detail, type Verdict } from '../../core';
import { button, buttons, element, note, paragraph, styleSheet } from './elements';
import { QUESTION_STYLE } from './styles';
import { textsFor } from './texts';

export type Choice = 'attach' | 'back' | 'send';

interface Question {
  verdict: Verdict;
  locale: string;
  /** The buttons, in order. "back" has the focus, and is also what Escape and closing choose. */
  choices: Choice[];
  /** Called once, after the question has left the screen, and still within the user's click. */
  onChoice(choice: Choice): void;
  /** Which clicks count. By default, not those that a script makes. */
  accepts?(event: Event): boolean;
  fillsWindow?: boolean;
}

export function detailsOf(details: Detail[]): HTMLElement {
  const shown = details.map(({ label, text }) =>
    label ? element('div', {}, note(label), element('blockquote', { dir: 'auto' }, text)) : paragraph(text),
  );
  return element('div', { id: 'details', class: 'details' }, ...shown);
}

/** Shows a modal dialog, and throws if it cannot. Closing the dialog that it returns chooses "back". */
export function showQuestion(parent: Element | ShadowRoot, question: Question): HTMLDialogElement {
  const { verdict, locale, choices, onChoice, accepts = (event) => event.isTrusted } = question;
  const { headline, details } = describeVerdict(verdict, locale);
  let isAnswered = false;
  function choose(choice: Choice): void {
    if (isAnswered) return;
    isAnswered = true;
    dialog.close();
    dialog.remove();
    onChoice(choice);
  }
  const offered = choices.map((choice) => {
    const label = textsFor(locale).choices[choice];
    const made = button(label, (event) => accepts(event) && choose(choice), choice === 'back' ? 'primary' : '');
    made.dataset.choice = choice;
    made.autofocus = choice === 'back';
    return made;
  });
  const dialog = element(
    'dialog',
    {
      class: question.fillsWindow ? 'clipcheck whole-window' : 'clipcheck',
      role: 'alertdialog',
      lang: languageOf(locale),
      dir: 'ltr',
      'aria-labelledby': 'headline',
      'aria-describedby': 'details',
    },
    styleSheet(QUESTION_STYLE),
    element('h1', { id: 'headline' }, headline),
    detailsOf(details),
    buttons(...offered),
  );
  dialog.addEventListener('close', () => choose('back'));
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    dialog.addEventListener(type, (event) => {
      // The page around it has shortcuts of its own, and a key that is still down from Send is no answer.
      event.stopPropagation();
      if (event.repeat && event.key !== 'Tab') event.preventDefault();
    });
  }
  parent.append(dialog);
  dialog.showModal();
  return dialog;
}

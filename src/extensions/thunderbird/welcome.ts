import { button, buttons, list, pageHeader, paragraph, section, showPage } from '../shared/elements';
import { textsFor } from '../shared/texts';
import { sentFoldersSection } from './progress';
import { locale, texts } from './texts';

const { welcome, reminder } = texts;
const settings = button(texts.settings, () => void messenger.runtime.openOptionsPage());

showPage([
  pageHeader(welcome.title, textsFor(locale).purpose),
  section(reminder.title, paragraph(reminder.why), list('ol', reminder.steps)),
  section(welcome.how, list('ul', welcome.facts), buttons(settings)),
  sentFoldersSection(),
]);

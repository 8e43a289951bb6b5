import { element, paragraph, section } from '../shared/elements';
import { showOptions } from '../shared/options';
import { sentFoldersSection } from './progress';
import { texts } from './texts';

const { title, why, how } = texts.reminder;
const reminder = section(title, paragraph(why, ' ', element('a', { href: 'welcome.html' }, how)));

void showOptions({ sections: [sentFoldersSection(), reminder] });

import { button, buttons, element, showPage } from '../shared/elements';
import { detailsOf } from '../shared/question';
import { requester } from '../shared/requests';
import type { Requests } from './background';
import { texts } from './texts';

const STYLE = `
html { background: var(--surface); }
main { width: 340px; padding: 16px; gap: 12px; }
h1 { font-size: 16px; }
.details:empty { display: none; }
`;

void messenger.tabs.query({ active: true, currentWindow: true }).then(async ([tab]) => {
  const { headline, details } = await requester<Requests>()('hint', tab.id);
  const settings = button(texts.settings, () => void messenger.runtime.openOptionsPage().then(() => window.close()));
  showPage([element('h1', {}, headline), detailsOf(details), buttons(settings)], STYLE);
});

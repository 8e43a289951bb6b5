import { languageOf } from '../../core';
import { showQuestion } from '../shared/question';
import { requester } from '../shared/requests';
import type { Requests } from './background';
import { locale } from './texts';

const request = requester<Requests>();
const tabId = Number(new URLSearchParams(location.search).get('tab'));

void request('question', tabId).then(async (verdict) => {
  if (!verdict) return;
  document.documentElement.lang = languageOf(locale);
  showQuestion(document.body, {
    verdict,
    locale,
    choices: ['send', 'back'],
    onChoice: (choice) => void request('choose', { tabId, choice }),
    fillsWindow: true,
  });
  await request('shown', tabId);
});

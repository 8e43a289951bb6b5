import { keepRunning, problemFor, type Problem } from '../background/upkeep';
import { reportFailure } from '../gmail/api';
import { textsFor } from '../texts/catalogue';
import { buttons, openButton } from './buttons';
import { chooseDraftCard, draftCard } from './draft-card';
import { explainFailure, failureSection, offSection, problemsSection, welcomeSection } from './notices';
import { homeCard } from './home-card';
import { messageCard } from './message-card';
import { CardContext, isCheck, type CardEvent, type Screen } from './context';
import { selfCheckCard } from './self-check';
import { forgetCard, settingsCard } from './settings-card';
import { section, type Section } from './widgets';

export type Card = GoogleAppsScript.Card_Service.Card;

function cardOf(sections: Section[]): Card {
  return sections.reduce((card, each) => card.addSection(each), CardService.newCardBuilder()).build();
}

function contentOf(context: CardContext, screen: Screen, problems: Problem[]): Section[] {
  switch (screen.name) {
    case 'home':
      return homeCard(context, screen, problems);
    case 'draft':
      return draftCard(context, screen);
    case 'choose-draft':
      return chooseDraftCard(context, screen);
    case 'message':
      return messageCard(context);
    case 'settings':
      return settingsCard(context, screen);
    case 'forget':
      return forgetCard(context, screen);
    case 'self-check':
      return selfCheckCard(context);
  }
}

/** Gmail's phone apps have no homepage, so the cards that they do show lead to everything. */
function navigation({ texts }: CardContext, screen: Screen): Section {
  return section([
    buttons(
      screen.name !== 'home' && openButton(texts.home.open, { name: 'home', from: screen }),
      openButton(texts.settings.title, { name: 'settings', from: screen }),
    ),
  ]);
}

/** A failure of the upkeep is shown beside the verdict, and does not take its place. */
function problemsOf({ state, place }: CardContext): Problem[] {
  try {
    return keepRunning(state, place);
  } catch (error) {
    return [problemFor(reportFailure('upkeep', error))];
  }
}

/** Every card is drawn here, so that none can miss the upkeep, a problem or the welcome. */
export function drawCard(context: CardContext, screen: Screen): Card {
  const { state, texts } = context;
  const problems = problemsOf(context);
  if (state.isOff) return cardOf([offSection(context, screen.name === 'forget' ? { name: 'home' } : screen)]);

  let content: Section[];
  try {
    content = contentOf(context, screen, problems);
  } catch (error) {
    content = [failureSection(explainFailure(error, texts), texts, screen)];
  }
  const alerts = problems.length > 0 ? [problemsSection(context, screen, problems)] : [];
  const welcome = state.settings.welcomed || screen.name === 'forget' ? [] : [welcomeSection(context, screen)];
  // A verdict comes first. On any other card the notices do.
  const [first, ...rest] = content;
  const sections = isCheck(screen) ? [first, ...alerts, ...rest, ...welcome] : [...alerts, ...welcome, ...content];
  return cardOf(isCheck(screen) || screen.name === 'home' ? [...sections, navigation(context, screen)] : sections);
}

/** The first card that an event shows. It answers even when the store cannot be read. */
export function openCard(event: CardEvent, screen: Screen): Card {
  try {
    return drawCard(new CardContext(event), screen);
  } catch (error) {
    const texts = textsFor(event.commonEventObject?.userLocale);
    return cardOf([failureSection(explainFailure(error, texts), texts, screen)]);
  }
}

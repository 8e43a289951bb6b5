import { languageOf } from '../../core';
import { textsFor } from '../shared/texts';

export const locale = chrome.i18n.getUILanguage();

const { number } = textsFor(locale);

const en = {
  settings: 'Settings and figures',
  unchecked: {
    headline: 'This message is not checked',
    unreadable: 'It is too large, or encrypted. You can send it as usual, but please check the files yourself.',
    unexpected: 'Something went wrong in Clipcheck. You can send as usual, but please check the files yourself.',
  },
  'last-unchecked': 'Your last message was not checked',
  'last-not-learned': 'Your last message could not be learned. The disk may be full',
  thisMessage: 'This message',
  sent: {
    title: 'Your Sent folders',
    reading: 'Clipcheck is learning from your newest sent mail. You can go on working, or close Thunderbird.',
    count: (done: number, total: number) => `${number(done)} of ${number(total)} messages`,
    idle: 'Up to date. Clipcheck learns each message as you send it, and looks here once an hour for others.',
    incomplete:
      'Some sent mail could not be learned yet. Clipcheck tries again each hour. Opening the folder may help.',
    'no-folder': 'There is no Sent folder yet. Clipcheck learns each message as you send it.',
    forgotten: 'You had Clipcheck forget your earlier mail, so it learns only what you have sent since.',
    learnAgain: 'Learn from earlier mail again',
  },
  reminder: {
    title: 'Switch off Thunderbird’s own reminder',
    why: 'While it is on, Thunderbird may ask you a second time. Clipcheck cannot switch it off for you.',
    how: 'How to do it',
    steps: [
      'Open the ≡ menu and choose Settings.',
      'Choose Composition, and scroll down to Attachments.',
      'Untick “Check for missing attachments”.',
    ],
  },
  welcome: {
    title: 'Clipcheck is ready',
    how: 'How it works',
    facts: [
      'While you write, a “!” on the Clipcheck button shows that a file is expected.',
      'If the file is still missing at Send, Clipcheck asks. You can always send anyway.',
      'A “?” means that it cannot tell, and a “×” that something went wrong. Click the button to see why.',
      'It learns your habits from the mail that you send. Nothing leaves this computer.',
    ],
  },
};

const de: typeof en = {
  settings: 'Einstellungen und Zahlen',
  unchecked: {
    headline: 'Diese Nachricht wird nicht geprüft',
    unreadable:
      'Sie ist zu groß oder verschlüsselt. Sie können wie gewohnt senden. Bitte prüfen Sie die Anhänge selbst.',
    unexpected: 'In Clipcheck ging etwas schief. Sie können wie gewohnt senden. Bitte prüfen Sie die Anhänge selbst.',
  },
  'last-unchecked': 'Ihre letzte Nachricht wurde nicht geprüft',
  'last-not-learned': 'Ihre letzte Nachricht wurde nicht gelernt. Vielleicht ist der Datenträger voll',
  thisMessage: 'Diese Nachricht',
  sent: {
    title: 'Ihre Gesendet-Ordner',
    reading:
      'Clipcheck lernt aus Ihren zuletzt gesendeten Nachrichten. Sie können weiterarbeiten oder Thunderbird schließen.',
    count: (done, total) => `${number(done)} von ${number(total)} Nachrichten`,
    idle: 'Auf dem neuesten Stand. Clipcheck lernt jede Nachricht beim Senden und sieht hier stündlich nach weiteren.',
    incomplete:
      'Einiges ließ sich noch nicht lernen. Clipcheck versucht es stündlich erneut. Es kann helfen, den Ordner zu öffnen.',
    'no-folder': 'Es gibt noch keinen Gesendet-Ordner. Clipcheck lernt jede Nachricht beim Senden.',
    forgotten: 'Clipcheck hat Ihre früheren Nachrichten vergessen und lernt nur, was Sie seitdem senden.',
    learnAgain: 'Frühere Nachrichten neu lernen',
  },
  reminder: {
    title: 'Thunderbirds eigene Erinnerung ausschalten',
    why: 'Solange sie an ist, fragt Thunderbird womöglich ein zweites Mal. Clipcheck kann sie nicht für Sie ausschalten.',
    how: 'So geht es',
    steps: [
      'Öffnen Sie das Menü ≡ und wählen Sie „Einstellungen“.',
      'Wählen Sie „Verfassen“ und blättern Sie zu „Anhänge“.',
      'Entfernen Sie das Häkchen bei „Auf fehlende Anhänge prüfen“.',
    ],
  },
  welcome: {
    title: 'Clipcheck ist bereit',
    how: 'So funktioniert es',
    facts: [
      'Beim Schreiben zeigt ein „!“ auf der Clipcheck-Schaltfläche, dass ein Anhang erwartet wird.',
      'Fehlt er beim Senden noch, fragt Clipcheck nach. Sie können immer trotzdem senden.',
      'Ein „?“ heißt, dass es unsicher ist, ein „×“, dass etwas schiefging. Ein Klick zeigt den Grund.',
      'Es lernt Ihre Gewohnheiten aus dem, was Sie senden. Nichts verlässt diesen Computer.',
    ],
  },
};

export const texts = { en, de }[languageOf(locale)];

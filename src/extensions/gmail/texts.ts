import { languageOf } from '../../core';
import type { Part } from './page';

const en = {
  hint: 'Clipcheck: this message seems to call for a file',
  guarding: 'Clipcheck is guarding this page',
  notGuarding: 'Clipcheck is not guarding this page',
  notGmail: 'This tab is not Gmail',
  openGmail: 'Clipcheck works at mail.google.com.',
  noAccess: 'It has no access to mail.google.com. Allow that in your browser’s settings for this extension.',
  reload: 'Reload this tab. It was open before Clipcheck was installed, updated or switched on.',
  allFound: 'It asks before a message goes out without its file. For a full self-check, look here while you write one.',
  notFound: 'Gmail’s page may have changed. The self-check did not find:',
  goesUnchecked: 'Your mail goes out as usual, but unchecked.',
  parts: {
    window: 'the compose window',
    body: 'the message’s text',
    subject: 'the subject',
    recipients: 'the recipients',
    quote: 'the quoted message',
    files: 'the list of files',
    attach: 'the attach button',
    send: 'the Send button',
    sendOptions: 'the arrow beside Send',
    schedule: '“Schedule send”',
  } satisfies Record<Part, string>,
  failures: {
    check: 'Its last check failed. The message may be encrypted or very large.',
    question: 'It could not show its question.',
  },
  options: 'Learning and settings',
  version: (version: string) => `Version ${version}`,
  takeout: {
    title: 'Learn from your earlier mail',
    purpose: (most: number) =>
      `Clipcheck learns from each message that you send here. For a head start, give it your newest ${most.toLocaleString('en')} sent messages. The file stays on this device.`,
    steps: [
      'At takeout.google.com, export only Mail, and of that only the label “Sent”.',
      'Unpack the download, and choose the .mbox file in it.',
    ],
    choose: 'Choose an mbox file',
    reading: 'Reading the file. Keep this tab open.',
    learning: (all: number) => `Learning ${all.toLocaleString('en')} messages. Keep this tab open.`,
    done: (fresh: number, others: number) =>
      `Done. New messages: ${fresh.toLocaleString('en')}. Known already or unreadable: ${others.toLocaleString('en')}.`,
    noSentMail: 'This file has no sent mail.',
    unreadable: (cause: string) => `Nothing was learned: ${cause}.`,
    failed: 'Learning stopped. Choose the file again to go on: nothing is learned twice.',
  },
};

const de: typeof en = {
  hint: 'Clipcheck: Zu dieser Nachricht gehört wohl ein Anhang',
  guarding: 'Clipcheck wacht über diese Seite',
  notGuarding: 'Clipcheck wacht nicht über diese Seite',
  notGmail: 'Dieser Tab ist nicht Gmail',
  openGmail: 'Clipcheck arbeitet auf mail.google.com.',
  noAccess: 'Es hat keinen Zugriff auf mail.google.com. Erlauben Sie ihn in den Einstellungen des Browsers.',
  reload: 'Laden Sie diesen Tab neu. Er war schon offen, als Clipcheck installiert, aktualisiert oder aktiviert wurde.',
  allFound:
    'Es fragt nach, bevor eine Nachricht ohne ihren Anhang hinausgeht. Den vollen Selbsttest sehen Sie hier, während Sie eine schreiben.',
  notFound: 'Vielleicht hat sich die Gmail-Seite geändert. Der Selbsttest vermisst:',
  goesUnchecked: 'Ihre Nachrichten gehen wie gewohnt hinaus, aber ungeprüft.',
  parts: {
    window: 'das Schreibfenster',
    body: 'den Text der Nachricht',
    subject: 'den Betreff',
    recipients: 'die Empfänger',
    quote: 'die zitierte Nachricht',
    files: 'die Liste der Anhänge',
    attach: 'die Schaltfläche zum Anhängen',
    send: 'die Schaltfläche „Senden“',
    sendOptions: 'den Pfeil neben „Senden“',
    schedule: '„Senden planen“',
  },
  failures: {
    check: 'Die letzte Prüfung schlug fehl. Vielleicht ist die Nachricht verschlüsselt oder sehr groß.',
    question: 'Es konnte seine Frage nicht anzeigen.',
  },
  options: 'Gelerntes und Einstellungen',
  version: en.version,
  takeout: {
    title: 'Aus früheren Nachrichten lernen',
    purpose: (most) =>
      `Clipcheck lernt aus jeder Nachricht, die Sie hier senden. Schneller geht es mit Ihren neuesten ${most.toLocaleString('de')} gesendeten Nachrichten. Die Datei bleibt auf diesem Gerät.`,
    steps: [
      'Exportieren Sie auf takeout.google.com nur Gmail, und davon nur das Label „Gesendet“.',
      'Entpacken Sie den Download, und wählen Sie die .mbox-Datei darin.',
    ],
    choose: 'mbox-Datei wählen',
    reading: 'Die Datei wird gelesen. Lassen Sie diesen Tab offen.',
    learning: (all) => `${all.toLocaleString('de')} Nachrichten werden gelernt. Lassen Sie diesen Tab offen.`,
    done: (fresh, others) =>
      `Fertig. Neue Nachrichten: ${fresh.toLocaleString('de')}. Schon bekannt oder unlesbar: ${others.toLocaleString('de')}.`,
    noSentMail: 'Diese Datei enthält keine gesendeten Nachrichten.',
    unreadable: (cause) => `Die Datei ließ sich nicht lesen (${cause}).`,
    failed: 'Das Lernen brach ab. Wählen Sie die Datei noch einmal: Nichts wird doppelt gelernt.',
  },
};

export const gmailTexts = (locale: string): typeof en => ({ en, de })[languageOf(locale)];

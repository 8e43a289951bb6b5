// The two commands that run the built add-on in the simulator.
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import type { LocalHost } from '../simulator/host/local-host';
import { servePreview } from '../simulator/preview/server';
import { Session } from '../simulator/preview/session';
import { sampleDrafts, sampleSentMail, FORGOTTEN_FILE, type SampleDraft } from '../simulator/sample';
import { hostWith, learnBacklog, newestSentMail } from '../simulator/sent-mail';
import { en } from '../addon/texts/en';
import { clickablesOf, type Card, type Widget } from '../simulator/host/card-data';
import type { Sidebar } from '../simulator/host/sidebar';
import { plainText, widgetLines } from '../simulator/host/card-markup';
import type { Letter } from '../simulator/host/gmail/letter';
import { readingMailbox } from './files';
import { numberThat } from './options';
import { asText, withProgress } from './terminal';

const MAILBOX = 'a Google Takeout export (mbox, gzipped or not) or a folder of .eml files; by default, a sample';
const port = numberThat('a port, from 0 to 65535', (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 16);

export function addHostCommands(program: Command): void {
  program
    .command('demo')
    .description('let the add-on learn a mailbox on this computer, and print its cards for a few drafts')
    .argument('[mailbox]', MAILBOX)
    .action(demo);
  program
    .command('preview')
    .description("serve a compose page on 127.0.0.1 that draws the add-on's cards")
    .argument('[mailbox]', MAILBOX)
    .option('--port <number>', 'the port to listen on; 0 takes any free one', port, 8025)
    .action(preview);
}

async function demo(mailbox: string | undefined): Promise<void> {
  const host = await hostFor(mailbox);
  await learn(host, mailbox);
  printDemo(host, sampleDrafts(mailbox === undefined));
  console.log('\nTo type drafts of your own: npm run preview (or clipcheck preview)');
}

async function preview(mailbox: string | undefined, options: { port: number }): Promise<void> {
  const host = await hostFor(mailbox);
  // The sample is left unlearned, so that the page starts as a new user's first minute does.
  if (mailbox !== undefined) await learn(host, mailbox);
  const server = await servePreview(new Session(host, sampleDrafts(mailbox === undefined)), options.port).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new Error(`port ${options.port} is in use; choose another with --port`)
        : error;
    },
  );
  console.log(`The preview is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl-C stops it)`);
}

async function hostFor(mailbox: string | undefined): Promise<LocalHost> {
  const now = Date.now();
  if (mailbox === undefined) return hostWith(sampleSentMail(now), now);
  return hostWith(await readingMailbox(mailbox, (listeners) => newestSentMail(mailbox, listeners)), now);
}

async function learn(host: LocalHost, mailbox: string | undefined): Promise<void> {
  const { read, hours } = await withProgress('Learning', (update) => learnBacklog(host, update));
  const source = mailbox === undefined ? 'an invented mailbox' : 'your mailbox';
  console.log(`Clipcheck runs here in a stand-in for Gmail, with ${source}.`);
  console.log(`Sent messages that its hourly trigger read: ${read}. Simulated hours: ${hours}.`);
}

/** Prints the add-on's own cards: for each draft, and then for a file that was really forgotten. */
function printDemo(host: LocalHost, drafts: SampleDraft[]): void {
  // Every card repeats the welcome until it is answered.
  const welcome = host.openHome();
  welcome.click(
    clickablesOf(cardIn(welcome)).find(({ text }) => [en.welcome.accept, en.welcome.acknowledge].includes(text))!,
  );

  for (const [index, { title, letter }] of drafts.entries()) {
    const window = host.compose(letter);
    console.log(`\n${index + 1}. ${title}\n`);
    printDraft(letter);
    printCard(cardIn(host.openCompose(window)));
    window.discard();
  }

  host.compose(FORGOTTEN_FILE.letter).send();
  host.passHours(2);
  console.log(`\n${drafts.length + 1}. The first draft is sent unchecked. Two hours later, the home card says:\n`);
  printCard(cardIn(host.openHome()));
  for (const { subject } of host.outbox) console.log(`  And an email has come: “${subject}”`);
}

function cardIn({ card, error }: Sidebar): Card {
  if (!card) throw error ?? new Error('The add-on showed no card.');
  return card;
}

const TEXT_WIDTH = 74;
const LINE = new RegExp(`\\S.{0,${TEXT_WIDTH - 3}}(?=\\s|$)|\\S{${TEXT_WIDTH - 2}}`, 'gu');
const GLYPHS: Record<string, string> = { warning: '⚠', check_circle: '✓', help: '?' };

function printDraft({ to, subject, text = '', files = [] }: Letter): void {
  const head = [`To: ${to}`, `Subject: ${subject}`, `Files: ${files.join(', ') || 'none'}`];
  for (const line of [...head, ...wrapped(text).map((line) => `> ${line}`)]) console.log(`  ${line}`);
}

/** With no right-hand border, so that letters of any width line up. */
function printCard(card: Card): void {
  const rule = '─'.repeat(TEXT_WIDTH + 1);
  const drawn = card.sections.map(({ header = '', widgets }) =>
    [...wrapped(plainText(header)), ...widgets.flatMap(linesOf)].map((line) => `  │ ${line}\n`).join(''),
  );
  console.log(`  ╭${rule}\n${drawn.join(`  ├${rule}\n`)}  ╰${rule}`);
}

function linesOf(widget: Widget): string[] {
  if (widget.type === 'buttons') return wrapped(widgetLines(widget).join('  '));
  const lines = widgetLines(widget).flatMap(wrapped);
  if (widget.type !== 'decorated' || !widget.icon) return lines;
  const glyph = GLYPHS[widget.icon] ?? '•';
  return lines.map((line, index) => `${index === 0 ? glyph : ' '} ${line}`);
}

function wrapped(text: string): string[] {
  return text.split('\n').flatMap((line) => asText(line).match(LINE) ?? []);
}

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { clipcheckWith } from '../support/commands';
import { clipcheck, eml, file, folder, HABIT, habitualMail, multipart, plain, save, saveMbox } from './scoring-support';

const HISTORY = habitualMail(60);
const NOON_AFTER = 24 * 20 + 12;
const TEXT = `${HABIT}, and the café on Monday.`;
const TARGET = { id: 'target', hour: NOON_AFTER, text: TEXT };

const replay = (letters, ...options) => clipcheck('replay', '--json', ...options, saveMbox('sent.mbox', letters)).rows;
const targetScores = (rows) => rows.filter(({ messageId }) => messageId === 'target').map(({ score }) => score);

describe.each(['default', 'combined'])('with %s, a score', (classifier) => {
  const scoresIn = (...mailboxes) => {
    const paths = mailboxes.map((letters, index) => saveMbox(`${index}.mbox`, letters));
    return targetScores(clipcheck('replay', '--json', '--classifier', classifier, ...paths).rows);
  };

  test('does not depend on own files, MIME shape, trailing white space or later mail', () => {
    const html = `Content-Type: text/html; charset=utf-8\n\n<div dir="ltr">${TEXT}</div>`;
    const encoded = `Content-Transfer-Encoding: base64\n${plain(Buffer.from(TEXT).toString('base64'))}`;
    const shapes = [
      multipart('mixed', plain(TEXT), file('zorblat.pdf'), file('wibble.pdf')),
      multipart('mixed', plain(TEXT)),
      multipart('alternative', plain(TEXT), html),
      multipart('mixed', multipart('alternative', plain(TEXT), html), file('a.pdf')),
      html,
      encoded,
      plain(`${TEXT} \t\n\n \n\n`),
    ];
    const later = Array.from({ length: 30 }, (_, i) => ({ id: `later${i}`, hour: NOON_AFTER + 1 + i, text: TEXT }));
    const mailboxes = [
      [...HISTORY, TARGET],
      ...shapes.map((body) => [...HISTORY, { ...TARGET, body }]),
      [...HISTORY, TARGET, ...later],
      [...HISTORY, TARGET, ...later].reverse(),
    ];
    const scores = scoresIn(...mailboxes);
    expect(scores[0]).toBeGreaterThan(0);
    expect(scores).toEqual(mailboxes.map(() => scores[0]));
  });

  test('depends on the mail of the day before, and not on that of its own day', () => {
    const withOneAt = (hour) => [...HISTORY, { id: 'other', hour, text: TEXT, attached: true }, TARGET];
    const [alone, sameDay, dayBefore] = scoresIn(
      [...HISTORY, TARGET],
      ...[12, 13].map((h) => withOneAt(NOON_AFTER - h)),
    );
    expect(sameDay).toBe(alone);
    expect(dayBefore).toBeGreaterThan(alone);
  });
});

test('--frozen never learns', () => {
  const [firstDay] = targetScores(replay([TARGET]));
  expect(targetScores(replay([...HISTORY, TARGET], '--frozen'))).toEqual([firstDay]);
  expect(targetScores(replay([...HISTORY, TARGET]))[0]).toBeGreaterThan(firstDay);
});

test('every sent message gets a row, scored as if its files were forgotten', () => {
  const labelled = (labels, ...more) => [`X-Gmail-Labels: ${labels}`, ...more];
  const rows = replay([
    { id: 'promise', hour: 1, text: 'Please find the report attached.', attached: true, headers: labelled('Sent') },
    { id: 'received', hour: 2, text: 'Thanks.', headers: labelled('Inbox') },
    { id: 'away', hour: 3, text: 'I am away.', headers: labelled('Sent', 'Auto-Submitted: auto-replied') },
  ]);
  expect(rows).toEqual([
    { messageId: 'promise', hasAttachment: true, score: expect.any(Number), warn: true, notice: expect.any(Boolean) },
    { messageId: 'away', hasAttachment: false, score: expect.any(Number), warn: false, notice: false },
  ]);
});

test('people get a table with a row for each mailbox, and the mean', () => {
  const mailboxes = [saveMbox('a.mbox', HISTORY), saveMbox('b.mbox', [{ ...TARGET, text: 'Hi' }])];
  const { stdout } = clipcheck('replay', '--classifier', 'static-keywords', '--keywords', 'zorblat,noon', ...mailboxes);
  // "noon" is in 15 of the 45 messages without a file.
  expect(stdout.split('\n').map((line) => line.split(/ {2,}/).slice(0, 6))).toEqual([
    ['Mailbox', 'Sent', 'With a file', 'F', 'Caught', 'False alarms'],
    ['a.mbox', '60', '15', '0.667', '100.0%', '33.3%'],
    ['b.mbox', '1', '0', '-', '-', '0.0%'],
    ['Total, mean', '61', '15', '0.667', '100.0%', '16.7%'],
    [''],
  ]);
});

test('--mistakes lists the misses and false alarms alone, with date, subject and sentence', () => {
  const promise = 'Please find the report attached.';
  const mailbox = saveMbox('mistakes.mbox', [
    { id: 'caught', hour: 1, text: promise, attached: true },
    { id: 'alarm', hour: 25, subject: 'Report', text: `We met on Monday. ${promise}` },
    { id: 'miss', hour: 49, subject: 'Lunch', text: 'Call me when you land.', attached: true },
    { id: 'quiet', hour: 73, text: 'Call me when you land.' },
  ]);
  expect(clipcheck('replay', '--frozen', '--mistakes', '--json', mailbox).rows).toMatchObject([
    {
      messageId: 'alarm',
      mistake: 'false alarm',
      date: '2024-01-02T01:00:00.000Z',
      subject: 'Report',
      sentence: promise,
    },
    { messageId: 'miss', mistake: 'miss', subject: 'Lunch', sentence: 'Call me when you land.' },
  ]);
  expect(clipcheck('replay', '--frozen', '--mistakes', mailbox).stdout).toMatch(
    /^2024-01-02 {2}false alarm .* Report\n {2}“Please find the report attached.”\n\n2024-01-03 {2}miss .* Lunch\n/,
  );
});

test("a note counts a folder's files that were skipped", () => {
  mkdirSync(join(folder, 'box'));
  save('box/1.eml', eml(TARGET));
  save('box/2.emlx', `250\n${eml(TARGET)}`);
  save('box/3.msg', Buffer.from('d0cf11e0a1b11ae1', 'hex'));
  expect(clipcheck('replay', '--json', 'box')).toMatchObject({
    rows: [{ messageId: 'target' }],
    stderr: 'clipcheck: box: skipped 2 files that are neither .eml nor mbox (the first: 2.emlx)\n',
  });
});

test('a mistyped name costs the other mailboxes nothing', () => {
  const sent = saveMbox('sent.mbox', [TARGET]);
  const { status, stdout, stderr } = clipcheck('replay', sent, 'snet.mbox', sent);
  expect([status, stderr]).toEqual([2, 'clipcheck: snet.mbox: no such file or folder\n']);
  expect(stdout).toMatch(/^Total, mean +2 /m);
});

test('a temporary folder that cannot be written is named as the cause', () => {
  const TMPDIR = join(folder, 'gone');
  const run = clipcheckWith({ cwd: folder, env: { ...process.env, TMPDIR } });
  const { status, stderr } = run('replay', saveMbox('long.mbox', [{ ...TARGET, text: `${TEXT}\n`.repeat(3000) }]));
  expect([status, stderr]).toEqual([2, expect.stringContaining(`temporary folder ${TMPDIR}: no such file or folder`)]);
});

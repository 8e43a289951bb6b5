import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { newestSentMail, MailboxError } from '../../src/mailbox';
import { rawMessagesAt, readSentMessages } from '../../src/mailbox/node/files';
import { splitMessages } from '../../src/mailbox/mbox';
import { all, eml, folder, mbox, save } from './files';

const sentIn = (content, onSkip?) => sentAt(save('mail.mbox', content), onSkip);
const sentAt = async (path, onSkip?) => (await all(readSentMessages(path, { onSkip }))).map(({ message }) => message);
const labelled = (labels, Subject = 'Plan') => eml({ 'X-Gmail-Labels': labels, Subject });
const TWO = mbox(eml({}, 'One.\n>From here on.\n\nFrom 9:00 on.\nNote well.\n'), eml({}, 'Two.'));

it.each([
  ['plain', TWO],
  ['gzipped', gzipSync(TWO)],
  ['with CRLF and a byte-order mark', `\ufeff${TWO.replaceAll('\n', '\r\n')}`],
  ['without a final newline', TWO.trimEnd()],
])('reads an unlabelled mbox as sent mail: %s', async (_, content) => {
  const texts = (await sentIn(content)).map(({ writing }) => writing.text);
  expect(texts).toEqual(['One.\nFrom here on.\n\nFrom 9:00 on.\nNote well.', 'Two.']);
});

const NOISE = 'xF From 9:00 FFFF >From Fro m xxxxxxxxxF';

it.each([997, 50_000, 65_536, 1_000_000])('finds the same messages in chunks of %d bytes', async (size) => {
  const bodies = Array.from(
    { length: 3000 },
    (_, i) => `${NOISE.slice(0, i % 41)}\n${'>'.repeat(i % 3)}From 9:00\nA: b`,
  );
  const bytes = Buffer.from(mbox(...bodies.map((body) => eml({}, body.replace(/^>*From /m, '>$&')))));
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  const found = (await all(splitMessages(chunks()))).map(({ bytes }) => Buffer.from(bytes()).toString());
  expect(found).toEqual(bodies.map((body) => `${eml({}, body)}\n`));
});

describe('a file that a browser hands over', () => {
  const days = [4, 9, 1, 7, 2, 8, 3].map((day) =>
    eml({ 'X-Gmail-Labels': day === 9 ? 'Inbox' : 'Sent', Date: `${day} Mar 2026 09:00 +0000`, Subject: day }),
  );

  it.each([
    ['plain', mbox(...days)],
    ['gzipped', gzipSync(mbox(...days))],
  ])('gives the newest sent mail, newest first: %s', async (_, content) => {
    const [file, onProgress] = [new Blob([content]), jest.fn()];
    expect(await newestSentMail(file, 3, { onProgress })).toMatchObject(
      ['8', '7', '4'].map((subject) => ({ subject, text: 'Hello.\n\n', from: 'sam@example.com' })),
    );
    expect(onProgress).toHaveBeenLastCalledWith(file.size, file.size);
  });

  it('does not parse what is older than all that it keeps', async () => {
    const cut = eml({ 'X-Gmail-Labels': 'Sent', Date: '1 Jan 2020', 'Content-Type': 'multipart/mixed; boundary=b' });
    const [file, onSkip] = [new Blob([mbox(...days, cut)]), jest.fn()];
    await newestSentMail(file, 2, { onSkip });
    expect(onSkip).not.toHaveBeenCalled();
    await newestSentMail(file, 10, { onSkip });
    expect(onSkip).toHaveBeenCalledTimes(1);
  });

  it('gives a message of many chunks its place by date', async () => {
    const large = (day) =>
      eml({ Date: `${day} Mar 2026 10:00 +0000`, Subject: `large ${day}` }, 'A line.\n'.repeat(130_000));
    const small = [4, 8, 1, 7].map((day) => eml({ Date: `${day} Mar 2026 09:00 +0000`, Subject: day }));
    const newest = await newestSentMail(new Blob([mbox(large(2), ...small, large(7))]), 3);
    expect(newest.map(({ subject }) => subject)).toEqual(['8', 'large 7', '7']);
  });

  it('fills the place of an unreadable one, and of two with one date keeps the later in the file', async () => {
    const cut = eml({ Date: '9 Mar 2026 09:00', 'Content-Type': 'multipart/mixed; boundary=b' });
    const tied = ['a', 'b', 'c', 'd'].map((Subject) => eml({ Date: '8 Mar 2026 09:00', Subject }));
    const newest = await newestSentMail(new Blob([mbox(cut, ...tied)]), 2);
    expect(newest.map(({ subject }) => subject)).toEqual(['d', 'c']);
  });

  it.each([
    ['', 'the file is empty'],
    [gzipSync(TWO).subarray(0, 60), 'the gzip file is damaged or cut short'],
  ])('is refused with the cause %#', async (content, cause) => {
    await expect(newestSentMail(new Blob([content]), 3)).rejects.toStrictEqual(
      expect.objectContaining({ constructor: MailboxError, message: cause }),
    );
  });
});

describe('labels', () => {
  it.each([
    'Opened,Sent',
    'Gesendet',
    '=?UTF-8?Q?Archiv=C3=A9s,Envoy=C3=A9?=',
    '=?UTF-8?Q?Odesl=C3=A1no,Nep=C5=99e=C4=8Dten=C3=A9?=',
    '=?UTF-8?Q?Messages_envoy=C3=A9s,Important?=',
    '"A, B","Отправленные"',
    'Work,\n 送信済み',
    '"\\\\Sent"',
  ])('finds sent mail by %j', async (labels) => {
    const others = ['Inbox', 'Drafts,Sent', '"Old, Sent"', 'Work/Sent'].map((other) => labelled(other));
    const sent = await sentIn(mbox(...others, labelled(labels, 'Mine'), eml()));
    expect(sent.map(({ subject }) => subject)).toEqual(['Mine']);
  });

  it('does not parse received mail, so none of it is reported as unreadable', async () => {
    const cut = eml({ 'X-Gmail-Labels': 'Inbox', 'Content-Type': 'multipart/mixed; boundary=b' }, '--b\n\nHel');
    const onSkip = jest.fn();
    expect(await sentIn(mbox(cut, labelled('Sent')), onSkip)).toHaveLength(1);
    expect(onSkip).not.toHaveBeenCalled();
  });

  describe('in a language that is not listed', () => {
    const inGmail = (labels, Subject, fields = {}) =>
      eml({ 'X-Gmail-Labels': labels, Subject, 'Message-ID': `<${Subject}@mail.gmail.com>`, ...fields });
    const received = (labels) =>
      inGmail(labels, 'Theirs', { From: 'dana@example.com', 'Delivered-To': 'sam@example.com' });

    it('finds Sent by the mail that has it', async () => {
      const sent = await sentIn(
        mbox(
          received('Blwch Derbyn,Agorwyd'),
          inGmail('Agorwyd,Drafftiau', 'Draft'),
          inGmail('Agorwyd,Anfonwyd', 'New'),
          inGmail('Agorwyd,Anfonwyd', 'Old', { 'Delivered-To': 'sam@example.com' }),
          labelled('Anfonwyd', 'From a phone'),
        ),
      );
      expect(sent.map(({ subject }) => subject)).toEqual(['New', 'Old', 'From a phone']);
    });

    it.each([
      ['received mail', received('Blwch Derbyn')],
      ['drafts', inGmail('Drafts,Opened', 'Draft')],
      ['mail of unknown origin', labelled('Archived')],
    ])('takes no label for Sent in an export of %s', async (_, message) => {
      await expect(sentIn(mbox(message))).rejects.toThrow('no message is labelled Sent');
    });
  });

  it('refuses an export with no Sent label, naming those it has', async () => {
    await expect(sentIn(mbox(labelled('Inbox,Work')))).rejects.toThrow(
      'no message is labelled Sent (found: Inbox, Work)',
    );
  });
});

it("threads by Gmail's id, else by references", async () => {
  const messages = await sentIn(
    mbox(
      eml({ 'Message-ID': '<a@x>' }),
      eml({ 'Message-ID': '<b@x>', 'In-Reply-To': '<a@x>' }),
      eml({ 'Message-ID': '<c@x>', References: '<b@x> <theirs@x>' }),
      eml({ 'Message-ID': '<d@x>' }),
      eml({ 'Message-ID': '<e@x>', 'In-Reply-To': '<a@x>', 'X-GM-THRID': '255' }),
    ),
  );
  const threads = messages.map(({ threadId }) => threadId);
  expect(threads.map((thread) => threads.indexOf(thread))).toEqual([0, 0, 0, 3, 4]);
  expect(threads[4]).toBe('ff');
});

it('gives ids that are unique, and do not depend on other mail', async () => {
  const mine = eml({ 'Message-ID': '<a@x>' });
  const ids = (await sentIn(mbox(eml(), eml(), mine, mine))).map(({ id }) => id);
  expect(new Set(ids).size).toBe(4);
  expect((await sentIn(mbox(mine)))[0].id).toBe(ids[2]);
});

it.each([
  ['3 Mar 2026 09:14 CET', '2026-03-03T08:14'],
  ['Tue, 03 Mar 2026 09:14:00', '2026-03-03T09:14'],
  ['2026-03-03T09:14:00+01:00', '2026-03-03T08:14'],
  ['Tue, 3 Mar 2026\n 09:14:00 +0100 (CET)', '2026-03-03T08:14'],
  ['yesterday', '2026-03-04T10:00'],
  ['03/02/2026 09:14', '2026-03-04T10:00'],
])('dates %j, by the envelope if need be', async (date, expected) => {
  const [message] = await sentIn(mbox(eml({ Date: date })));
  expect(message.date).toBe(Date.parse(`${expected}Z`));
});

it('skips and reports an unreadable message, unless it is the only one', async () => {
  const cut = eml({ 'Content-Type': 'multipart/mixed; boundary=b' }, '--b\n\nHel');
  const reasons = [];
  const sent = await sentIn(mbox(eml({ 'X-Gm-Locker': 'a' }), eml(), cut), (reason) => reasons.push(reason));
  expect(sent).toHaveLength(1);
  expect(reasons).toEqual([expect.stringContaining('confidential'), expect.stringContaining('cut short')]);
  await expect(sentIn(mbox(cut))).rejects.toThrow('no message could be read: the message is cut short');
});

it.each([
  ['', 'the file is empty'],
  ['a,b\n1,2\n', 'this is not mail'],
  [gzipSync(TWO).subarray(0, 60), 'the gzip file is cut short'],
  [gzipSync(`${'Takeout/Mail/Sent.mbox'.padEnd(257, '\0')}ustar\0${TWO}`), 'this is a tar archive (.tgz): unpack it'],
  [TWO.replaceAll('\n', '\r'), 'its lines end in a carriage return alone'],
])('names the file and the cause %#', async (content, cause) => {
  await expect(sentIn(content)).rejects.toThrow(`mail.mbox: ${cause}`);
});

it('reads the mail in a folder, in the order of its names', async () => {
  const files = {
    '10.EML': eml(),
    '9.eml': eml(),
    '._9.eml': '',
    'bad.eml': '',
    'notes.txt': 'No mail.',
    'x/all.mbox': TWO,
  };
  for (const [name, content] of Object.entries(files)) save(`box/${name}`, content);
  const box = join(folder, 'box');
  const [onProgress, onSkip, onOtherFile] = [jest.fn(), jest.fn(), jest.fn()];
  const names = (await all(rawMessagesAt(box, { onProgress, onSkip, onOtherFile }))).map(({ name }) => name);
  expect(names).toEqual(['9.eml', '10.EML', 'x/all.mbox', 'x/all.mbox#2'].map((name) => join(box, name)));
  expect(onSkip.mock.calls).toEqual([['bad.eml: the file is empty']]);
  expect(onOtherFile.mock.calls).toEqual([['notes.txt']]);
  expect(onProgress).toHaveBeenLastCalledWith(6, 6);
});

it('refuses a folder without mail', async () => {
  save('other/notes.txt', 'No mail.');
  await expect(sentAt(join(folder, 'other'))).rejects.toThrow('other: the folder holds no mail');
});

it.each(['From - Tue Mar 03 09:14:00 2026', 'From - ', 'From '])(
  "reads all of a mailbox in Thunderbird's folder, split at %j",
  async (separator) => {
    const messages = ['One.', 'Two.'].map((body) => `${separator}\nReferences: <a@x>\n${eml({}, body)}\n\n`);
    save('thunderbird/Sent', messages.join(''));
    save('thunderbird/Sent.msf', '// <!-- <mdb:mork:z v="1.4"/> -->');
    const sent = await sentAt(join(folder, 'thunderbird'));
    expect(sent.map(({ writing }) => writing.text)).toEqual(['One.', 'Two.']);
  },
);

it('reads a message once, though Takeout saved it under two labels', async () => {
  const saved = (number, Subject) =>
    `From 179000000000000000${number}@xxx Wed Mar 04 10:00:00 +0000 2026\n${labelled('Sent,Work', Subject)}\n`;
  save('takeout/Sent.mbox', saved(1, 'Plan') + saved(2, 'Map') + saved(3, 'Map'));
  save('takeout/Work.mbox', saved(1, 'Plan'));
  const sent = await sentAt(join(folder, 'takeout'));
  expect(sent.map(({ subject }) => subject)).toEqual(['Plan', 'Map', 'Map']);
});

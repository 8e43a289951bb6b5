import fc from 'fast-check';
import PostalMime from 'postal-mime';
import { readMail, UnreadableMessageError } from '../../src/core';
import { draftAt } from '../../src/mailbox/node/files';
import { parseMessage } from '../../src/mailbox/parse';
import { eml, mbox, save } from './files';

const read = async (content) => readMail(await draftAt(save('draft.eml', content)));
const MIXED = { 'Content-Type': 'multipart/mixed;\n boundary="b"' };
const withFile = (headers) => eml(MIXED, `--b\n\nVoilà: it’s attached.\n--b\n${headers}\n\nAAAA\n--b--\n`);
const encoded = (charset, encoding, body) =>
  eml({ 'Content-Type': `text/plain; charset=${charset}`, 'Content-Transfer-Encoding': encoding }, body);
const NESTED = Array.from(
  { length: 51 },
  (_, i) => `--b${i || ''}\nContent-Type: multipart/mixed; boundary=b${i + 1}\n\n`,
);
const CLEAN = withFile('Content-Type: application/pdf; name=plan.pdf');

it('postal-mime still has the unpublished methods and fields that StrictParser in parse.ts builds on', async () => {
  const parser = new PostalMime() as PostalMime & Record<string, () => unknown>;
  const [finalize, isInlineTextNode] = ['finalize', 'isInlineTextNode'].map((name) => jest.spyOn(parser, name));
  await parser.parse(
    eml(MIXED, '--b\nContent-Type: text/plain; charset=utf-8\nContent-Disposition: inline\n\nHi\n--b--\n'),
  );
  expect(finalize).toHaveBeenCalledTimes(1);
  expect(parser.root).toMatchObject({ state: 'finished', contentType: { value: expect.stringMatching(/^multipart/) } });
  expect(isInlineTextNode.mock.lastCall?.at(0)).toMatchObject({
    headers: { length: 2 },
    content: { byteLength: expect.any(Number) },
    contentType: { parsed: { value: 'text/plain', params: { charset: 'utf-8' } } },
    contentDisposition: { parsed: { params: {} } },
    contentTransferEncoding: { value: expect.any(String), encoding: expect.any(String) },
  });
});

it.each([
  ['nothing odd', CLEAN],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${CLEAN}`],
  ['undeclared windows-1252', Buffer.from(CLEAN.replace('’', '\x92'), 'latin1')],
  ['no final newline', CLEAN.trimEnd()],
  ['empty lines first', `\n\n${CLEAN}`],
  ['an envelope line', mbox(CLEAN)],
  ['capitals', CLEAN.replace('Content-Type: multipart/mixed;\n boundary', 'CONTENT-TYPE: MULTIPART/MIXED; BOUNDARY')],
])('reads a file with %s', async (_, content) => {
  expect(await read(content)).toMatchObject({
    writing: { topic: 'Plan', text: 'Voilà: it’s attached.' },
    files: [{ name: 'plan.pdf', role: 'attached' }],
  });
});

it.each([
  ['iso-8859-1', 'quoted-printable', 'Gr=FC=\n=DFe =80', 'Grüße €'],
  ['koi8-r', 'base64', '5sHKzA==', 'Файл'],
  ['"ISO-2022-JP"', '7bit', '\x1b$BE:IU\x1b(B', '添付'],
  ['gb2312', 'base64', 'uL28/g==', '附件'],
])('decodes %s in %s', async (charset, encoding, body, expected) => {
  expect((await read(encoded(charset, encoding, body))).writing.text).toBe(expected);
});

it.each([
  'filename="März; 1.pdf"',
  'filename="=?UTF-8?Q?M=C3=A4rz=3B_1.pdf?="',
  "filename*=iso-8859-1'de'M%E4rz%3B%201.pdf",
  'filename*0*=UTF-8\'\'M%C3;\n filename*1*=%A4rz%3B%201;\n filename*2=".pdf"',
])('decodes the file name %j', async (name) => {
  expect((await read(withFile(`Content-Disposition: attachment; ${name}`))).files[0].name).toBe('März; 1.pdf');
});

it.each([
  ['', 'the file is empty'],
  ['PK\x03\x04', 'this is a zip archive'],
  ['%PDF-1.7\n', 'this is neither mail nor plain text'],
  ['{\\rtf1\\ansi', 'this is neither mail nor plain text'],
  [`${CLEAN.length}     \n${CLEAN}`, "this is Apple Mail's .emlx"],
  [Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), 'the file is in UTF-16'],
  [CLEAN.replaceAll('\n', '\r'), 'its lines end in a carriage return alone'],
  [CLEAN.slice(0, -12), 'the message is cut short'],
  [CLEAN.replace(';\n boundary="b"', ''), 'the message is cut short'],
  [CLEAN.replace('Plan', 'Plan for\nthe hall'), "a line among the message's headers is not a header"],
  [CLEAN.replace('Subject:', 'Subject :'), 'is not a header'],
  [withFile('broken line\nContent-Type: application/pdf'), 'is not a header'],
  [eml({ 'Content-Type': 'text/plain charset=utf-8' }), 'a Content-Type that cannot be read'],
  [Buffer.from('89504e470d0a1a0a0000000d', 'hex'), 'this is neither mail nor plain text'],
  [mbox(CLEAN, CLEAN), 'this is a mailbox of several messages'],
  [encoded('utf-7', '7bit', '+BCQEMAQ5BDs-'), 'cannot be read in the character set'],
  [encoded('ucs-2', 'base64', 'SABpAA=='), 'cannot be read in the character set'],
  [encoded('klingon', 'quoted-printable', 'caf=E9'), 'cannot be read in the character set'],
  [encoded('utf-8', 'quoted-printable', 'caf=E9'), 'cannot be read in the character set'],
  [encoded('koi8-r', '8bit', 'Счёт во вложении.'), 'cannot be read in the character set'],
  [encoded('utf-8', '"Quoted-Printable"', 'atta=\nched'), 'a Content-Transfer-Encoding that cannot be read'],
  [eml({ 'Content-Type': 'text/enriched' }, 'It is <bold>attached</bold>.'), 'is neither plain text nor HTML'],
  [eml({ 'Content-Type': 'text/markdown' }, 'It is *attached*.'), 'is neither plain text nor HTML'],
  [eml(MIXED, '--b\n\n\n--b\nContent-Type: application/rtf\n\n{}\n--b--\n'), 'is neither plain text nor HTML'],
  [eml({ 'MIME-Version': '1.0', To: 'a'.repeat(2_100_000) }), 'more than 2 MB of headers'],
  [eml(MIXED, `${'--b\n\n'.repeat(2001)}--b--`), 'more than 2,000 MIME parts'],
  [eml(MIXED, NESTED.join('')), 'more than 50 levels of MIME parts'],
])('refuses with the cause %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

it.each([
  ['Dear Dana,\nit is attached.', '', 'Dear Dana,\nit is attached.'],
  ['From what I see, it is attached.', '', 'From what I see, it is attached.'],
  ['Note: it is attached.\n\nSam', '', 'Note: it is attached.\n\nSam'],
  ['Subject: Monday\nHi Ana, the contract is attached.', 'Monday', 'Hi Ana, the contract is attached.'],
  ['To: ana@example.com\r\nSubject: Monday\r\nAna: it is attached.\r\n', 'Monday', 'Ana: it is attached.'],
  ['Subject: Monday\n  It is attached.', 'Monday', 'It is attached.'],
  ['Subject: Monday\n\nIt is attached.', 'Monday', 'It is attached.'],
  ['Subject: Monday\r\n\r\nIt is attached.', 'Monday', 'It is attached.'],
  ['Subject: Monday', 'Monday', ''],
])('loses no line of the typed draft %j', async (content, topic, text) => {
  expect((await read(content)).writing).toMatchObject({ topic, text });
});

it.each(['Content-Disposition: inline; filename=notes.txt', 'Content-Type: text/plain; name=notes.txt'])(
  'takes a text file with %j for a file, and not for words of the author',
  async (header) => {
    expect(await read(withFile(header))).toMatchObject({
      writing: { text: 'Voilà: it’s attached.' },
      files: [{ name: 'notes.txt', role: 'attached' }],
    });
  },
);

describe('long parts in base64', () => {
  const part = (type, content, lineEnd = '\n') =>
    `--b\nContent-Type: ${type}\nContent-Transfer-Encoding: base64\n\n` +
    `${Buffer.from(content).toString('base64').replace(/.{76}/g, `$&${lineEnd}`)}\n`;
  const parsed = (...parts) => parseMessage(Buffer.from(eml(MIXED, `${parts.join('')}--b--\n`)));

  it.each(['\n', '\r\n', ' \n', ''])('are files of the right size, with lines that end in %j', async (lineEnd) => {
    const sizes = [30_000, 36, 30_001, 0, 30_002];
    const { files } = await parsed(...sizes.map((size) => part('image/png', Buffer.alloc(size, 7), lineEnd)));
    expect(files.map(({ size }) => size)).toEqual(sizes);
  });

  it('are read where they are the text, and left whole inside an attached message', async () => {
    const [text, file] = ['It is attached. '.repeat(2000), part('image/png', Buffer.alloc(30_000))];
    const inner = eml({ 'Content-Type': 'multipart/mixed; boundary=c' }, `${file.replace('--b', '--c')}--c--`);
    const mail = await parsed(part('text/plain', text), file, `--b\nContent-Type: message/rfc822\n\n${inner}\n`);
    expect([mail.text, ...mail.files.map(({ size }) => size)]).toEqual([text, 30_000, inner.length]);
  });
});

it('takes a message inside a message for a file', async () => {
  const { writing, files } = await read(withFile('Content-Type: message/rfc822'));
  expect([writing.text, files.length]).toEqual(['Voilà: it’s attached.', 1]);
});

it.each([
  ['in padded pieces', 'utf-8', 'base64', 'SGkuIA==\nU2VlIGl0Lg==', 'Hi. See it.'],
  ['in a charset of no known name', 'x-unknown', '8bit', 'Счёт во вложении.', 'Счёт во вложении.'],
  ['in big-endian UTF-16', 'utf-16', 'base64', '/v8ASABp', 'Hi'],
  ['in cp932', 'cp932', 'quoted-printable', '=93=59=95=74', '添付'],
])('reads a body %s', async (_, charset, encoding, body, expected) => {
  expect((await read(encoded(charset, encoding, body))).writing.text).toBe(expected);
});

it.each([
  ['text/html', '=E6=C1=CA=CC'],
  ['text/html; charset=utf-8', 'Файл'],
])("heeds the HTML's own charset unless the header has one: %s", async (type, word) => {
  const fields = { 'Content-Type': type, 'Content-Transfer-Encoding': 'quoted-printable' };
  expect((await read(eml(fields, `<meta charset="koi8-r">${word}`))).writing.text).toBe('Файл');
});

it('reads a subject in undeclared windows-1252', async () => {
  expect((await read(Buffer.from(eml({ Subject: 'Verträge' }), 'latin1'))).subject).toBe('Verträge');
});

it('reads or refuses any bytes, and never crashes', async () => {
  const types = ['multipart/mixed; boundary=b', 'text/html', "text/plain; name*0*=x''%", 'text/plain; charset=x'];
  const marks = ['\n', '\n\n', '\n--b\n', '\n--b--\n', '<blockquote>', '</div>', '<img src=cid:a>', '=?x?B?', '=\n'];
  const piece = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('\nTo: ', '\nFrom: ', '> ', '-- \n', '<a href="http://a">', ...marks),
    fc.constantFrom(...types).map((type) => `\nContent-Type: ${type}\n`),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30, size: 'max' }), async (pieces) => {
      try {
        const { writing } = readMail(await parseMessage(Buffer.from(`Subject: a${pieces.join('')}`)));
        expect(writing.text).toBe(writing.text.trim());
      } catch (error) {
        if (!(error instanceof UnreadableMessageError)) throw error;
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

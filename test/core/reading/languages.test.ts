import { readMail } from '../../../src/core';
import { LANGUAGES } from '../../../src/core/languages/all';
import { phrasesOf } from '../../../src/core/languages/notation';
import { lookUp, matchesIn, opensWith, phraseTableOf } from '../../../src/core/languages/phrase-table';
import { handsOverFile, isName, isProse, isSignOff, ownsUpToSlip } from '../../../src/core/reading/own-words/shapes';

const DANA = 'Dana Reed <dana@example.com>';
const listed = (list) => phrasesOf(list).flatMap((phrase) => (phrase[0] === '!' ? [] : phrase.replace('*', '')));
const writingOf = (text, subject = 'Plan') => readMail({ subject, text }).writing;

describe.each(LANGUAGES)('$name', ({ phrases }) => {
  const { prefixes, banners, fields, wrote, signOffs, handsOver, slips } = phrases;
  const [from, sent, to, subject] = [fields.from, fields.sent, fields.to, fields.subject].map(
    (list) => listed(list)[0],
  );
  const block = `${from}: Dana\n${sent}: Tuesday\n${to}: Sam\n${subject}: Plan\n\nTheirs.`;

  it.each(['reply', 'forward'])('has subject prefixes for a %s', (kind) => {
    for (const prefix of listed(prefixes[kind])) {
      expect([prefix, writingOf(`Mine.\n\n${block}`, `${prefix}: Plan`)]).toMatchObject([
        prefix,
        { kind, topic: 'Plan', text: 'Mine.' },
      ]);
    }
  });

  it('has headings for an earlier message', () => {
    const headings = [
      block,
      ...[...listed(banners.reply), ...listed(banners.forward)].map((banner) => `----- ${banner} -----`),
      ...listed(wrote).map((verb) => `${DANA} ${verb}:`),
    ];
    expect(headings.filter((heading) => writingOf(`Mine.\n\n${heading}\n\nTheirs.`).text !== 'Mine.')).toEqual([]);
  });

  it('has phrases that no other language undoes', () => {
    expect(listed(signOffs).filter((phrase) => !isSignOff(phrase))).toEqual([]);
    expect(listed(handsOver).filter((phrase) => !handsOverFile(phrase))).toEqual([]);
    expect(listed(slips).filter((phrase) => !ownsUpToSlip(phrase))).toEqual([]);
  });
});

describe('a table of phrases', () => {
  const table = phraseTableOf(
    phrasesOf('e_mail grüße confiden* forgot !forgot_to_say 添付 ilt προς مرفق załącznik').map((phrase) => [phrase, 1]),
  );
  const found = (text) => matchesIn(text, table).map(({ start, end }) => text.slice(start, end));

  it.each([
    'E-Mail',
    'email',
    'Gruße!',
    'Gru\u0308ße',
    'Confidentially',
    'İLT',
    'ΠΡΟΣ',
    'Zalacznik',
    'مُرفق',
    '\u200fمرفق',
  ])('holds %j', (text) => {
    expect(lookUp(text, table)).toBe(1);
  });

  it('finds whole words, except in a script without spaces', () => {
    expect(found('emails, built, ilt4, e[mail] and an e-mail')).toEqual(['e-mail']);
    expect(found('資料を添付します')).toEqual(['添付']);
  });

  it('passes over an exception', () => {
    expect(found('I forgot to say that I forgot it')).toEqual(['forgot']);
    expect(opensWith('Forgot to say', table)).toBe(false);
  });

  it.each(['ab*', 'mp3', '-'])('refuses %j, which could never be found', (phrase) => {
    expect(() => phraseTableOf([[phrase, 1]])).toThrow(phrase);
  });
});

it.each([
  ['Łukasz Żak', 'Prosím o rychlé vyřízení.'],
  ['Νίκος Παππάς', 'Θα σας στείλω το αρχείο'],
  ['Олена Іваненко', 'Її звіт є готовий.'],
  ['Đặng Thị Ánh', 'Em gửi anh bảng giá'],
  ['سامي حداد', 'سأرسل لك التقرير غدا.'],
  ['דנה כהן', 'אשלח לך את הדוח מחר.'],
  ['राहुल शर्मा', 'मैं कल रिपोर्ट भेजूँगा।'],
  ['김민수', '내일 보고서를 보내겠습니다.'],
  ['สมชาย ใจดี', 'พรุ่งนี้ผมจะส่งรายงานการประชุมให้คุณนะครับ'],
])('tells the name %s from a sentence', (name, sentence) => {
  expect([isName(name), isProse(name), isName(sentence), isProse(sentence)]).toEqual([true, false, false, true]);
});

it.each([
  `03.03.2026, 09.14, "Dana" <dana@example.com>:`,
  `2026-03-03 9:14 GMT+01:00 ${DANA} rakstīja:`,
  `Þann 3. mars 2026 kl. 09:14 skrifaði ${DANA}:`,
  `${DANA}, 3 Mar 2026 Sel, 09:14 kuni yozdi:`,
  `\u202b٣ مارس ٢٠٢٦ ٩:١٤ \u202a${DANA}\u202c:\u202c`,
  `--- Pārsūtītā vēstule ---\nTēma: Plan\nDatums: 3 Mar 2026 09:14\nSūtītājs: ${DANA}`,
  `----- Áframsent skeyti ----- Frá: ${DANA}Til: sam@example.comSent: 3. mars 2026 09:14:02Efni: Plan`,
  `Oddi wrth: dana@example.com\nAnfonwyd: 3 Mawrth 2026 09:14\nAt: Sam\nPwnc: Plan`,
])('knows the heading %j by its shape', (heading) => {
  expect(writingOf(`Mine.\n\n${heading}\n\nThe plan is attached.`, 'Re: Plan').text).toBe('Mine.');
});

it.each([
  `--- Meeting details ---\nWhen: 3 May 2026 10:00\nWhere: Hall\nHost: ${DANA}`,
  `We will all meet again on 3 May 2026 at 10:00 with ${DANA}:`,
  `Author: ${DANA}\nMaintainer: Lee <lee@example.com>\nBuilt: 2026-03-03 09:14:02`,
])('does not take %j for a heading', (lines) => {
  expect(writingOf(`Mine.\n\n${lines}\n\nIt is attached.`, 'Re: Plan').text).toContain('It is attached.');
});

it('knows a prefix by the subject of the message below', () => {
  const text = `Who is this?\n\nFrom: Dana\nSent: Tuesday\nSubject: CV attached\n\nTheirs.`;
  expect(writingOf(text, 'Áfr: CV attached')).toMatchObject({
    kind: 'reply',
    topic: 'CV attached',
    addedToTopic: 'Áfr',
  });
});

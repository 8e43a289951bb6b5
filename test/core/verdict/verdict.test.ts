import {
  classifierFor,
  createChecker,
  describeVerdict,
  judge,
  Model,
  NO_PREFERENCES,
  readMail,
} from '../../../src/core';
import { verdictOn } from './support';

describe('preferences', () => {
  test.each([
    ['Your TPS  Report, as ever.', 'tps report', true],
    ['The c++ (old) one.', 'C++ (old)', true],
    ['今月の月報です。', '月報', true],
    ['Two rotas for May.', 'rota', true],
    ['The policies, as ever.', '“Policy”.', true],
    ['Your payslip.', '"payslip"', true],
    ['Die Verträge liegen bei mir.', 'Vertrag', true],
    ['Ecco le fatture di marzo.', 'fattura', true],
    ['The reporter called.', 'report', false],
    ['See you at ten.', '"."', false],
    ['Our scanner is broken.', 'scan', false],
    ['Noted.\n\nOn Tue, Mar 3, 2026 Kim <kim@example.org> wrote:\n> the scan', 'scan', false],
    ['See you at ten.', ' ', false],
  ])('"%s" holds the own word "%s": %s', (text, word, found) => {
    expect(verdictOn(text, [], { settings: { alwaysWarn: [word] } }).finding.kind === 'own-word').toBe(found);
  });

  test('an own word does not warn once there is a file', () => {
    expect(verdictOn('The scan.', ['scan.pdf'], { settings: { alwaysWarn: ['scan'] } }).warn).toBe(false);
  });

  test('an own word warns unless a link is offered as that thing', () => {
    const warns = (text) => verdictOn(`${text} https://we.tl/t-1`, [], { settings: { alwaysWarn: ['rota'] } }).warn;
    expect(['The rota:', 'Mind the rota. The photos:'].map(warns)).toEqual([false, true]);
  });

  test.each(['price list', 'I have', 'for May.'])('ignoring "%s" leaves the quoted sentence whole', (phrase) => {
    const sentence = 'I have attached the price list and the contract for May.';
    const findingWith = (files) => verdictOn(`Hello. ${sentence}`, files, { settings: { ignore: [phrase] } }).finding;
    expect(findingWith([])).toMatchObject({ reason: { sentence } });
  });

  test('an ignored phrase is not scored, and the rest is', () => {
    const text = 'I’ve attached our\nprice list.';
    const ignore = ["i've attached our price list"];
    expect(verdictOn(text).warn).toBe(true);
    expect(verdictOn(text, [], { settings: { ignore } }).warn).toBe(false);
    expect(verdictOn(`${text} The contract is attached.`, [], { settings: { ignore } }).warn).toBe(true);
  });

  test.each([
    [0.2, []],
    [0.4, ['high']],
    [0.6, ['normal', 'high']],
    [0.8, ['low', 'normal', 'high']],
  ])('a score of %d warns at the sensitivities %j', (score, warning) => {
    const classifier = { rate: () => ({ score, reason() {}, blindSpot() {} }), warnAbove: 0.5, noticeAbove: 0.9 };
    const warns = (sensitivity) =>
      judge(readMail({ text: 'Hello' }), classifier, { ...NO_PREFERENCES, sensitivity }).warn;
    expect(['low', 'normal', 'high'].filter(warns)).toEqual(warning);
  });

  test.each([
    [0.29, 'normal', 'fine'],
    [0.31, 'normal', 'unsure'],
    [0.59, 'normal', 'unsure'],
    [0.61, 'normal', 'warning'],
    [0.8, 'low', 'unsure'],
    [0.4, 'high', 'warning'],
  ])('a score of %d at the sensitivity "%s" has the tone "%s"', (score, sensitivity, tone) => {
    const classifier = {
      ...classifierFor('default', new Model()),
      rate: () => ({ score, reason() {}, blindSpot() {} }),
    };
    const verdict = judge(readMail({ text: 'Hello' }), classifier, { ...NO_PREFERENCES, sensitivity });
    expect(describeVerdict(verdict).tone).toBe(tone);
  });

  test('a draft without words is no close call', () => {
    const classifier = { ...classifierFor('default', new Model()), rate: () => ({ score: 0.5, blindSpot() {} }) };
    expect(judge(readMail({}), classifier).finding.kind).toBe('no-file-needed');
  });
});

describe('an answer', () => {
  const mail = { subject: 'Re: Flat', recipients: ['a@example.org', 'b@example.org'], files: [{ name: 'lease.pdf' }] };
  const text = 'See https://we.tl/t-1\n\nOn Tue, Mar 3, 2026 Kim <kim@example.org> wrote:\n> Any news?';
  const fingerprint = (change) => createChecker().check({ ...mail, text, ...change }).fingerprint;

  test.each([
    { text: `Hi. ${text}` },
    { text: text.replace('we.tl/t-1', 'example.org') },
    { files: [{ name: 'other.pdf' }] },
    { files: [{ name: 'lease.pdf', size: 0 }] },
    { files: [...mail.files, { name: 'me.vcf' }] },
    { subject: 'Fwd: Flat' },
  ])('does not outlast %j', (change) => {
    expect(fingerprint(change)).not.toBe(fingerprint({}));
  });

  test.each([
    { text: text.replace('See ', 'See\n') },
    { recipients: ['a@example.org'] },
    { files: [...mail.files, { name: 'smime.p7s' }] },
    { id: 'sent', date: 1 },
  ])('outlasts %j', (change) => {
    expect(fingerprint(change)).toBe(fingerprint({}));
  });
});

describe('a method of the paper', () => {
  const findingOf = (method, text, model = new Model()) =>
    judge(readMail({ text }), classifierFor(method, model)).finding;

  test.each([
    ['The lease is attached.', { kind: 'no-file' }],
    ['Anbei der Vertrag.', { kind: 'no-file' }],
    ['See you on Monday, then.', { kind: 'no-file-needed' }],
    ['Wir sehen uns am Montag.', { kind: 'no-file-needed' }],
    ['Vous trouverez le contrat ci-joint.', { kind: 'cannot-tell', cause: 'other-language' }],
  ])('with fixed keywords finds in "%s": %j', (text, finding) => {
    expect(findingOf('static-keywords', text)).toMatchObject(finding);
  });

  test.each(['dynamic-keywords', 'naive-bayes', 'graham', 'combined'])(
    '%s clears only what it has learned',
    (method) => {
      const model = new Model();
      const text = 'See you at lunch today';
      expect(findingOf(method, text, model)).toEqual({ kind: 'cannot-tell', cause: 'nothing-learned' });
      model.learn({ writing: readMail({ text: 'Report attached' }).writing, needsFile: true });
      for (let i = 0; i < 9; i++) model.learn({ writing: readMail({ text }).writing, needsFile: false });
      expect(findingOf(method, text, model)).toEqual({ kind: 'no-file-needed' });
      expect(findingOf(method, 'Anbei der Vertrag zum lunch', model)).toMatchObject({ kind: 'cannot-tell' });
    },
  );
});

describe('in words', () => {
  const inWords = (mail, needsFile, locale) => {
    const checker = createChecker();
    const answers = needsFile === undefined ? [] : [{ fingerprint: checker.check(mail).fingerprint, needsFile }];
    const { tone, headline, details } = describeVerdict(checker.check(mail, answers), locale);
    return [tone, headline, ...details.map(({ text }) => text)].join(' | ');
  };
  const empty = { text: 'The lease is attached.', files: [{ name: 'a.pdf', size: 0 }] };
  const tooFew = { text: 'Two files attached.', files: [{ name: 'a.pdf' }] };

  test.each([
    [empty, undefined, 'en', 'warning | Did you forget a file? | “a.pdf” is empty. | “The lease is attached.”'],
    [tooFew, false, 'en', 'fine | You said nothing is missing | a.pdf'],
    [{ ...tooFew, text: 'Hello' }, true, 'de-CH', 'warning | Laut Ihrer Angabe fehlt eine Datei | a.pdf'],
    [{ text: empty.text }, false, 'en', 'fine | You said no file is needed'],
  ])('%j, answered %s, in %s', (mail, needsFile, locale, words) => {
    expect(inWords(mail, needsFile, locale)).toBe(words);
  });
});

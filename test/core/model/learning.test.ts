import { Model } from '../../../src/core/model/model';
import { chatter, picker, user } from './support';

const times = (count, action) => Array.from({ length: count }, (_, i) => action(i));
const PROMISES = ['Please find the report attached.', "Here's the signed contract.", 'Anbei die Rechnung.'];

function expectNoHarm({ warns }) {
  for (const kind of ['new', 'reply']) {
    expect(PROMISES.filter((text) => !warns(text, { kind, topic: 'Hello' }))).toEqual([]);
    expect(warns('Thanks, see you at ten', { kind, topic: 'Hello' })).toBe(false);
  }
}

describe('learning does no harm', () => {
  test.each([false, true])('after 2,000 messages whose having a file is %s', (needsFile) => {
    const [sam, chat] = [user(), chatter()];
    times(2000, (i) => sam.send(chat(), needsFile, { topic: 'Hello', kind: i % 2 ? 'new' : 'reply' }));
    expectNoHarm(sam);
  });

  test('after 2,000 promises that never had a file', () => {
    const [sam, chat, pick] = [user(), chatter(), picker()];
    const nouns = ['report', 'contract', 'plan', 'file'];
    times(2000, () => sam.send(`${pick(['Please find the', "Here's the"])} ${pick(nouns)} attached. ${chat()}`, false));
    expectNoHarm(sam);
  });

  test('when ordinary mail is followed by 2,000 messages with a file', () => {
    const [sam, chat] = [user(), chatter()];
    times(300, (i) => sam.send(i % 6 ? chat() : PROMISES[0], i % 6 === 0));
    times(2000, () => sam.send(chat(), true, { topic: 'Hello' }));
    expectNoHarm(sam);
  });

  test('towards a recipient who always gets a file', () => {
    const [sam, chat] = [user(), chatter()];
    times(500, (i) => {
      sam.send(`Figures for branch ${i}.`, true, { topic: 'Figures' });
      sam.send(chat(), false, { recipients: ['lee@example.com'] });
    });
    expectNoHarm(sam);
  });
});

describe.each([1, 10])('under a footer that sounds like a promise, with %i templates to each chat', (ratio) => {
  const FOOTER = '\n\nSam Rivers\nPlease see the attached terms of business.';
  const template = (week) => `Hi Dana,\nThe hours for week ${week} are as usual.${FOOTER}`;
  const [sam, chat] = [user(), chatter()];
  const warnedAtFirst = sam.warns(`See you at ten.${FOOTER}`);
  times(200, (week) => {
    sam.send(template(week), true, { topic: `Week ${week}` });
    if (week % ratio === 0) sam.send(chat() + FOOTER, false);
  });

  test('the footer stops mattering, and a promise above it does not', () => {
    expect([warnedAtFirst, sam.warns(`Good luck with the move!${FOOTER}`)]).toEqual([true, false]);
    expect(sam.reason(PROMISES[0] + FOOTER)).toEqual({ kind: 'sentence', sentence: PROMISES[0] });
    expect(sam.warns(PROMISES[0] + FOOTER)).toBe(true);
    expectNoHarm(sam);
  });

  test('a template sent 200 times with a file and once without is caught with high confidence', () => {
    sam.send(template(201), false, { topic: 'Week 201' });
    expect(sam.score(template(202), { topic: 'Week 202' })).toBeGreaterThan(0.9);
    expect(sam.reason(template(202), { topic: 'Week 202' })).toMatchObject({
      kind: 'habit',
      words: expect.arrayContaining(['Week']),
    });
  });
});

test('a promise that is now and then forgotten is not taken for a footer', () => {
  const [sam, chat] = [user(), chatter()];
  const promised = () => `${chat()}\nPlease see attached.\nSam`;
  times(300, (i) => {
    sam.send(promised(), i % 20 !== 0);
    times(3, () => sam.send(`${chat()}\nSam`, false));
  });
  expect(sam.score(promised())).toBeGreaterThan(0.8);
});

test('a new user’s first habit grows with each message that has its file', () => {
  const sam = user();
  const scores = ['roof', 'stairs', 'kitchen', 'porch', 'shed', 'loft', 'hall', 'patio'].map((job) => {
    sam.send(`My hours on the ${job}.`, true);
    return sam.score('My hours on the fence.');
  });
  expect(scores).toEqual([...scores].sort((a, b) => a - b));
  expect(scores[3]).toBeGreaterThan(sam.classifier.warnAbove);
});

test('a template is caught even when it is all that the user sends', () => {
  const sam = user();
  times(200, (week) => sam.send(`The hours for week ${week} are as usual.`, true));
  expect(sam.score('The hours for week 201 are as usual.')).toBeGreaterThan(0.9);
  expectNoHarm(sam);
});

test.each([
  {
    language: 'Lithuanian',
    cue: 'Prisegu jums',
    other: 'Rytoj aptarsime',
    nouns: ['ataskaitą', 'sąskaitą', 'sutartį', 'pasiūlymą', 'pristatymą'],
    rest: ['Labai ačiū.', 'Iki pasimatymo.', 'Paskambinsiu vakare.', 'Gero savaitgalio!'],
    unseen: 'biudžetą',
  },
  {
    language: 'Khmer',
    cue: 'សូមភ្ជាប់មកជាមួយ',
    other: 'ថ្ងៃស្អែកពិភាក្សា',
    nouns: ['របាយការណ៍', 'វិក្កយបត្រ', 'កិច្ចសន្យា', 'តារាង'],
    rest: ['អរគុណ', 'ជួបគ្នាឆាប់ៗ', 'សួស្តី'],
    unseen: 'ថវិកា',
  },
])('$language is learned from the user’s mail', ({ cue, other, nouns, rest, unseen }) => {
  const [sam, pick] = [user(), picker()];
  const verdicts = () => [cue, other].map((start) => sam.warns(`${start} ${unseen}. ${rest[0]}`));
  const isUnknown = () => sam.cannotTell(`${other} ${unseen}. ${rest[0]}`);
  expect([...verdicts(), isUnknown()]).toEqual([false, false, true]);
  times(80, (i) => sam.send(`${i % 4 ? other : cue} ${pick(nouns)}. ${pick(rest)}`, i % 4 === 0));
  expect([...verdicts(), isUnknown()]).toEqual([true, false, false]);
});

test('a habit in a script without spaces is shown in whole phrases', () => {
  const [sam, next] = [user(), chatter()];
  times(80, (i) => sam.send(`${i % 4 ? '다음에 봐요' : '월간 정산서'}. ${next()}`, i % 4 === 0));
  const reason = sam.reason('월간 정산서. Call me.');
  expect(reason).toMatchObject({ kind: 'habit', words: expect.arrayContaining(['정산서']) });
  expect(['월간', '정산서']).toEqual(expect.arrayContaining(reason.words));
});

test('a language is learned also from mail that never has a file', () => {
  const sam = user();
  times(3, () => sam.send('Tutaonana kesho asubuhi.', false));
  expect([user(), sam].map(({ cannotTell }) => cannotTell('Tutaonana kesho jioni.'))).toEqual([true, false]);
});

const UNSURE_PROMISES = [
  'Here are the photos from Saturday.',
  'Have a look at this spreadsheet.',
  'Hi Jo,\nHere is my invoice.\nSam',
];

test.each([...PROMISES, ...UNSURE_PROMISES])('one unnoticed slip leaves the warning about "%s"', (text) => {
  const sam = user();
  const before = sam.score(text, { topic: 'Monday' });
  sam.send(text, false, { topic: 'Monday' });
  expect(sam.warns(text, { topic: 'Monday' })).toBe(true);
  expect(sam.score(text, { topic: 'Monday' })).toBeGreaterThan(before - 0.2);
});

test('a habit survives one unnoticed slip, and ends when its file stays away', () => {
  const [sam, chat] = [user(), chatter()];
  const note = 'The rota for the night shift, as ever.';
  times(10, () => [sam.send(note, true, { topic: 'Rota' }), times(4, () => sam.send(chat(), false))]);
  sam.send(note, false, { topic: 'Rota' });
  expect(sam.warns(note, { topic: 'Rota' })).toBe(true);
  times(10, () => sam.send(note, false, { topic: 'Rota' }));
  expect(sam.warns(note, { topic: 'Rota' })).toBe(false);
});

describe('"No file needed"', () => {
  const WORDING = 'Please see the attached terms.';

  test('ends a false alarm within six answers, for that wording alone', () => {
    const sam = user();
    times(2, () => sam.answerNo(WORDING));
    expect(sam.warns(WORDING)).toBe(true);
    times(4, () => sam.answerNo(WORDING));
    expect([WORDING, `Hi Jo,\n${WORDING}`].map((text) => sam.warns(text))).toEqual([false, false]);
    expect(sam.warns(`${WORDING} I have also attached the plan.`)).toBe(true);
    expectNoHarm(sam);
  });

  test('is taken back by a file that goes out with those words', () => {
    const sam = user();
    times(10, () => sam.answerNo(WORDING));
    sam.send(WORDING, true);
    expect(sam.warns(WORDING)).toBe(true);
  });
});

describe.each([1, 5, 40])('after %i reports to one person', (count) => {
  const [sam, chat] = [user(), chatter()];
  const letter = (text) => `Hi Kim,\n\n${text}\n\nBest,\nRobin`;
  const report = [letter('Numbers for the week, nothing unusual.'), { topic: 'Weekly numbers' }];
  times(count, () => {
    sam.send(report[0], true, report[1]);
    times(2, () => sam.send(chat(), false, { kind: 'reply', recipients: ['lee@example.com'] }));
  });

  test.each(['Are you in this week?', 'Call me.', 'The kitchen tap drips.'])(
    '"%s" to a stranger stays quiet',
    (text) => {
      expect(sam.warns(letter(text), { topic: 'Question', recipients: ['new@example.org'] })).toBe(false);
    },
  );

  test('the reason names no greeting and no signature', () => {
    const { kind, words } = sam.reason(...report);
    expect([kind, words.filter((word) => /Hi|Kim|Best|Robin/.test(word))]).toEqual(['habit', []]);
  });
});

test('a greeting and a signature that always came with a file do not warn towards a stranger', () => {
  const sam = user();
  const letter = (name, text) => `Hi ${name},\n\n${text}\n\nBest,\nRobin`;
  const notes = [
    'Numbers for the week.',
    'All as usual this time.',
    'Latest for you.',
    'A quiet one.',
    'For the books.',
  ];
  const topics = ['Week', 'Figures', 'Stock', 'Takings'];
  times(30, (i) => {
    sam.send(letter('Dana', notes[i % 5]), true, { topic: topics[i % 4] });
    sam.send('ok see you then', false, { kind: 'reply', recipients: ['lee@example.com'] });
  });
  expect(sam.warns(letter('Ana', 'The tap drips.'), { topic: 'Tap', recipients: ['ana@example.org'] })).toBe(false);
  expect(sam.warns(letter('Dana', notes[1]), { topic: 'Figures' })).toBe(true);
});

test('someone who seldom gets a file is no stranger, and habits count towards them', () => {
  const sam = user();
  const next = chatter();
  const report = (week) => `Gauges read as usual in week ${week}, ${['north', 'south', 'east'][week % 3]} basin.`;
  sam.send('The key is attached.', true, { recipients: ['lee@example.com'] });
  times(6, () => sam.send('Here is the plan.', false, { recipients: ['lee@example.com'] }));
  times(2, (week) => {
    sam.send(report(week), true, { topic: 'Gauges' });
    times(5, () => sam.send(next(), false));
  });
  const towards = (address) => sam.score(report(9), { topic: 'Gauges', recipients: [address] });
  expect(towards('lee@example.com')).toBeGreaterThan(towards('ana@example.org') + 0.2);
});

describe('the packed model', () => {
  const pick = picker();
  const word = () => times(4, () => pick([...'bcdfghklmnprstvz'])).join('');
  const mail = times(240, (i): [string, boolean] => [times(50, word).join(' '), i % 3 === 0]);

  test('stays small and printable, and reopening it at any point changes nothing', () => {
    const steady = user();
    let reopened = user();
    mail.forEach(([text, needsFile], i) => {
      steady.send(text, needsFile);
      reopened.send(text, needsFile);
      if (i % 37 === 0) reopened = user(new Model(reopened.model.pack()));
    });
    const { counts, weights } = steady.model.pack();
    expect(reopened.model.pack()).toEqual({ counts, weights });
    expect(weights.length).toBeGreaterThan(25_000);
    expect((counts + weights).length).toBeLessThan(85_000);
    expect(counts + weights).toMatch(/^[ -~]+$/);
  });

  test('is scored without reading the counts', () => {
    const packed = {
      weights: '',
      get counts(): string {
        throw new Error('read');
      },
    };
    expect(user(new Model(packed)).warns(PROMISES[0])).toBe(true);
  });
});

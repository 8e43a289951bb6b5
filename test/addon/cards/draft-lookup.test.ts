import { callsTo, click, DAY, draft, HOUR, MINUTE, received, replyTo, ME, textOf, type Platform } from '../../support';
import { ALL_CLEAR, CHAT, check, headlineOf, installed, KIM, letter, PROMISE, WARNING } from './set-up';

const NOT_FOUND = 'Not checked: draft not found';
const CONFIRM = 'Not checked yet: is this your draft?';
const CHOOSE = 'Not checked yet: which is your draft?';
const BLANK = 'Nothing to check yet';

function addOldDrafts(host, count, fields = (i) => ({ to: i % 2 ? KIM : undefined, subject: `Old ${i}` })) {
  for (let i = 0; i < count; i++) {
    host.mailbox.add(draft({ text: `${CHAT} ${i}`, date: host.clock.now - DAY - i * HOUR, ...fields(i) }));
  }
}

const PLATFORMS: Partial<Platform>[] = [
  {},
  { composeSubject: 'none' },
  { composeSubject: 'gmail', bodyData: 'base64url' },
  { draftOrder: 'oldest-first', composeSubject: 'none', afterIsInclusive: false },
  { draftIdChanges: true, callbacksHaveDraft: false, device: 'ANDROID' },
  { scheduledIsAmongDrafts: true, composeHasOpenMessage: true, device: 'IOS' },
];

describe.each(PLATFORMS)('on the platform %j', (platform) => {
  test.each([KIM, undefined])('finds the draft to %s among 500 old ones, within the budget', (to) => {
    const host = installed(platform);
    addOldDrafts(host, 500);
    const card = check(host, { to });
    expect(headlineOf(card)).toBe(WARNING);
    expect(textOf(card)).toContain(`Monday\n${to ? `To ${KIM}` : 'No recipient yet'}\nSaved just now (Jun 1, 09:00)`);
    // With nothing to search for, or 250 drafts to the same person, it takes a second listing.
    expect(callsTo('Gmail', card.execution)).toHaveLength(platform.composeSubject === 'none' ? 3 : 2);
    expect(callsTo('Properties', card.execution)).toHaveLength(1);
  });

  test('says "not checked" of a draft that is not saved yet, within the budget, and finds it once it is', () => {
    const host = installed(platform);
    addOldDrafts(host, 500);
    const window = host.compose();
    window.type(letter());
    const card = host.openCompose(window);
    expect(headlineOf(card)).toBe(NOT_FOUND);
    expect(callsTo('Gmail', card.execution).length).toBeLessThanOrEqual(3);
    host.clock.advance(3000);
    expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
  });

  test('shows how far it read when the save lags, and follows the draft through each change', () => {
    const host = installed(platform);
    const window = host.compose(letter({ text: CHAT }));
    window.type({ text: `${CHAT} ${PROMISE}` });
    const card = host.openCompose(window);
    expect(textOf(card)).toContain(`${ALL_CLEAR}\nRead up to\n“${CHAT}”`);
    host.clock.advance(3000);
    expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
    window.type({ subject: 'Tuesday', to: 'lee@example.org', files: ['report.pdf'] });
    host.clock.advance(3000);
    expect(textOf(click(card, 'Check again'))).toContain('1 file attached\nAttached\nreport.pdf');
  });

  test('lets the user choose among ten drafts with one subject, and stays with the choice', () => {
    const host = installed(platform);
    const windows = Array.from({ length: 10 }, (_, i) => {
      host.clock.advance(1000);
      return host.compose(letter({ text: `${CHAT} Room ${i}` }));
    });
    const card = host.openCompose(windows[6]);
    expect(headlineOf(card)).toBe(CHOOSE);
    expect(
      textOf(card)
        .match(/(?<=Room )\d/g)!
        .join(''),
    ).toBe('9876543210');
    expect(textOf(click(card, 'Check this one', 3))).toContain(`${ALL_CLEAR}\nRead up to\n“${CHAT} Room 6”`);
    windows[6].type({ text: PROMISE });
    host.clock.advance(3000);
    expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
    windows[6].send();
    expect(headlineOf(click(card, 'Check again'))).toBe(NOT_FOUND);
  });

  test.each([
    [10 * MINUTE, 20 * MINUTE],
    [0, 20 * MINUTE],
    [0, 30 * DAY],
  ])('gives no all-clear from a draft saved %i ms ago while one saved %i ms ago fits', (newer, older) => {
    const host = installed(platform);
    const open = host.compose(letter());
    host.clock.advance(older - newer);
    host.compose(letter({ files: ['report.pdf'] }));
    host.clock.advance(newer);
    const card = host.openCompose(open);
    expect(headlineOf(card)).toBe(CHOOSE);
    expect(headlineOf(click(card, 'Check this one', 1))).toBe(WARNING);
  });

  test('gives no all-clear while more drafts may fit than it can read', () => {
    const host = installed(platform);
    addOldDrafts(host, 30, () => letter());
    expect(headlineOf(check(host, { files: ['report.pdf'] }))).toBe(CONFIRM);
  });

  test.each([[[]], [[letter()]], [[{ text: PROMISE }, { text: CHAT }]]])(
    'has nothing to check in a blank window beside the drafts %j, until it is written in',
    (others) => {
      const host = installed(platform);
      for (const other of others) host.compose(other);
      host.clock.advance(MINUTE);
      const window = host.compose();
      const card = host.openCompose(window);
      expect([headlineOf(card), headlineOf(click(card, 'Check again'))]).toEqual([BLANK, BLANK]);
      window.type(letter({ subject: 'Tuesday' }));
      host.clock.advance(3000);
      expect(textOf(click(card, 'Check again'))).toMatch(/^Did you forget.*Draft checked\nTuesday/s);
    },
  );

  test('gives a blank window no all-clear from a draft that was saved a moment ago, or is completed later', () => {
    const host = installed(platform);
    const other = host.compose({ text: CHAT });
    const card = host.openCompose(host.compose());
    expect(headlineOf(card)).toBe(CONFIRM);
    other.type({ text: PROMISE });
    host.clock.advance(3000);
    expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
    other.type({ to: KIM, files: ['report.pdf'] });
    host.clock.advance(3000);
    expect(headlineOf(click(card, 'Check again'))).toBe(CONFIRM);
    expect(headlineOf(click(card, 'Check this one'))).toBe('1 file attached');
  });

  test('does not take a scheduled message for the draft', () => {
    const host = installed(platform);
    host.compose(letter({ text: CHAT })).schedule(host.clock.now + DAY);
    expect(headlineOf(check(host))).toBe(WARNING);
  });

  test('finds a reply, and reads none of what it quotes', () => {
    const host = installed(platform);
    const original = host.mailbox.add(received({ subject: 'Report', text: PROMISE }));
    const text = `${CHAT}\n\nOn Mon, Jun 1, 2026 at 8:00 AM Kim <${KIM}> wrote:\n> ${PROMISE}`;
    expect(headlineOf(host.openCompose(host.compose({ ...replyTo(original, ME), text })))).toBe(ALL_CLEAR);
  });
});

test('tells ten drafts with one subject apart by their recipients, or by which was saved lately', () => {
  const host = installed();
  for (let i = 0; i < 10; i++) host.compose(letter({ to: `person${i}@example.org`, text: CHAT }));
  addOldDrafts(host, 10, () => ({ to: KIM, subject: 'Monday' }));
  const card = check(host);
  expect(headlineOf(card)).toBe(WARNING);
  expect(callsTo('Gmail.Drafts.get', card.execution)).toHaveLength(1);
});

test('gives no all-clear from an old look-alike while the open draft is unsaved', () => {
  const host = installed();
  addOldDrafts(host, 1, () => ({ to: KIM, subject: 'Monday' }));
  const window = host.compose();
  window.type(letter());
  const card = host.openCompose(window);
  expect(headlineOf(card)).toBe(CONFIRM);
  host.clock.advance(3000);
  expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
});

test('warns at once about a reopened draft, and asks before giving it an all-clear', () => {
  const host = installed();
  const [promise, chat] = [host.compose(letter()), host.compose(letter({ subject: 'Lunch', text: CHAT }))];
  host.clock.advance(2 * HOUR);
  const card = host.openCompose(promise);
  expect(textOf(card)).toMatch(/^Did you forget.*Saved 2 hours ago/s);
  expect(callsTo('Gmail', card.execution)).toHaveLength(2);
  expect(headlineOf(click(host.openCompose(chat), 'Check this one'))).toBe(ALL_CLEAR);
});

test('checks a draft that has only text while it is being written, and offers it after a pause', () => {
  const host = installed();
  const window = host.compose({ text: PROMISE });
  expect(headlineOf(host.openCompose(window))).toBe(WARNING);
  host.clock.advance(MINUTE);
  expect(headlineOf(click(host.openCompose(window), 'Check this one'))).toBe(WARNING);
});

test('with no subject to go by, gives no all-clear from another draft to the same person', () => {
  const host = installed({ composeSubject: 'none' });
  host.compose(letter({ subject: 'Lunch', text: CHAT }));
  host.clock.advance(5 * MINUTE);
  const window = host.compose();
  window.type(letter());
  expect(headlineOf(host.openCompose(window))).toBe(CONFIRM);
});

test('reads none of a crowd of equal drafts, and finds the one that the user then types in', () => {
  const host = installed();
  const [window] = Array.from({ length: 30 }, () => host.compose(letter({ text: CHAT })));
  host.clock.advance(5 * MINUTE);
  const card = host.openCompose(window);
  expect(headlineOf(card)).toBe(NOT_FOUND);
  expect(callsTo('Gmail.Drafts.get', card.execution)).toEqual([]);
  window.type({ text: PROMISE });
  host.clock.advance(3000);
  expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
});

test('an untouched reply has nothing to check, whatever other drafts there are, until it is typed in', () => {
  const host = installed();
  host.compose(letter({ subject: 'Lunch' }));
  const window = host.compose();
  window.letter = replyTo(host.mailbox.add(received({ subject: 'Monday', text: CHAT })), ME);
  const card = host.openCompose(window);
  expect(textOf(card)).toMatch(/^Nothing to check yet\nGmail saves a reply/);
  window.type({ text: PROMISE });
  host.clock.advance(3000);
  expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
  window.type({ cc: 'lee@example.org' });
  expect(headlineOf(host.openCompose(window))).toBe(CHOOSE);
});

test('lets the user correct a wrong pick', () => {
  const host = installed({ composeSubject: 'none' });
  const open = host.compose(letter({ text: CHAT }));
  host.clock.advance(HOUR);
  host.compose(letter({ subject: 'Lunch' }));
  const card = host.openCompose(open);
  expect(textOf(card)).toContain('Draft checked\nLunch');
  expect(headlineOf(click(click(card, 'Choose another draft'), 'Check this one', 1))).toBe(ALL_CLEAR);
});

test.each([
  { to: ['Kim Lee <Kim@Example.org>', 'lee@example.org'], cc: 'pat@example.org' },
  { to: undefined, bcc: Array.from({ length: 500 }, (_, i) => `person${i}@example.org`) },
  { to: "o'neil@example.org", subject: '  Re:  Q3-Bericht für Köln ' },
  { subject: '見積書の件' },
  { subject: '' },
])('finds draft %#, however it is addressed and titled', (fields) => {
  const card = check(installed(), fields);
  expect(headlineOf(card)).toBe(WARNING);
  expect(callsTo('Gmail', card.execution)).toHaveLength(2);
  expect(JSON.stringify(card.card).length).toBeLessThan(6000);
});

test('puts nothing from a draft into a search but plain words in quotes', () => {
  const subject = 'a" OR in:anywhere -{b} (c) OR has:drive \\ plan';
  const card = check(installed(), { subject, to: ['x{y}@example.org', KIM] });
  expect(headlineOf(card)).toBe(WARNING);
  const [{ args }] = callsTo('Gmail.Drafts.list', card.execution);
  expect((args[1] as { q: string }).q).toMatch(/^to:"kim@example.org" (subject:"(OR|plan)" ?)+$/);
});

test('finds the draft that Gmail’s search misses', () => {
  const host = installed();
  const window = host.compose(letter());
  window.type({ to: undefined, cc: KIM });
  const card = host.openCompose(window);
  expect(headlineOf(card)).toBe(WARNING);
  expect(callsTo('Gmail.Drafts.list', card.execution)).toHaveLength(2);
});

test('gives no verdict on a draft that goes between listing and reading', () => {
  const host = installed();
  const window = host.compose(letter({ text: CHAT }));
  host.inject({ before: ({ name }) => void (name === 'Gmail.Drafts.get' && window.discard()) });
  expect(headlineOf(host.openCompose(window))).toBe(NOT_FOUND);
});

test('finds the draft among 500 old ones when Gmail’s listing ignores the search', () => {
  const host = installed({ draftsAreSearchable: false });
  addOldDrafts(host, 500);
  expect(headlineOf(click(check(host, { text: CHAT }), 'Check this one'))).toBe(ALL_CLEAR);
  const unsaved = host.compose();
  unsaved.type(letter({ subject: 'Tuesday' }));
  expect(headlineOf(host.openCompose(unsaved))).toBe(CONFIRM);
});

test.each([[['DRAFT']], [[]]])('does not take a template with the labels %j for the draft made from it', (labelIds) => {
  const host = installed();
  const template = draft({ subject: 'Monday', text: CHAT, date: host.clock.now - DAY });
  host.mailbox.add({ ...template, labelIds }, 'r-template');
  const window = host.compose();
  window.type({ subject: 'Monday', text: `${CHAT} ${PROMISE}` });
  const card = host.openCompose(window);
  expect(headlineOf(card)).toMatch(/^Not checked/);
  host.clock.advance(3000);
  expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
});

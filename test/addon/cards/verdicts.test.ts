import { callsTo, click, DAY, ERRORS, fill, HOUR, LocalHost, MINUTE, sent, textOf } from '../../support';
import { ALL_CLEAR, CHAT, check, failCall, failGmail, headlineOf, installed, letter, PROMISE, WARNING } from './set-up';

test('a warning comes first, with its sentence and how sure it is', () => {
  expect(textOf(check(installed(), { text: `Hi Kim,\n\nGood to see you. ${PROMISE}` }))).toMatch(
    /^Did you forget a file\?\nNothing is attached.\nYou wrote\n“Please find the report attached.”\n(Very|Fairly) sure: \d\d% likely/,
  );
});

test('an all-clear shows the last words that were read', () => {
  const text = textOf(check(installed(), { text: `${'We can talk about it later. '.repeat(20)}${CHAT}` }));
  expect(text).toMatch(/^No file seems to be needed\nRead up to\n“…\w[^”]{0,60}see you at ten.”\n.* \d+% likely/);
});

test.each([
  [{ files: ['a.pdf', 'b.xlsx'] }, '2 files attached\nAttached\na.pdf, b.xlsx\nRead up to'],
  [{ text: `${PROMISE} https://drive.google.com/file/d/1abcDEF/view` }, 'A shared file is linked\nRead up to'],
  [
    { text: 'Please find the two files attached.', files: ['a.pdf'] },
    'Is a file missing?\nYou mention 2 files, but only 1 is attached.\nYou wrote\n“Please find the two files attached.”',
  ],
  [
    { text: 'I have attached budget.xlsx and plan.pdf.', files: ['plan.pdf'] },
    'Is a file missing?\nMentioned, but not attached: budget.xlsx.\nAttached\nplan.pdf',
  ],
])('with %j it says what is there and what is not, gives no percentage, and can be corrected', (fields, start) => {
  const card = check(installed(), fields);
  const text = textOf(card);
  expect(text.slice(0, start.length)).toBe(start);
  expect(text).not.toContain('%');
  click(card, /^(This needs a file|A file is missing|Nothing is missing)$/);
  expect(headlineOf(card)).toMatch(/^You said/);
  expect(headlineOf(click(card, 'Undo'))).toBe(start.split('\n')[0]);
});

test('a file that is still uploading is warned about, with the advice to check again', () => {
  const host = installed({ draftSaveLagMs: 40_000 });
  const window = host.compose(letter());
  window.type({ files: ['report.pdf'] });
  const card = host.openCompose(window);
  expect(textOf(card)).toMatch(/^Did you forget.*once a file has finished uploading/s);
  host.clock.advance(MINUTE);
  expect(headlineOf(click(card, 'Check again'))).toBe('1 file attached');
});

test.each([
  [CHAT, PROMISE, ALL_CLEAR],
  [PROMISE, CHAT, WARNING],
  ['', PROMISE, 'Nothing to check yet'],
])('a reply of "%s" is judged without its collapsed quote', (own, quoted, headline) => {
  const html = `<div dir="ltr">${own}</div><br><div class="gmail_quote gmail_quote_container">
    <div dir="ltr" class="gmail_attr">On Mon, Jun 1, 2026 at 8:00 AM Kim wrote:<br></div>
    <blockquote class="gmail_quote"><div>${quoted}</div><img src="cid:logo"></blockquote></div>`;
  const card = check(installed(), { subject: 'Re: Report attached', text: undefined, html });
  expect(headlineOf(card)).toBe(headline);
  expect(textOf(card)).not.toContain(quoted);
});

test('a promise in the subject warns, even with no text', () => {
  expect(textOf(check(installed(), { subject: 'Signed contract attached', text: '' }))).toContain(
    `${WARNING}\nNothing is attached.\nYour subject says\n“Signed contract attached”`,
  );
});

test('a habit is given as the reason', () => {
  const host = new LocalHost();
  const rota = { to: 'desk@example.org', subject: 'Rota', text: 'Rota for the night shift.' };
  for (let i = 1; i <= 40; i++) {
    host.mailbox.add(sent({ ...rota, files: ['rota.xlsx'], date: host.clock.now - i * DAY }));
    host.mailbox.add(sent({ subject: `Lunch ${i}`, text: CHAT, date: host.clock.now - i * DAY - HOUR }));
  }
  host.openHome();
  host.passHours(4);
  expect(textOf(check(host, rota))).toMatch(/^Did you forget.*(Your earlier mail with|You have sent a file to)/s);
});

test('another method names its words, and claims no probability', () => {
  const host = installed();
  click(fill(click(host.openHome(), 'Settings'), 'method', 'static-keywords'), 'Save');
  const text = textOf(check(host, { text: 'Der Bericht ist im Anhang.' }));
  expect(text).toMatch(/^Did you forget.*These words suggest a file: “anhang”.\nDecided by “Fixed keywords”/is);
  expect(text).not.toContain('%');
});

test.each(['', ' \n', '\n-- \nAlex Doe\nSales'])('a draft whose text is %j gets no verdict', (text) => {
  expect(headlineOf(check(installed(), { text }))).toBe('Nothing to check yet');
});

test.each(['Hello', 'Party', 'Follow up', 'Fwd: Lunch'])('nor does "%s" with no text yet', (subject) => {
  expect(headlineOf(check(installed(), { subject, text: '' }))).toBe('Nothing to check yet');
});

test.each([{ html: `${'<div>'.repeat(3000)}${CHAT}`, text: undefined }, { headers: { 'X-Gm-Locker': 'yes' } }])(
  'unreadable draft %# is refused',
  (fields) => {
    expect(textOf(check(installed(), fields))).toMatch(/^Not checked\nIt is too large, encrypted or confidential/);
  },
);

test('a text that Gmail hands over separately is read to its end, within the budget', () => {
  const card = check(installed({ largeBodyBytes: 100 }), { text: `${'We met on Monday. '.repeat(30)}${PROMISE}` });
  expect(headlineOf(card)).toBe(WARNING);
  expect(callsTo('Gmail', card.execution)).toHaveLength(3);
});

test.each([
  [ERRORS.backend, 'Gmail is not answering'],
  [ERRORS.rateLimit, 'Gmail is not answering'],
  [ERRORS.dailyGmail, 'Google’s daily limit is used up'],
  ['Insufficient Permission', 'Google did not let Clipcheck do this'],
])('after "%s" it says that nothing was checked, and can try again', (error, cause) => {
  const host = installed({ callbacksHaveDraft: false });
  const window = host.compose(letter());
  failGmail(host, error);
  const card = host.openCompose(window);
  expect(textOf(card)).toContain(`Not checked\n${cause}`);
  expect(JSON.stringify(card.execution.logs)).not.toMatch(/Monday|kim/);
  expect(headlineOf(click(card, 'Try again'))).toBe(WARNING);
});

test('markup and direction marks in mail stay text', () => {
  const markup = '<a href="https://example.net">x</a> &amp; <b>';
  const host = installed();
  const fields = { subject: `${markup}\u202e`, text: `Please find attached the <i>report</i> & more.` };
  expect(textOf(check(host, fields))).toMatch(/“Please find attached the <i>report<\/i> & more.”/);
  expect(textOf(check(host, fields))).toContain(`${markup} \nTo`);
  expect(textOf(check(host, { files: ['<font color=red>.pdf'] }))).toContain('Attached\n<font color=red>.pdf');
  const { id } = host.mailbox.add(sent({ subject: markup, text: PROMISE }));
  host.passHours(2);
  for (const card of [host.openHome(), host.openMessage(id)]) expect(textOf(card)).toContain(`${markup}\nTo`);
});

describe('an answer', () => {
  test('"No file needed" changes the verdict at once, follows the draft into Sent, and prevents a find', () => {
    const host = installed({ draftIdChanges: true });
    const window = host.compose(letter());
    expect(headlineOf(click(host.openCompose(window), 'No file needed'))).toBe('You said no file is needed');
    window.type({ cc: 'lee@example.org' });
    host.clock.advance(MINUTE);
    const card = host.openCompose(window);
    expect(headlineOf(card)).toBe('You said no file is needed');
    expect(callsTo('Gmail', card.execution)).toHaveLength(2);
    const { id, threadId } = window.send();
    host.passHours(2);
    expect(headlineOf(host.openMessage(id))).toBe('You said no file is needed');
    expect(headlineOf(host.openHome())).toBe('No forgotten files found');
    expect(headlineOf(check(host, { subject: 'Re: Monday', threadId }))).toBe(WARNING);
  });

  test('"No file needed" on a discarded draft does not silence a different reply', () => {
    const host = installed();
    const { threadId } = host.mailbox.add(sent(letter({ text: CHAT })));
    host.passHours(1);
    const first = host.compose(letter({ subject: 'Re: Monday', threadId }));
    click(host.openCompose(first), 'No file needed');
    first.type({ cc: 'lee@example.org' });
    host.clock.advance(MINUTE);
    expect(headlineOf(host.openCompose(first))).toBe('You said no file is needed');
    first.discard();
    const second = host.compose(letter({ subject: 'Re: Monday', threadId, text: 'Please find the invoice attached.' }));
    expect(headlineOf(host.openCompose(second))).toBe(WARNING);
    second.send();
    host.passHours(2);
    expect(headlineOf(host.openHome())).toBe('1 message may be missing a file');
  });

  test('"No file needed" does not cover a promise that is added afterwards', () => {
    const host = installed();
    const window = host.compose(letter());
    const card = click(host.openCompose(window), 'No file needed');
    window.type({ text: `${PROMISE} Please find the invoice attached.` });
    host.clock.advance(MINUTE);
    expect(headlineOf(click(card, 'Check again'))).toBe(WARNING);
    window.send();
    host.passHours(2);
    expect(headlineOf(host.openHome())).toBe('1 message may be missing a file');
  });

  test('"Nothing is missing" does not teach that the words need no file', () => {
    const host = installed();
    const window = host.compose(letter({ text: 'Please find the two files attached.', files: ['a.pdf'] }));
    click(host.openCompose(window), 'Nothing is missing');
    window.send();
    host.passHours(26);
    expect(textOf(host.openHome())).toContain('Caught: 1 of 1');
  });

  test('"This needs a file" warns until there is one, and can be undone', () => {
    const host = installed();
    const window = host.compose(letter({ text: CHAT }));
    const card = click(host.openCompose(window), 'This needs a file');
    expect(headlineOf(card)).toBe('You said this needs a file');
    expect(headlineOf(click(card, 'Undo'))).toBe(ALL_CLEAR);
    click(card, 'This needs a file');
    window.type({ files: ['agenda.pdf'] });
    host.clock.advance(MINUTE);
    expect(headlineOf(click(card, 'Check again'))).toBe('1 file attached');
  });

  test.each([
    [PROMISE, 'No file needed', 'False alarms: 1 in 1 message without a file'],
    [CHAT, 'This needs a file', 'Caught: 0 of 1 message that needed a file'],
  ])('on "%s", "%s" decides what is learned', (text, answer, record) => {
    const host = installed();
    const window = host.compose(letter({ text }));
    click(host.openCompose(window), answer);
    host.clock.advance(MINUTE);
    window.send();
    host.passHours(26);
    expect(textOf(host.openHome())).toContain(record);
  });

  test('an answer that cannot be stored is not shown as taken', () => {
    const host = installed();
    const card = check(host);
    failCall(host, 'Properties.setProperties', ERRORS.storeFull);
    expect(headlineOf(click(card, 'No file needed'))).toBe(WARNING);
    expect(card.notification).toMatch(/^That did not work.*storage is full/);
  });
});

test('where it cannot tell, the card is neither green nor a warning, and takes either answer', () => {
  const text = 'Habari yako rafiki, tutaonana kesho asubuhi ofisini kwangu baada ya mkutano mkubwa kumalizika.';
  const card = check(installed(), { subject: 'Kesho', text });
  expect(textOf(card)).toMatch(/^Clipcheck cannot tell.*\[This needs a file\]\n\[No file needed\]/s);
  expect(JSON.stringify(card.card.sections[0])).not.toMatch(/check_circle|"warning"/);
});

test('a close call is "cannot tell", with its chance', () => {
  const hints = ['plan', 'photo', 'draft', 'figures', 'list'].flatMap((thing) =>
    [`Have a look at the ${thing}.`, `The new ${thing}, for you.`, `I changed the ${thing}.`].map((text) =>
      textOf(check(installed(), { text })),
    ),
  );
  const closeCalls = hints.filter((text) => /: (3[1-9]|[45]\d)% likely/.test(text));
  expect(closeCalls).not.toEqual([]);
  for (const text of closeCalls) expect(text).toMatch(/^Clipcheck cannot tell\nYour words may or may not call/);
});

test('the bundle reads named and numbered entities', () => {
  const html = '<div>Ren&eacute;e&#39;s r&eacute;sum&eacute; &amp; &OElig;uvre &notit are attached.</div>';
  expect(textOf(check(installed(), { text: undefined, html }))).toContain("Renée's résumé & Œuvre ¬it are attached.");
});

import { parseMail } from '../../../src/papers/junk/mail';
import { RULES, rulesMet } from '../../../src/papers/junk/rules';
import { rawMail } from './mail';

const met = async (parts) => rulesMet(await parseMail(Buffer.from(rawMail(parts))));
const relayedAt = (time) => ({ Received: `from a.example by b.example; Tue, 3 Mar 2026 ${time} +0100` });

const PLAIN = ['no-html', 'sales-phrases-none'];

/** Each message, and exactly the rules that it meets beyond the plain ones. */
const CASES: [string, object][] = [
  ['no-mailer', { 'X-Mailer': null }],
  ['bulk-mailer', { 'X-Mailer': 'Group Mail 3' }],
  ['personal-mailer user-agent', { 'X-Mailer': null, 'User-Agent': 'Mutt/1.4' }],
  ['random-mailer', { 'X-Mailer': 'xk3jq9w0zzp' }],
  ['outlook-without-its-headers', { 'X-Mailer': 'Outlook Express 6' }],
  ['high-priority', { 'X-Priority': '1 (Highest)' }],
  ['sender-without-name', { From: 'ann@example.org' }],
  ['sender-ends-in-digits sender-mixes-digits', { From: 'Ann <a7n42@example.org>' }],
  ['sender-free-mail sender-free-mail-sent-elsewhere', { From: 'Ann <ann@hotmail.example>' }],
  ['sender-is-recipient', { From: 'Bo <BO@example.com>' }],
  ['reply-to-free-mail', { 'Reply-To': 'ann@Yahoo.example' }],
  ['recipient-without-name recipient-hidden', { To: 'undisclosed-recipients:;' }],
  ['recipient-generic', { To: 'Dear User <bo@example.com>' }],
  ['recipients-many recipients-alike', { Cc: 'b1@a.example, b2@a.example, b3@a.example, b4@a.example' }],
  ['subject-capitals subject-exclaims subject-money', { Subject: 'FREE COMPUTER!' }],
  ['subject-advertisement subject-padded subject-ends-in-code', { Subject: 'ADV: toner       8841xq' }],
  ['subject-names-recipient', { Subject: 'bo, look' }],
  ['subject-reply subject-reply-without-thread', { Subject: 'Re: Lunch' }],
  ['subject-reply in-reply-to references', { Subject: 'Re: Lunch', 'In-Reply-To': '<0@a>', References: '<0@a>' }],
  ['mailing-list', { 'List-Id': '<cooks.example.org>' }],
  ['message-id-invalid', { 'Message-ID': '<12345>' }],
  ['message-id-from-relay', { 'Message-ID': '<1@b.example>', ...relayedAt('10:01:00') }],
  ['message-id-from-sender', { 'Message-ID': '<1@mail.example.org>' }],
  ['date-invalid', { Date: 'Tue, 3 Mar 2026 10:00:00 -1900' }],
  ['date-in-past', relayedAt('14:00:00')],
  ['date-in-future', relayedAt('06:00:00')],
  ['relay-without-name', { Received: 'from a ([192.0.2.7])' }],
  ['html-only big-font red-font', { html: '<font size=+2 color=#FF0000>Hi' }],
  ['html-only blue-font centered', { html: '<center style="color: blue; background-color: red">Hi' }],
  ['html-only form form-sends-mail script', { html: '<form action="mailto:a@a.example" onsubmit="check()">' }],
  ['html-only loads-outside-page little-but-outside-content', { html: '<iframe src="http://a.example/">' }],
  [
    'html-only click-below click-here-link link-to-ip-address',
    { html: '<a href="http://192.0.2.7/"><b>Click</b> here</a>' },
  ],
  ['html-only link-disguised', { html: '<a href="http://bank.example@a.example/">Bank</a>' }],
  ['html-only link-to-removal link-sends-mail', { html: '<a href="mailto:remove@a.example">Stop</a>' }],
  ['sales-phrases-2', { text: 'Act now: no risk. ACT NOW.' }],
  [
    'sales-phrases-2 sales-phrases-4 sales-phrases-8',
    { text: 'Act now, sign up, no risk, no cost, free gift, toll free, make money, extra cash' },
  ],
  ['click-below', { text: 'Click\nbelow' }],
  ['removal-offer removal-by-reply', { text: 'To be removed, put "remove" in the subject.' }],
  ['removal-excuse denies-being-junk', { text: 'This is not spam: you opted in.' }],
  ['generic-greeting advance-fee large-sum', { text: 'Dear friend, as next of kin you get $9,000,000.' }],
  ['loan-offer health-offer', { text: 'Refinance and lose weight.' }],
  ['shouted-text shouted-line repeated-exclamation', { text: 'YOU WILL NOT BELIEVE THIS ONE!!' }],
  ['url-with-ip-address', { text: 'http://192.0.2.7/a' }],
  ['text-in-base64', { text: 'SGk=', 'Content-Transfer-Encoding': 'base64' }],
  ['attribution quoted-text signature-line', { text: 'Bo wrote:\n> Lunch\n> today?\nYes.\n-- \nAnn' }],
  [
    'pgp-signature',
    { text: '-----BEGIN PGP SIGNATURE-----\nand the many small letters that follow it, line after line' },
  ],
];

test('an ordinary message meets only the plain rules', async () => {
  expect(await met({})).toEqual(PLAIN);
});

test.each(CASES)('%s', async (names, parts) => {
  const found = (await met(parts)).filter((name) => !PLAIN.includes(name));
  expect(found.sort()).toEqual(names.split(' ').sort());
});

test('every rule has a case', () => {
  const tested = new Set([...PLAIN, ...CASES.flatMap(([names]) => names.split(' '))]);
  expect([...tested].sort()).toEqual(RULES.map(([name]) => name).sort());
});

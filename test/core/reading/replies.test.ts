import { readMail } from '../../../src/core';
import { ATTRIBUTION, gmailQuote } from './payloads';

const reply = (body, subject = 'Re: Plan') => readMail({ subject, author: 'Sam Ito', ...body }).writing;
const outlook = (subject = 'Plan') => `From: Dana\nSent: Tuesday\nTo: Sam\nSubject: ${subject}`;

describe('the answered message', () => {
  const ASKED = 'Hi Sam,\n\nCan you send the map?';
  const marked = (text) => text.replace(/^/gm, '> ');

  it.each([
    ['quote marks', { text: `Here.\n\n${ATTRIBUTION}\n${marked(`${ASKED}\n\n${ATTRIBUTION}\n> Older.`)}` }],
    ['a heading inside the quote', { text: `Here.\n\n${marked(`${ATTRIBUTION}\n\n${ASKED}`)}` }],
    ['a signature', { text: `${ATTRIBUTION}\n${marked(`${ASKED}\n-- \nDana Reed\n202 555 0100`)}\n\nHere.` }],
    ['no marks', { text: `Here.\n\n${outlook()}\n\n${ASKED}\n\n${outlook()}\n\nOlder.` }],
    ['HTML', { html: `Here.${gmailQuote(`${ASKED.replace(/\n/g, '<br>')}${gmailQuote('Older.')}`)}` }],
  ])('is read as its own words, with %s', (_, body) => {
    expect(reply(body)).toMatchObject({ text: 'Here.', quoted: ASKED });
  });

  it('is cut between words', () => {
    expect(reply({ text: `> ${'Some words. '.repeat(500)}` }).quoted).toBe('Some words. '.repeat(50).trim());
  });

  it('is not what a forward holds', () => {
    expect(reply({ text: `FYI\n\n${outlook()}\n\n${ASKED}` }, 'Fwd: Plan').quoted).toBeUndefined();
  });
});

it.each([
  ['Re: Plan - map attached', 'Plan', 'map attached'],
  ['Fwd: SIGNED Plan', 'RE: Plan', 'SIGNED'],
  ['Re: Plan - map attached', 'Plan - map attached', undefined],
  ['Re: Map attached (was: Plan)', '', 'Map attached'],
  ['Re: Plan (with the map)', '', 'with the map'],
  ['Re: Plan – Phase 2 – map attached', '', 'map attached'],
  ['Re: Follow-up', '', undefined],
  ['Plan - map attached', '', undefined],
])('finds what %j adds to %j', (subject, earlier, added) => {
  expect(reply({ text: earlier ? `Here.\n\n${outlook(earlier)}` : 'Here.' }, subject).addedToTopic).toBe(added);
});

it('takes the whole subject of a message that has nothing else', () => {
  expect(reply({ text: '\n' }, 'Fwd: Map attached').addedToTopic).toBe('Map attached');
});

describe('answers typed into the quote', () => {
  const red = (text) => `<font color="#ff0000">${text}</font>`;
  const navy = (text) => `<span style="color:rgb(31,73,125)">${text}</span>`;

  it.each([
    ['in a colour', gmailQuote(`The map? ${red('It is <b>attached</b>.')}`)],
    ['among coloured text', gmailQuote(navy(`The map?<br>${red('It is attached.')}<br>Thanks`))],
    ['highlighted', gmailQuote('The map? <span style="background:yellow">It is attached.</span>')],
    ['in bold', gmailQuote('The map? <b>It is attached.</b>')],
    ['after a name', gmailQuote('The map?<br>Sam: It is attached.')],
    [
      'in unmarked history',
      `<p>${outlook().replace(/\n/g, '<br>')}</p><p>The map?</p><p>${red('It is attached.')}</p>`,
    ],
  ])('stay %s, if the author announces them', (_, quote) => {
    expect(reply({ html: `<p>My answers below.</p>${quote}` }).text).toBe('My answers below.\n\nIt is attached.');
  });

  it.each([
    ['in a colour', { html: `Sam${gmailQuote(`The map? ${red('It is attached.')}`)}` }, 'It is attached.'],
    ['on the next line', { html: `Sam${gmailQuote(navy(`The map?<br>${red('Here it is.')}`))}` }, 'Here it is.'],
    ['in capitals', { text: `Sam\n\n${ATTRIBUTION}\n> The map? YES. IT IS ATTACHED.` }, 'YES. IT IS ATTACHED.'],
    ['in Cyrillic capitals', { text: `Sam\n\n${outlook()}\n\nГде карта?\nВО ВЛОЖЕНИИ` }, 'ВО ВЛОЖЕНИИ'],
  ])('stay %s unannounced, if they answer a question with a file', (_, body, answer) => {
    expect(reply(body).text).toBe(`Sam\n\n${answer}`);
  });

  describe.each([
    ['with quote marks', (quoted) => `${ATTRIBUTION}\n${quoted.replace(/^/gm, '> ')}`],
    ['without', (quoted) => `${outlook()}\n\n${quoted}`],
  ])('in plain text %s', (_, quote) => {
    const answersIn = (opening, quoted, author = 'Wanda King') =>
      reply({ text: `${opening}\n\n${quote(quoted)}`, author })
        .text.slice(opening.length)
        .trim();

    it.each([
      ['below a question', 'I attached the plan.\nAnd the map?\nMine is attached.\nWhen?\nMay.', 'Mine is attached.'],
      ['below a request', 'Please send the map.\n\nThe map is attached.', 'The map is attached.'],
      ['below a task that is done', 'Can you sign?\nI attached the signed form.', 'I attached the signed form.'],
      ['below a task, in one word', 'Can you sign?\nAttached.', 'Attached.'],
      ['below a request to review', 'Can you review it?\nMy notes are attached.', 'My notes are attached.'],
      ['beside a request', 'Can you send the map? Map attached.', 'Map attached.'],
      ['beside a question', 'Is there a map? Yes, it is attached.', 'Yes, it is attached.'],
      ['after a dash', '1. And the map?\n- Attached.', '- Attached.'],
      ['after initials', 'The map is old. WK: Attached now.', 'Attached now.'],
      ['after initials and a dash', 'The map is old.\nWK - Attached.', 'Attached.'],
      ['in capitals after a dash', 'The map - ATTACHED', 'ATTACHED'],
    ])('stay %s', (_, quoted, answer) => {
      expect(answersIn('My replies are in red.', quoted)).toBe(answer);
    });

    it.each([
      ['See my comments marked WJK:', 'WJK:'],
      ['My replies are prefixed with "=>".', '=>'],
      ['Meine Antworten sind mit *** markiert.', '***'],
    ])('stay after the mark that %j names', (opening, mark) => {
      expect(answersIn(opening, `I attached the plan.\n${mark} Mine is newer.\nDana`, '')).toBe('Mine is newer.');
    });

    it.each([
      'How are you? I attached the plan.\nFine.',
      'How are you?\n\nI attached the plan.\nThanks.',
      'Could you sign this by Friday?\nThe contract is attached.\nWill do.',
      'How are you?\nI attached the signed lease.\nFine, thanks.',
      'How are you?\nAttached you will find the plan.\nFine.',
      'Is Monday fine?\nYes.\nI attached the plan.',
      'Is Monday fine?\nDid you see the attached plan?\nYes.',
      '1. Is Monday fine?\n2. The plan is attached.\nYes, and thanks.',
      'Please send back:\n- the attached form\nWill do.',
      'My papers:\n- The plan - attached\nThanks.',
      'See https://example.org/a?id=3\nThe plan is attached.\nThanks.',
      'Wanda: I attached the plan.\nThanks.',
      'Hi all,\nWanda - the plan is attached for you.',
      'Hello.\nWIP: the plan is attached.\nThanks.',
    ])("are not the other person's words in %j", (quoted) => {
      expect(answersIn('My replies are in red.', quoted)).toBe('');
    });

    it.each([
      ['only points at the quote', 'See below.', ''],
      ['means something else', 'Make the function inline.', ''],
      ['speaks of a colour', 'The total in red looks wrong.', ''],
      ['names a place', 'See you in Green Park.', ''],
      ['gives the comments above the quote', 'My comments below:\n1. The date is wrong.', ''],
      ['gives them briefly', 'Answers below.\n\n1. Yes\n2. Friday\n\nTom', ''],
      ['tags the answers', 'Answers below.', '\nWK: Yes.'],
    ])('are not guessed at, if the author %s', (_, opening, rest) => {
      expect(answersIn(opening, `Is there a form?\nThe form is attached.${rest}`)).not.toContain('attached');
    });
  });

  it('are not guessed at, if the author answers below the quote', () => {
    const text = `Answers below.\n\n${ATTRIBUTION}\n> Is there a form?\n> The form is attached.\n\nYes.`;
    expect(reply({ text }).text).toBe('Answers below.\n\nYes.');
  });

  it('stay in announced capitals, where they hand over a file', () => {
    const text = `Mine in caps.\n\n${outlook()}\n\nSend the map. ATTACHED.\nDANA REED`;
    expect(reply({ text }).text).toBe('Mine in caps.\n\nATTACHED.');
  });

  it.each([
    ['follows no question', `Here is my plan. ${red('The map is attached.')}<br>THE LIST IS ATTACHED.`],
    ['hands over nothing', `Why does it fail? ${red('Error 12')}<br>Any idea?<br>TIA`],
    ['is far below the question', `Well?<br>${navy('One.<br>Two.<br>Three.<br>The map is attached.')}`],
    ['is only bold', 'Can you sign? <b>The form is attached.</b>'],
    ['is all in capitals', 'CAN YOU SIGN?<br>THE FORM IS ATTACHED.'],
    ['addresses the author', 'Well?<br>Sam: It is attached.'],
  ])('are not, unannounced, what %s', (_, quoted) => {
    expect(reply({ html: `Thanks.${gmailQuote(quoted)}` }).text).toBe('Thanks.');
  });

  it.each([
    ['grey', 'The map?<br><font color="#888888">It is attached.</font>'],
    ['in Gmail’s purple', 'The map?<br><span style="color:rgb(80,0,80)">It is attached.</span>'],
    ['a link', `The map? <a href="https://example.com">${red('It is attached.')}</a>`],
    ['from an earlier round', `Thanks.${gmailQuote(`The map? ${red('It is attached.')}`)}`],
  ])('are not what is %s', (_, quoted) => {
    expect(reply({ html: `Answers in red.${gmailQuote(quoted)}` }).text).toBe('Answers in red.');
  });
});

it.each(['} ', ': ', '# ', '    ', '\t'])('keeps the answers around a quote marked with %j', (mark) => {
  const text = `${ATTRIBUTION}\n${mark}Is the plan attached?\n${mark}Dana\n\nYes.\n\n${mark}And the map?\n\nNo.`;
  expect(reply({ text }).text).toBe('Yes.\n\nNo.');
});

it('keeps what the author indents below an indented quote', () => {
  expect(reply({ text: `${ATTRIBUTION}\n  Well?\n\nDo this:\n  Sign the attached.` }).text).toBe(
    'Do this:\nSign the attached.',
  );
});

it('does not take the first paragraph of unmarked history for all of it', () => {
  expect(reply({ text: `Fine.\n\n${ATTRIBUTION}\n\n    Hello,\n\nThe plan is attached.` }).text).toBe('Fine.');
});

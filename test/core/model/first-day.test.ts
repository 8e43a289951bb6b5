import { domainFeatures } from '../../../src/core/model/features/features';
import { explainScore } from '../../../src/core';
import { chatter, user, writing } from './support';

const { warns, score, reason, cannotTell } = user();

describe.each(['new', 'reply'] as const)('in %s mail', (kind) => {
  test.each([
    'Please find the report attached.',
    "Here's the countersigned tenancy contract.",
    'PFA the roster',
    'See the atachment.',
    'Have a look at budget_v3.xlsx, please.',
    "Thanks! I couldn't open yours, so mine is attached.",
    'The risk register is attached.',
    "I have attached the cat's microchip details.",
    'Attached is the hotel booking.',
    'The restrictions are attached.',
    'Rev B attached with a clearer title.',
    'The fence quote is attached to this email.',
    'The map is not attached yet, but the rota is attached for now.',
    'No - attached is the right one.',
    "My sick note is attached, so I won't be at the depot tomorrow, thanks.",
    'Attached the form again because yesterday you could not open it.',
    "Not sure whether Pat passed it on last week - here's the floor plan.",
    "I couldn't get into the portal, so here is my timesheet.",
    'The seating plan is attached but I have not shown it to anyone yet.',
    'I enclose the survey although page two looks wrong to me.',
    'I attach the deed since the portal will not take it.',
    'The menu is attached (directions are below).',
    'I attach the roster and will ring you tomorrow.',
    "Here's the tenancy agreement you wanted.",
    'Here is the estimate; could you send me yours?',
    'Here is my timesheet for May: please approve it by noon.',
    'Ich sende dir die Fotos, aber nicht alle.',
    "Sorry, pressed the wrong key. Here's the timesheet.",
    'cant talk now payslips attached will ring later',
    'Ich hänge dir noch schnell die Folien von gestern an.',
    'ich haeng die rechnung mal an sag bescheid',
    'Ich hänge dir den Plan an die Mail.',
    'Hola profesor adjunto el trabajo.',
    'Ik voeg het contract hierbij toe.',
    'The sums are on the second tab, and I circled the odd ones.',
    "I'll attach my settings so that you can compare.",
    'Please find the invoice for May.',
    'Sorry, re-sending the PDF.',
    'Running it twice gives the attached warning.',
    'I attached the wiring diagram.',
    'The last try left out a line in boot.c. A better one is attached.',
    'Te paso un documento que lo explica.',
    'Anbei die Rechnung.',
    'Ci-joint le devis du plombier.',
    'PJ : le devis',
    'Ek: fatura',
    'Te adjunto la factura.',
    'Segue em anexo.',
    'In allegato il preventivo.',
    'Zie bijlage voor de tijden.',
    'Счёт во вложении.',
    '見積書を添付します。',
    '会议纪要请查收附件。',
    'Quotation saath me bhej raha hoon.',
    'Hi Jan, danke für gestern. The invoice ist im Anhang.',
  ])('"%s" promises a file', (text) => expect(warns(text, { kind })).toBe(true));

  test.each([
    'Many thanks for the attachment, Ivo.',
    'Please attach your taxi receipt.',
    'Nothing was attached, Ivo.',
    "I haven't attached ledger.csv.",
    'No timesheet is attached.',
    'I havent attached the ledger.',
    'The ledger wasnt attached.',
    'If you can, attach the receipt.',
    'The gutter is fine (pictures not attached, too many).',
    'Ich lege großen Wert auf das Protokoll.',
    'Ich lege einen Ordner an.',
    'You say the lease is attached, but I cannot see it.',
    'Ik sluit de presentatie af.',
    'Nos vemos el lunes.\n\nAtt.\nRosa',
    "I'll send the scan on Tuesday.",
    'The garage is attached to the house.',
    'I attached the bracket to the ceiling.',
    'She has grown very attached to him.',
    'Here is the report: [url]',
    'Here is the agenda: roof, drains and the fete.',
    "I'll attach the settings once I am back in the lab.",
    'Mo and Priya are here.',
    'Check the address before sending the invoice.',
    'Nobody here has read the lease.',
    'My manager here is a friend of your sister.',
    "I'm sending the lease, as soon as Bo has signed it.",
    'Unplug it and voila, it works.',
    'Hi PJ,\nten suits me.',
    'Ten suits me, see you at the depot.\n\nP.J.',
    'Ten suits me, see you at the depot.\n\nEK',
    'Same here, send me the minutes.',
    'Please let us have your latest payslip.',
    'My answers are in red below.',
    'Drew and Ivo, are we on for Friday?',
    'Filled the van up on my way in.',
    'Thanks, see you at half past ten',
    'Danke für den Anhang, Ivo.',
    'Merci bien pour la pièce jointe, Ivo.',
    '¿Puedes adjuntar el recibo?',
    'Obrigado pelo anexo, Ivo.',
    'Ivo, manca l’allegato.',
    'Ivo, ik zie geen bijlage.',
    'Пришлю файл завтра.',
    '先日は添付ファイルをありがとうございました。',
    '我们还是没有收到附件。',
    '',
  ])('"%s" does not', (text) => expect(warns(text, { kind })).toBe(false));
});

test('a subject promises only where the author wrote it', () => {
  expect(reason('See you at ten.', { topic: 'Invoice attached' })).toEqual({
    kind: 'subject',
    subject: 'Invoice attached',
  });
  expect(warns('See you at ten.', { topic: 'Invoice attached' })).toBe(true);
  expect(warns('See you at ten.', { topic: 'Invoice attached', kind: 'reply' })).toBe(false);
});

test('a promise is found at the end of a long message, and is given as the reason', () => {
  const long = Array.from({ length: 3000 }, chatter()).join(' ');
  const promised = `${long} I have attached\u00a0 the minutes. Bye for now.`;
  expect([warns(long), warns(promised)]).toEqual([false, true]);
  expect(reason(promised)).toEqual({ kind: 'sentence', sentence: 'I have attached the minutes.' });
});

test('the reason is the sentence that moved the score, not the first with a cue', () => {
  const [decoy, promise] = ['Thanks for the attachment.', 'My comments are enclosed.'];
  expect(reason(`${decoy} ${promise}`)).toEqual({ kind: 'sentence', sentence: promise });
  expect(score(`${decoy} ${promise}`)).toBeGreaterThan(score(decoy) + 0.5);
});

test.each([
  ['Parking', 'Ring me when free.'],
  ['Milk', 'We are out.'],
  ['Tonight', 'Train is slow!'],
  ['Estimate', 'Accepted today.'],
  ['Minutes', 'Phone me'],
  ['Badge', 'Found it upstairs'],
  ['Dentist', 'At 3'],
])('a short new note about "%s" stays quiet', (topic, text) => {
  expect([warns(text, { topic }), cannotTell(text, { topic })]).toEqual([false, false]);
});

test('an emoji is an answer, and no empty message', () => {
  expect(score('👍', { kind: 'reply' })).toBeLessThan(score('', { kind: 'reply' }) - 0.05);
});

test('the same words are a promise where the quoted message asked for a file', () => {
  const answering = (quoted, text = 'Hope this works.') => warns(text, { kind: 'reply', quoted });
  const request = 'Could you send me a scan of the lease?';
  expect([
    answering(request),
    answering('Nice to meet you today.'),
    answering(request, 'Sure, I will tonight.'),
  ]).toEqual([true, false, false]);
});

test('words that were added to a reply’s subject are the author’s', () => {
  const reply = { kind: 'reply', topic: 'Rent - receipt attached' };
  expect([warns('Thanks', reply), warns('Thanks', { ...reply, addedToTopic: 'receipt attached' })]).toEqual([
    false,
    true,
  ]);
});

test.each([
  'Prisegu sutartį.',
  'Nimeambatisha mkataba wako hapa.',
  'Kalakip nito ang aking resibo.',
  'Manusena saadan arve.',
  'ხელშეკრულება თან ერთვის.',
])('"%s" is in no language that it knows', (text) => expect(cannotTell(text)).toBe(true));

test.each([
  'Habari za asubuhi, natumaini uko salama. Tutaonana kesho sokoni baada ya kazi yetu kumalizika.',
  'Labas rytas, tikiuosi viskas gerai. Susitiksime rytoj turguje, kai baigsime savo darbus mieste.',
])('prose that it cannot read is not taken for a file’s title: "%s"', (text) => {
  expect([warns(text, { topic: 'Hello' }), cannotTell(text, { topic: 'Hello' })]).toEqual([false, true]);
});

test('the features that are named add up to the score', () => {
  const text = 'Hi Jo, the plan is attached. Thanks for the photos.';
  const features = explainScore(writing(text), user().model);
  const logit = features.reduce((sum, { weight }) => sum + weight, 0);
  expect(1 / (1 + Math.exp(-logit))).toBeCloseTo(score(text), 6);
  expect(features.filter(({ feature }) => feature === '' || /undefined/.test(feature))).toEqual([]);
  expect(
    features
      .slice(0, 10)
      .map(({ feature }) => feature)
      .join(),
  ).toContain('attached');
});

test('plain chat has no reason', () => expect(reason('See you at ten.')).toBeUndefined());

test('domain features are shared between languages', () => {
  const [english, german, chat] = ['Thanks for the attachment', 'Danke für den Anhang', 'Lunch at noon then'].map(
    (text) => domainFeatures(writing(text)),
  );
  expect(german).toEqual(expect.arrayContaining(english));
  expect(chat).not.toEqual(expect.arrayContaining(english));
});

test('what follows "here is" shows whether the thing is in the text', () => {
  const opening = 'Here is the schedule.\n\n';
  expect([
    warns(`${opening}Shout if I got anything wrong.`),
    warns(`${opening}9:00 doors\n9:30 talks\n12:00 lunch\n13:30 workshops\n16:00 close\n19:00 dinner`),
  ]).toEqual([true, false]);
});

test('lines of data further down show it too, but a signature does not', () => {
  const scoreAbove = (lines) => score(`Here is the timetable.\nIt changed twice.\nSo read it with care.\n${lines}`);
  const signature = 'Jo Bell\nHead Coach\nOtter Club\nLeeds';
  const data = 'Swim\nPool Two\nTrack\nGym\nYoga Studio\nSprints\nRowing\nWeights\n';
  const prose = 'It is\nall\nthe same\nto\nme\nif\nyou\nare\n';
  expect(scoreAbove(data + signature)).toBeLessThan(scoreAbove(prose + signature));
  expect(warns(`Here is the signed lease.\n\n${signature}`)).toBe(true);
});

test('a subject that names a file bears out a text that only hints at one', () => {
  const gains = (topic) =>
    explainScore(writing('This patch fixes the clock.', { topic }), user().model).some(
      ({ feature, weight }) => feature.includes('bears out') && weight > 0.5,
    );
  expect([gains('Patch for the clock'), gains('Why is it so slow?')]).toEqual([true, false]);
});

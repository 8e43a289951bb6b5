import { verdictOn } from './support';

const LINKS = {
  DRIVE: 'https://drive.google.com/file/d/1xYz/view',
  CLOUD: 'https://data.example.net/s/Qx7Lm2Pa9TzK4wd',
  PAGE: 'https://intranet.example.net/team/latest',
  VIDEO: 'https://www.youtube.com/watch?v=aB3dE5gH7jK',
  CANVAS: 'https://www.figma.com/design/Ab12Cd34/Spring-Menu?node-id=1',
  SITE: 'https://example.net',
  MAP: 'https://maps.app.goo.gl/x7Yh2kLp9Qw',
};
const linked = (text) => text.replace(/DRIVE|CLOUD|PAGE|VIDEO|CANVAS|SITE|MAP/g, (name) => LINKS[name]);

test.each([
  'Here is the budget: DRIVE',
  'Please find the updated budget here: Budget 2026.xlsx DRIVE',
  'Here is the plan: DRIVE\nAs you can see, the second tab is empty.',
  'Here is the signed lease: PAGE',
  'I have attached the report: PAGE',
  'The budget DRIVE is attached.',
  'Please find the quarterly report DRIVE attached.',
  'I have attached the drawings.\n\nCLOUD\n\nBest,\nSam',
  'CLOUD\n\nThe drawings are attached.',
  'Please find the video attached:\nCLOUD',
  'I have attached the recording. You can download it here: CLOUD',
  'The slides are attached. The file was too big, so I put it on Drive: DRIVE',
  'The site photos are attached. Let me know what you think.\n\nPhotos: CLOUD',
  'Attached is the proposal. Here is the link: DRIVE',
  'I am sending you the contract. The contract is at PAGE',
  'I have attached the deck as a link, DRIVE',
  'Attached is the plan (DRIVE).',
  "The manual is attached. It's 60 MB, so fetch it from CLOUD",
  "Here are the photos. They're all in this folder: DRIVE",
  'I have attached the report at CLOUD',
  'The photos are attached. Download: CLOUD (valid for a week)',
  'The scans are attached.\nhttps://nas.example.net/x/8f3k2m9q1z',
  'Here are the minutes: DRIVE\nAnd here is the budget: CLOUD',
  'I am sending you the photos. They are in this album: https://photos.app.goo.gl/abc123',
  "I've attached the scans.\n\nI've linked 1 file to this email:\n* scans.zip (12 MB) hosted on Box: CLOUD",
  'Here are the documents:\n- Contract: DRIVE\n- Invoice: CLOUD',
  'Anbei die Fotos. Sie waren zu groß, daher hier der Link: CLOUD',
  'Anbei die Fotos: CLOUD',
  'My thesis is attached. As it exceeds the size limit, it is at this link: CLOUD',
  'The photos are attached. Access here: DRIVE',
  'Ti allego le foto. Puoi scaricarle qui: CLOUD',
  'Anbei das Video. Du kannst es hier herunterladen: CLOUD',
  'Ci-joint le rapport : CLOUD',
  'Te adjunto las fotos. Puedes descargarlas aquí: CLOUD',
  'Во вложении договор: CLOUD',
  '資料を添付します。\nCLOUD',
  'I have attached the budget and the forecast here: DRIVE',
  'Attached is the draft. Feel free to comment here: DRIVE',
  'I have attached the report, and here is the link: DRIVE',
  'I have attached a map: MAP',
  "I've attached the Zoom link: https://zoom.us/j/81234567890",
  'Here is the contract for you to sign: https://app.hellosign.com/s/9fK2mQ7xLp4R',
  'The recording is attached.\n\nhttps://us02web.zoom.us/rec/share/aB3dE5gH7jK9mN1',
  'The plan is attached: https://maps.example.org/files/plan.pdf',
  'My portfolio is attached (via Drive because of the size):\nDRIVE',
  'Attached are the plans (see the link below).\n\nThanks,\nSam\n\nCLOUD',
  'Photos attached below:\n\nFront bed: DRIVE\nBack wall: CLOUD',
  'Anbei die Fotos:\nKüche: CLOUD\nBad: DRIVE',
  'Documents attached below:\n\nLease:\nDRIVE\n\nInventory:\nCLOUD',
  "Here's the video from Sunday. Turn the sound up. Enjoy!\n\nVIDEO",
  'I have attached the recording. Sorry about the sound.\n\nVIDEO',
  'In allegato il video.\n\nhttps://youtu.be/aB3dE5gH7jK',
  'Here are the mockups. I tried two directions.\nhttps://www.figma.com/file/Ab12Cd34/Home',
  'The clip is attached.\n\nVIDEO',
  'Mockups attached.\n\nCANVAS',
  'The menu is attached.\n\nCANVAS',
  'Here is the proposal. Tell me what you think.\n\nCANVAS',
  'The proposal is attached. You can view it here: CANVAS',
  'Report attached, see the link below.\n\nCANVAS',
  'Invoice attached.\n\nDRIVE',
  'Invoice attached.\n\nhttps://www.dropbox.com/s/a1b2c3/Acme-March.pdf',
  'Invoice attached.\n\n Acme March.pdf\n<https://drive.google.com/file/d/1xYz/view?usp=drive_web>',
])('the link stands in: %j', (text) => {
  expect(verdictOn(linked(text)).warn).toBe(false);
});

test.each([
  'The lease is attached. The rota is at DRIVE',
  'I have attached the budget. Call me on Monday. See you soon.\n\nThe budget: PAGE',
  'The lease is attached. The compressed folder is here: DRIVE',
  'The lease is attached and the rota is at DRIVE',
  'I have attached the invoice, and the photos are here: CLOUD',
  'The lease is attached.\n\nDirections: DRIVE',
  'The lease is attached.\n\nFloor plan:\nCLOUD',
  'The lease is attached. The other files are at CLOUD',
  "The budget is attached. Last year's budget is at DRIVE",
  'The lease is attached. Here is the link to the agenda: DRIVE',
  'The lease is attached. The videos were too big, so I uploaded them. CLOUD',
  'Here are the photos: DRIVE\n\nI have also attached the invoice.',
  'Here is the signed contract. The agenda is at DRIVE',
  'Attached are my comments on the plan at DRIVE',
  'Invoice attached. Pay online at PAGE',
  'Please see the attached proposal. For background, see DRIVE',
  'The agenda is at DRIVE and the contract is attached.',
  "I have attached the form. Please upload it here when you're done: DRIVE",
  'Contract attached (photos: DRIVE)',
  'Ich habe den Vertrag angehängt. Die Tagesordnung findest du unter DRIVE',
  'The lease is attached. See DRIVE for the photos.',
  'The lease is attached. Our team folder: DRIVE',
  'The lease is attached. The shared folder is DRIVE',
  'Anbei der Vertrag. Der gemeinsame Ordner ist CLOUD',
  'The report is attached, please upload yours to CLOUD',
  'Attached is a patch for PAGE',
  'The form is attached. See PAGE for more.',
  'The form is attached. Book a slot here: PAGE',
  'The form is attached.\nSITE',
  'The flyer is attached.\n\nMAP',
  'I have attached the flyer: MAP',
  'I have attached the agenda: https://meet.google.com/abc-defg-hij',
  'I have attached the agenda: https://us02web.zoom.us/j/81234567890',
  'My CV is attached: https://calendly.com/sam/30min',
  'The offer letter is attached. Please sign it here: https://app.hellosign.com/s/9fK2mQ7xLp4R',
  'I have attached the lease and I have attached the photos: CLOUD',
  'Invoice attached. You can pay it here: https://pay.example.net/i/8Kd93jfLq2',
  'The minutes are attached. RSVP here: DRIVE',
  'The lease is attached. Everything else is in DRIVE',
  "Tickets attached, and here's the itinerary: DRIVE",
  'The itinerary is here DRIVE and I have attached the tickets.',
  'The wiki is at DRIVE\n\nI have attached the signed order.',
  'Anbei das Protokoll. Bitte tragt euch hier ein: DRIVE',
  'My CV is attached.\n\nBest,\nSam\nDRIVE',
  'My CV is attached.\n\nSam Ito\nSee my work: DRIVE',
  'I attach the lease and the photos. The photos are at CLOUD',
  'Anbei der Vertrag. Die Fotos liegen hier: CLOUD',
  'Ci-joint la facture. Les photos sont ici : DRIVE',
  'Adjunto el contrato. Las fotos están en DRIVE',
  'In allegato la fattura. Le foto sono qui: DRIVE',
  'Договор во вложении. Фотографии здесь: CLOUD',
  '請求書を添付します。写真はこちらです。DRIVE',
  '附件是合同。照片在这里：DRIVE',
  'The contract is attached, directions below.\nParking: DRIVE',
  'I have attached the contract below.\nAgenda: DRIVE',
  'I have attached the contract below.\nRSVP here: DRIVE',
  'The agenda is at DRIVE and the lease is attached.',
  'The agenda DRIVE and the lease are attached.',
  'Agenda: DRIVE, see also the attached.',
  'My invoice is attached below.\n\nGallery: DRIVE',
  'The contract is attached, and the photos are at the link below.\n\nThanks,\nSam\n\nDRIVE',
  'The contract is attached. Pick your shirt size here: DRIVE',
  'The contract is attached. Here is the edit: DRIVE',
  'Contract attached - photos at the link below.\n\nPhotos: DRIVE',
  'Please find attached my CV with portfolio link below.\n\nPortfolio: DRIVE',
  'Screenshot attached. I followed this exactly and it still fails.\n\nVIDEO',
  'Please see attached. Also, this made me laugh.\n\nVIDEO',
  'I have attached the recording schedule. This is what we are aiming for.\n\nVIDEO',
  'Tickets attached below.\n\nParking: DRIVE\nDirections: CLOUD',
  'The agenda is here: DRIVE\n\nSigned and scanned, as requested.',
  'Tickets attached below.\n\nParking: DRIVE',
  'The invoices are attached below.\n\nTimesheet: DRIVE\nContract: CLOUD',
  'The forms are attached below.\n\nSign up here: DRIVE\nPay here: PAGE',
  'I have attached the contract.\n\nhttps://youtu.be/aB3dE5gH7jK',
  'I have attached the photos. This is how to fit it: VIDEO',
  'The lease is attached. They also sent some photos.\n\nDRIVE',
  'The minutes are attached below.\n\nNext meeting: DRIVE\nRoom: MAP',
  'Invoice attached.\n\nCANVAS',
  'CANVAS\n\nThe contract is attached.',
  'Invoice for the website attached. Let me know what you think!\n\nFigma: CANVAS',
  'Anbei die Rechnung.\n\nCANVAS',
  'Screenshot attached.\n\nhttps://youtu.be/aB3dE5gH7jK',
  'My P60 is attached.\n\nhttps://youtu.be/aB3dE5gH7jK',
  'The website contract is attached.\n\nhttps://youtu.be/aB3dE5gH7jK',
])('the link is something else: %j', (text) => {
  expect(verdictOn(linked(text))).toMatchObject({ warn: true, finding: { kind: 'no-file' } });
});

const chip = (name) => `<div class="gmail_chip gmail_drive_chip"><a href="DRIVE"><span>${name}</span></a></div>`;

test.each([
  ['I have attached the <a href="PAGE">floor plan</a>.', false],
  ['Here is the deck: <a href="PAGE">Spring budget</a>', false],
  ['The lease is attached.<br><a href="CLOUD">scan_04.pdf</a>', false],
  ['The lease is attached.<br><a href="CLOUD">agenda.pdf</a>', true],
  ['The lease is attached.<br><a href="CLOUD">Agenda 2026.pdf</a>', true],
  ['I have attached the lease and the <a href="DRIVE">inventory</a>.', true],
  ['The lease is attached. Please also read <a href="DRIVE">our house rules</a>.', true],
  [`The lease is attached.${chip('Flat 4 lease')}`, false],
  [`The lease is attached.${chip('Untitled')}`, false],
  [`My CV is attached. The photos are here:${chip('Site photos')}`, true],
  [`The lease is attached. The agenda is below.${chip('Monday agenda')}`, true],
])('%j warns: %s', (html, warn) => {
  expect(verdictOn('', [], { html: linked(html) }).warn).toBe(warn);
});

test('a promise in the subject is kept by a bare link, and not by another', () => {
  const warns = (text) => verdictOn(linked(text), [], { subject: 'Invoice attached' }).warn;
  expect(['DRIVE', 'The rota is at DRIVE', 'CANVAS'].map(warns)).toEqual([false, true, true]);
});

test('the warning quotes the promise that no link keeps', () => {
  expect(verdictOn(linked('I have attached the photos: DRIVE\nHere is the signed lease.')).finding).toMatchObject({
    reason: { sentence: 'Here is the signed lease.' },
  });
});

describe('FileLinks in plain text', () => {
  const item = (name) => `  * ${name}\n    Size: 12.4 MB\n    Filelink Service: Box\n    Link: PAGE\n`;
  const block = (...names) => `I’ve linked ${names.length} files to this email:\n\n${names.map(item).join('\n')}`;

  test.each([
    block('Flat 4.pdf'),
    `Best,\nSam\n\n${block('Flat 4.pdf')}`,
    "I've linked 1 file to this email:\n* Flat 4.pdf (12 MB) hosted on Box: CLOUD",
    'Ich habe 1 Datei mit dieser E-Mail verknüpft:\n\n  * Flat 4.pdf\n    Größe: 12,4 MB\n    Link: CLOUD',
  ])('%j is a file', (text) => {
    expect(verdictOn(linked(`The lease is attached.\n\n${text}`))).toMatchObject({
      warn: false,
      files: ['Flat 4.pdf'],
    });
  });

  test('a name and a size without a link are no file', () => {
    expect(verdictOn('Please find attached:\n\n* report.pdf\n  Size: 2 MB')).toMatchObject({ warn: true, files: [] });
  });

  test.each([
    [['b.mp4'], ['a.pdf'], false],
    [['a.pdf', 'b.mp4'], [], false],
    [['b.mp4'], [], true],
    [['b.mp4'], ['b.mp4'], true],
    [['b.mp4'], ['b.mp4.html'], true],
  ])('%j beside the parts %j are too few for two things: %s', (names, parts, warn) => {
    expect(verdictOn(linked(`The lease and the video are attached.\n\n${block(...names)}`), parts).warn).toBe(warn);
  });
});

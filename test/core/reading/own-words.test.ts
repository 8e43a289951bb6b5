import { hasShareLink } from '../../../src/core/reading/message';
import { gmailQuote, gmailSignature, html, read, text } from './payloads';

const ownText = (content) => read(text(content)).writing.text;
const ownHtml = (content) => read(html(content)).writing.text;

describe('signatures', () => {
  it.each([
    ['Fine.\n\n-- \nSam Ito\nSend attachments to the portal.', 'Fine.'],
    ['Fine.\n\n-- \nSam Ito\nRechnungen bitte als PDF im Anhang.', 'Fine.'],
    ['Fine.\n\n-- \nSam Ito\n\nAttached files are scanned for viruses.', 'Fine.'],
    ['Fine.\n\n-- \nSam Ito\n202 555 0100\n\nThe map is\nattached.', 'Fine.\n\nThe map is\nattached.'],
    ['Fine.\n--\nNever open an attachment.', 'Fine.'],
    ['Agenda\n--\n1. Budget\nSlides attached.', 'Agenda\n\n1. Budget\nSlides attached.'],
    ['Notes\n—\nBudget: fine\nMinutes attached.', 'Notes\n\nBudget: fine\nMinutes attached.'],
    ['Thanks\nReport Attached\nsam@example.com', 'Thanks\nReport Attached'],
    ['Fine.\n--\n- Sam <sam@example.com>\nCV coach', 'Fine.'],
    ['Fine.\n\nSent from my iPhone', 'Fine.'],
    ['Fine.\n\nVon meinem iPhone gesendet', 'Fine.'],
    ['Fine.\n\niPhoneから送信', 'Fine.'],
    [
      '----- Forwarded message -----\n\nHello\n\n----- End forwarded message -----\nMine is attached.',
      'Mine is attached.',
    ],
    ['Fine.\n\niPhone-omról küldve', 'Fine.'],
    ['Fine.\n\nBest regards,\nSam Ito\nCV Coach\n+1 202 555 0100', 'Fine.\n\nBest regards,\nSam Ito'],
    ['Fine.\n\nSam Ito\nCV Coach\nTel: 202 555 0100', 'Fine.\n\nSam Ito'],
    ['Fine.\n-- \nSam Ito\n\nP.S. The map is attached.', 'Fine.\n\nP.S. The map is attached.'],
    ['Fine.\n-- \nSam Ito\n> And the map?\nIt is attached.', 'Fine.\n\nIt is attached.'],
    [
      'Two things.\n--\nThe map is attached.\n--\nWe meet at ten.',
      'Two things.\n\nThe map is attached.\n\nWe meet at ten.',
    ],
    [
      '-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\nFine.\n-----BEGIN PGP SIGNATURE-----\niQ\n-----END PGP SIGNATURE-----',
      'Fine.',
    ],
  ])('%j', (content, expected) => {
    expect(ownText(content)).toBe(expected);
  });

  it.each([
    'Thanks!\nThe map is attached, or call 202 555 0100.\nSam',
    'Thanks,\nSam\nAttached: invoice-20260301.pdf',
    'Sent from my desk with the map attached.',
    'Sent via email as you asked, see attached.',
    'Sent from my iPhone, photo attached',
    'Sent from my iPhone so see attached',
    '从我的电脑里找到了，请看一下',
  ])('are not seen in %j', (content) => {
    expect(ownText(content)).toBe(content);
  });

  it("end where Gmail's element ends", () => {
    expect(ownHtml(`Fine.<br>${gmailSignature('Sam Ito<br>CV coach')}<div>Map attached.</div>`)).toBe(
      'Fine.\n\nMap attached.',
    );
    expect(ownHtml(`Fine.<br>${gmailSignature('Sam Ito<br>PS: Map attached.')}`)).toBe('Fine.\n\nPS: Map attached.');
    expect(ownHtml(gmailSignature('Sam Ito<br>Please send attachments to the portal.'))).toBe('');
  });

  it('give back a message that was typed inside them', () => {
    expect(ownHtml(gmailSignature('Hi Dana,<br>Map attached.'))).toBe('Hi Dana,\nMap attached.');
    expect(ownHtml(gmailSignature('山田様<br>資料です。'))).toBe('山田様\n資料です。');
    expect(ownHtml(`Hello,<br>${gmailSignature('I have attached the map.')}`)).toBe(
      'Hello,\n\nI have attached the map.',
    );
  });
});

describe.each([
  'Forgot to say: the map is attached.',
  "Here's the signed contract.",
  'Enclosure: CV',
  'Anlage: Rechnung 20260012',
  'PJ : Facture 20260012',
  'Te adjunto la factura',
  'Fatura 20260012 em anexo',
  'In allegato la fattura',
  'Bijgaand de factuur',
  'Счёт 20260012 во вложении',
  '見積書を添付いたします',
  '附件是合同20260012，请查收',
])('the afterthought %j', (promise) => {
  it.each([
    ['below a signature', `Fine.\n\n-- \nSam Ito\n202 555 0100\n\n${promise}`],
    ['below a divider', `Fine.\n--\nCosts 50\n\n${promise}\n\nSam`],
    ['among contact details', `Fine.\n\nRegards,\nSam Ito\n${promise}\n202 555 0100`],
  ])('stays %s', (_, content) => {
    expect(ownText(content)).toContain(promise);
  });

  it("stays inside the client's signature element", () => {
    expect(ownHtml(`Fine.<br>${gmailSignature(`Sam Ito<br><br>${promise}`)}`)).toBe(`Fine.\n\n${promise}`);
  });
});

describe('legal footers', () => {
  it.each([
    'This e-mail and any attachments are confidential.',
    'Any attachments are privileged and intended only for the addressee.',
    'This email and attachments may contain confidential information.',
    'This e-mail, including attachments, may be confidential.',
    'This message and the attached files are confidential and for the addressee.',
    'DISCLAIMER: Any attached code comes without warranty.',
    'Diese E-Mail und etwaige Anhänge sind vertraulich. Wenn Sie sie irrtümlich erhalten haben, löschen Sie sie.',
    'Ce courriel et ses pièces jointes sont confidentiels.',
    'Este correo y sus archivos adjuntos son confidenciales.',
    'Esta mensagem e seus anexos são confidenciais.',
    'Questo messaggio e i suoi allegati sono riservati.',
    'Dit bericht en eventuele bijlagen zijn vertrouwelijk.',
    'Это сообщение и любые вложения конфиденциальны.',
    'このメールおよび添付ファイルには機密情報が含まれます。誤って受信された場合は削除してください。',
    '本邮件及其附件含有保密信息，仅限于指定的收件人使用，严禁转发。',
  ])('%s', (footer) => {
    expect(ownText(`The map is attached.\n\nSam\n\n${footer}\n\nP.S. See you.`)).toBe(
      'The map is attached.\n\nSam\n\nP.S. See you.',
    );
  });

  const FOOTER =
    'This email and any attachments are confidential and for the intended recipient. If received in error, delete it.';

  it('are found behind a long first sentence', () => {
    const company =
      'Acme Widgets Ltd is a company registered in England and Wales, with its office at 1 High Street, Leeds.';
    expect(ownText(`Fine.\n\nSam\n\n${company} ${FOOTER}`)).toBe(`Fine.\n\nSam\n\n${company}`);
  });

  it('go when they are all there is, or share a paragraph with the message', () => {
    expect(ownText(FOOTER)).toBe('');
    const long = 'We can go ahead as planned. '.repeat(9).trim();
    expect(ownText(`${long}\n${FOOTER}`)).toBe(long);
    expect(ownText(`Here is the confidential report. ${FOOTER}`)).toBe('Here is the confidential report.');
  });

  it.each([
    'Hi Dana,\n\nAttached to this email is the confidential offer, intended for the board.\n\nSam',
    'Good news.\n\nThis email has all attachments, which are confidential.\n\nBest,\nSam',
    'We met.\n\nThe message from legal is attached; it is confidential and copying is prohibited.',
    'Disclaimer: the attached draft is rough.',
    'Confidentiality notice attached.',
    'Confidentiality statement attached, as is the liability form.',
    'We met.\n\nAttached to this email is the confidentiality agreement and the liability waiver.',
    'Danke.\n\nMit dieser E-Mail erhalten Sie anbei die Vertraulichkeitsvereinbarung und den Haftungsausschluss.',
    'Qué tal.\n\nAdjunto a este correo el acuerdo de confidencialidad para el destinatario.',
    'Спасибо за звонок.\n\nК данному письму прилагаю соглашение о конфиденциальности, оно предназначено для вас.',
    '王经理：\n\n本邮件附件为保密协议，请收件人签字，不得外传。谢谢您的配合和支持。',
    'Updated mailing list\nis attached.',
    'To unsubscribe, fill in the attached form.',
  ])('are not seen in %j', (content) => {
    expect(ownText(content)).toBe(content);
  });
});

describe('links', () => {
  it.each([
    ['See https://example.com/attached.pdf.', 'See [url].'],
    ['See (www.example.com/a.pdf), or example.org/cv', 'See ([url]), or [url]'],
    [
      'See this page<https://example.com/a> and www.example.com\n<http://www.example.com>',
      'See this page [url] and [url]',
    ],
    ['詳細はhttps://example.com/aを、資料は添付をご覧ください。', '詳細は[url]を、資料は添付をご覧ください。'],
    ['Ask dana@example.com<mailto:dana@example.com> for plan.pdf', 'Ask dana@example.com for plan.pdf'],
  ])('%j', (content, expected) => {
    expect(ownText(content)).toBe(expected);
  });

  it('read the same in HTML', () => {
    const links =
      '<a href="https://example.com/a">this page</a> and <a href="http://www.example.com">www.example.com</a>';
    expect(ownHtml(`See ${links}`)).toBe('See this page [url] and [url]');
  });

  it.each([
    ['https://docs.google.com/document/d/1/edit', true],
    ['https://www.dropbox.com/scl/fi/1/plan.pdf', true],
    ['https://acme-my.sharepoint.com/:w:/g/1', true],
    ['https://we.tl/t-1', true],
    ['https://box.example.net/s/Qx7Lm2Pa9TzK4wd', true],
    ['https://example.net/downloads/installation', false],
    ['https://eur.safelinks.protection.outlook.com/?url=https%3A%2F%2F1drv.ms%2Fw%2F1', true],
    ['https://docs.google.com/forms/d/1', false],
    ['https://www.dropbox.com/pricing', false],
    ['https://example.com/plan.pdf', false],
  ])('%s shares a file: %s', (link, shares) => {
    expect(hasShareLink(read(text(`Here: ${link}`)))).toBe(shares);
    expect(hasShareLink(read(html(`<a href="${link}">Here</a>`)))).toBe(shares);
  });

  // What is learned depends on the target, which is why hosts of one kind differ in it.
  it.each([
    ['https://youtu.be/aB3dE5gH7jK', 'footage', 'page'],
    ['https://www.loom.com/share/4f1c2a9be07d4c55', 'footage', 'share'],
    ['https://photos.app.goo.gl/Hq7x2LmN9', 'pictures', 'share'],
    ['https://www.icloud.com/sharedalbum/#B0x5qXGF1', 'pictures', 'share'],
    ['https://www.flickr.com/photos/sam/sets/7215760479/', 'pictures', 'page'],
    ['https://imgur.com/a/Ch135ex', 'pictures', 'page'],
    ['https://www.canva.com/design/DAGh3kLm9Qw/x7Yh2kLp9Qw/view', 'designs', 'share'],
    ['https://canva.link/8k2m4q9x1z7w3ab', 'designs', 'page'],
    ['https://www.figma.com/deck/Ab12Cd34/Pitch', 'designs', 'page'],
    ['https://eur.safelinks.protection.outlook.com/?url=https%3A%2F%2Fmiro.com%2Fapp%2Fboard%2FuXj', 'designs', 'page'],
    ['https://forms.cloud.microsoft/r/Ab3Cd9Ef2G', 'forms', 'page'],
    ['https://docs.google.com/forms/d/e/1FAIpQLSewfo9/viewform', 'forms', 'page'],
    ['https://acme.typeform.com/to/Xk29LmQp', 'forms', 'page'],
    ['https://forms.example.org/leave.pdf', undefined, 'page'],
    ['https://www.youtube.com/@sam', undefined, 'page'],
    ['https://www.flickr.com/photos/sam/', undefined, 'page'],
    ['https://www.loom.com/pricing', undefined, 'page'],
    ['https://www.bloom.com/share/4f1c2a9be07d4c55', undefined, 'share'],
    ['https://www.icloud.com/iclouddrive/0a1B2c3D', undefined, 'share'],
  ])('%s shows %s, as a %s', (address, shows, target) => {
    const [link] = read(text(`Here: ${address}`)).links;
    expect([link.shows, link.target]).toEqual([shows, target]);
  });

  it('share nothing from a quote or a signature', () => {
    const link = '<a href="https://drive.google.com/file/d/1">Brochure</a>';
    expect(hasShareLink(read(html(`Fine.<br>${gmailSignature(link)}${gmailQuote(link)}`)))).toBe(false);
  });
});

it.each([
  '[image: plan.png]',
  '[cid:image001.png@01D]',
  '[A map of a city\n\nDescription automatically generated]',
  '<<plan.doc>>',
  '<< File: plan.doc >>',
  '<plan 2.pdf>',
  '(See attached file: plan (2).doc)',
  '\ufffc',
  'plan.pdf\n<https://drive.google.com/file/d/1/view?usp=drive_web>',
])('leaves no trace of a file: %j', (trace) => {
  expect(ownText(`Here.\n\n${trace}\n\nSam`)).toBe('Here.\n\nSam');
});

it('keeps a typed remark that looks like a trace', () => {
  expect(ownText('A fix (see attached file: a.patch)')).toBe('A fix (see attached file: a.patch)');
});

it('joins the lines of flowed text', () => {
  const part = text('It is atta \r\nched.\r\nSam', 'text/plain', {
    'Content-Type': 'text/plain; format=flowed; delsp=yes',
  });
  expect(read(part).writing.text).toBe('It is attached.\nSam');
});

it.each([
  ['Plan attached', 'new', 'Plan attached'],
  ['RE: [team] Fwd: Plan', 'reply', 'Plan'],
  ['[team] AW[2]: Plan', 'reply', 'Plan'],
  ['TR : Re: Plan', 'forward', 'Plan'],
  ['[Fwd: Plan]', 'forward', 'Plan'],
  ['回复：报价', 'reply', '报价'],
  ['[Scan] Plan', 'new', '[Scan] Plan'],
  ['Re: [Scan] Plan', 'reply', '[Scan] Plan'],
  ['Report: March', 'new', 'Report: March'],
])('reads the subject %j', (Subject, kind, topic) => {
  expect(read(text(''), { Subject }).writing).toMatchObject({ kind, topic });
});

it('reads ids and recipients', () => {
  const message = read(text('Fine.'), {
    'message-id': '<b@example.com>',
    'In-Reply-To': 'Your note <a@example.com>',
    To: '"Reed, Dana (d@old.example)" <Dana@Example.com>, lee@example.com (Lee)',
    CC: 'Team: kim@example.com, dana@example.com;',
    Bcc: 'undisclosed-recipients:;',
  });
  expect(message).toMatchObject({ messageId: 'b@example.com', inReplyTo: 'a@example.com', writing: { kind: 'reply' } });
  expect(message.writing.recipients).toEqual(['dana@example.com', 'lee@example.com', 'kim@example.com']);
});

it("keeps Outlook's empty lines, and so finds the footer below them", () => {
  const footer = 'This e-mail and any attachments are confidential.';
  const lines = ['See you.', '&nbsp;', 'Sam', '&nbsp;', footer];
  expect(ownHtml(lines.map((line) => `<p class=MsoNormal>${line}<o:p></o:p></p>\n`).join(''))).toBe('See you.\n\nSam');
});

it.each([
  'Diese E-Mail (einschließlich beigefügter Dateien) ist vertraulich.',
  'Attached files, if any, are confidential and meant for the addressee alone.',
  'Attached documents may contain proprietary information. Delete them if they reached you in error.',
  'Lo que contiene este mensaje y/o archivo(s) adjunto(s) es confidencial.',
  'Dit bericht (inclusief bijlagen) is alleen voor de geadresseerde.',
  '本メール（添付ファイルを含む）は機密情報を含んでいる場合があります。',
])('drops the footer %s', (footer) => {
  expect(ownText(`See you.\n\nSam\n\n${footer}`)).toBe('See you.\n\nSam');
});

it('keeps sentences above the sign-off, in a signature element or below a divider', () => {
  expect(ownHtml(`We met.<br>${gmailSignature('I am sending the deck.<br>Best,<br>Sam')}`)).toBe(
    'We met.\n\nI am sending the deck.',
  );
  expect(ownHtml(`Danke.<br>${gmailSignature('Hiermit sende ich Ihnen die Rechnung.<br>Gruß')}`)).toBe(
    'Danke.\n\nHiermit sende ich Ihnen die Rechnung.',
  );
  expect(ownText('We met.\n—\nNext Steps\nPlease sign the form.\nBest,\nSam')).toBe(
    'We met.\n\nNext Steps\nPlease sign the form.',
  );
  expect(ownText('We met.\n-- \nSam Ito\n202 555 0100\nSend us your forms by post.\nThanks')).toBe('We met.');
});

it.each([
  ['Thanks,\nSam\nhttps://drive.google.com/file/d/1', false],
  ['https://drive.google.com/file/d/1\n\nThanks,\nSam', true],
  ['Thanks,\nSam\n202 555 0100\n\nPS It is at https://drive.google.com/file/d/1', true],
  ['Thanks,\nSam\n202 555 0100\nhttps://drive.google.com/file/d/1', false],
  ['Thanks,\nSam\n202 555 0100\n\nUse this link to send me files: https://app.box.com/s/1', false],
  ['It is at https://acme.sharefile.com/d-s1', true],
  ['News is at https://acme.sharepoint.com/sites/hr/SitePages/Home.aspx', false],
  ['Log in at https://drive.google.com/drive/my-drive', false],
  ['Fill in https://docs.google.com/a/example.com/forms/d/1', false],
])('%j offers a file: %s', (ending, shares) => {
  expect(hasShareLink(read(text(`The deck is attached.\n\n${ending}`)))).toBe(shares);
});

describe.each([
  'Regards,\nSam\n\n—————\nSam Ito\nManager\nsam@example.com',
  'Regards,\nSam Ito\n202 555 0100',
  'Cordialement,\nSam Ito\n01 99 00 12 34',
  'Sent from my iPhone',
])('right below %j', (closing) => {
  it.each(['Attached quotations hold for thirty days.', 'Please supply all artwork as PDF files.'])(
    '%j goes',
    (line) => {
      expect(ownText(`Fine.\n\n${closing}\n${line}`)).not.toContain(line);
    },
  );

  it.each([
    'Photo attached',
    'The attached spreadsheet has the numbers that you wanted.',
    'Copy of the signed lease attached for your records.',
    'Signed lease attached, sorry for the delay with it.',
    'I have attached the quotation that you asked for.',
    'The figures for all of March are in march.xlsx',
    'Sorry, I forgot to send you the figures for March.',
    'Sending the slides along too, so you can have a look.',
  ])('%j stays', (line) => {
    expect(ownText(`Fine.\n\n${closing}\n${line}`)).toContain(line);
  });
});

describe.each([
  'Sam Ito\nAcme Ltd | 020 7946 0000\n',
  'Sam Ito, Solicitor\n020 7946 0000\n\n',
  'Regards,\nSam Ito\nAcme Ltd\n020 7946 0000\n\n',
  '-- \nSam Ito\n020 7946 0000\n\n',
])('below %j', (closing) => {
  it.each([
    'Please see our attached terms of business.',
    'Attached quotations are valid for thirty days.',
    'Es gelten unsere beigefügten AGB.',
  ])('%j goes', (line) => {
    expect(ownText(`Fine.\n\n${closing}${line}`)).not.toContain(line);
  });

  it.each([
    'Please see our attached invoice for March.',
    'The attached spreadsheet has the numbers that you wanted.',
    'I have attached our terms of business.',
    'Terms of business attached.',
    'Enc. Terms of business',
    'Please sign the attached terms and conditions.',
    'Invoice attached - our terms of business apply.',
    'P.S. Please see our attached terms of business.',
  ])('%j stays', (line) => {
    expect(ownText(`Fine.\n\n${closing}${line}`)).toContain(line);
  });
});

it.each([
  'The attached documents are for the addressee only and remain our property.',
  'All our quotes are subject to the terms attached (also available on request).',
])('%j goes, right below contact details', (line) => {
  expect(ownText(`Fine.\n\nRegards,\nSam Ito\nAcme Ltd\n020 7946 0000\n${line}`)).not.toContain(line);
});

describe.each(['Sam\n\n', 'Regards,\n\nSam Ito\nAcme Ltd\n', 'Sam Ito\nAcme Ltd | 020 7946 0000\n\n'])(
  'below %j',
  (closing) => {
    it.each([
      'Our terms and conditions are attached to all orders.',
      'Our standard terms, which are attached, apply to all work.',
      'All goods are subject to the attached conditions of sale.',
      'Es gelten unsere AGB (siehe Anhang).',
      'Unsere AGB sind jedem Angebot beigefügt.',
    ])('the rule %j goes', (line) => {
      expect(ownText(`Fine.\n\n${closing}${line}`)).not.toContain(line);
    });

    it.each([
      'Our terms and conditions are attached.',
      'PS Our terms and conditions are attached to all orders.',
      'The sketch is attached and our terms and conditions apply to all orders.',
      'Our new terms and conditions are attached and apply to all orders.',
      "I've attached terms of business that apply to all orders.",
      'Attached invoice covers all orders in May.',
      'Es gelten unsere AGB, Angebot im Anhang.',
      'The sketch and our terms of sale are attached, for all orders.',
      'Angebot und AGB im Anhang, es gelten die üblichen Fristen.',
      'Anbei die AGB, die für alle gelten.',
      'Our terms of business are attached, please sign them before all work starts.',
      'Terms and conditions attached, subject to your approval.',
      'Our standard terms are attached, as requested, and cover all work.',
    ])('the promise %j stays', (line) => {
      expect(ownText(`Fine.\n\n${closing}${line}`)).toContain(line);
    });
  },
);

it.each([
  ['Hi Jo,\n\nThanks!\n\n', ''],
  ['Sam\n\nOne more thing for you to know.\n\n', ''],
  ['Good news.\n\nYes, we can do that for you.\n\n', ''],
  ['Two things.\n\nNew Supplier\n', '\n\nSam'],
  ['Good to talk today.\n\nNext Steps\n', '\nLet me know what you think by Friday.'],
])('a rule between %j and %j is the letter', (above, below) => {
  expect(ownText(`${above}Our attached terms of sale apply to all orders.${below}`)).toContain('attached');
});

it.each([
  'Sam Ito\n020 7946 0000\n\nDear Jo,\n\n',
  'Hello.\n\nPlease call our agent:\n\nJoe Bloggs\n020 7946 0000\n\n',
  'Hi Jo,\n\nThe number is\n020 7946 0000\n\n',
])('the words of a standing line are the letter after %j', (opening) => {
  expect(ownText(`${opening}Please see our attached terms of business.`)).toContain('attached');
});

it.each([
  ['<ol><li>Lease<li> <b>Proof</b> of address</ol>Thanks', '1. Lease\n2. Proof of address\nThanks'],
  ['<ul><li><div>Lease</div><ol><li>signed</ol><li>ID</ul>', '- Lease\n1. signed\n- ID'],
  ['<ul><li>Lease<li><img src="cid:1"></ul>Thanks', '- Lease\nThanks'],
])('reads the list %s as it would be typed', (list, typed) => {
  expect(ownHtml(list)).toBe(typed);
});

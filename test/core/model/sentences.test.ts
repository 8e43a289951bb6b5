import fc from 'fast-check';
import { ATTACHING, Cue } from '../../../src/core/languages/cues';
import { withoutAccents } from '../../../src/core/languages/letters';
import { featuresOf } from '../../../src/core/model/features/features';
import { endOf, LONGEST_SENTENCE, sentencesIn } from '../../../src/core/model/text/sentences';
import { wordsOf } from '../../../src/core/model/text/words';

const sentencesOf = (text) =>
  sentencesIn(text).map((sentence) => ({
    text: text.slice(sentence[0].start, endOf(sentence, text)),
    tokens: sentence.map(({ start, end, cue }) => ({ start, end, text: text.slice(start, end), cue: Cue[cue] })),
  }));
const cuesOf = (text) => sentencesOf(text).flatMap(({ tokens }) => tokens.map(({ cue }) => cue));
const cueOf = (word, text) =>
  sentencesOf(text)
    .flatMap(({ tokens }) => tokens)
    .find((token) => token.text === word).cue;
const split = (text) => sentencesOf(text).map((sentence) => sentence.text);
const read = (text) => featuresOf({ kind: 'reply', topic: '', recipients: [], text });
const evidence = ({ shape, bodyWords, candidates }) => [
  shape,
  bodyWords,
  candidates.map(({ wording, patterns }) => [wording, patterns]),
];

const pieces = fc.constantFrom(
  ...'attached here is ci joint é Ü счёт 添付 します 附件 x 12 .pdf ! , ? : -'.split(' '),
  ' ',
  ' ',
  '\n',
);
const mailLike = fc.array(pieces, { maxLength: 300, size: 'max' }).map((parts) => parts.join(''));
const anyText = fc.oneof(mailLike, fc.string({ unit: 'binary', maxLength: 200, size: 'max' }));
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 100 });

test('any text gives tokens in order, in sentences of bounded length', () => {
  holds(
    fc.property(anyText, (text) => {
      const sentences = sentencesOf(text);
      const tokens = sentences.flatMap((sentence) => sentence.tokens);
      expect(sentences.every(({ tokens }) => tokens.length > 0 && tokens.length <= LONGEST_SENTENCE)).toBe(true);
      expect(tokens.every(({ start, end }, i) => start < end && start >= (tokens[i - 1]?.end ?? 0))).toBe(true);
      expect(read(text).bodyWords.every((hash) => hash >= 0 && hash < 2 ** 30)).toBe(true);
    }),
  );
});

test('features are values, which neither earlier nor later texts change', () => {
  holds(
    fc.property(anyText, anyText, (other, text) => {
      const first = read(text);
      const copy = JSON.stringify(first);
      read(other);
      expect([JSON.stringify(first), JSON.stringify(read(text))]).toEqual([copy, copy]);
    }),
  );
});

test('case, decomposed accents, the digits of a number and trailing space change nothing', () => {
  holds(
    fc.property(mailLike, (text) => {
      const plain = evidence(read(text));
      for (const variant of [text.toUpperCase(), text.normalize('NFD'), text.replaceAll('12', '97'), `${text} \n`]) {
        expect(evidence(read(variant))).toEqual(plain);
      }
    }),
  );
});

test.each([
  ['Ci-joint', ['attached']],
  ['atatched', ['attached']],
  ['atta\u00adched', ['attached']],
  ['ＰＤＦ', ['file']],
  ['plan_b.PDF', ['plain', 'extension']],
  ['Hi.Attached', ['plain', 'attached']],
  ['資料を添付します', ['file', 'the', 'herewith']],
  ['unattached attach_file attaché', ['plain', 'plain', 'plain']],
])('the cues of "%s"', (text, cues) => expect(cuesOf(text)).toEqual(cues));

test.each([
  ['im', 'Der Plan liegt im Keller und ist nicht neu.', 'in'],
  ['im', 'Sorry, im not at the office this week.', 'I'],
  ['du', 'Das weißt du doch, und ich auch.', 'you'],
  ['du', 'Voici le plan du jardin pour vous.', 'of'],
  ['die', 'The battery will die before you are there.', 'plain'],
  ['anbei', 'Hi Tom, anbei the figures that you asked for.', 'herewith'],
  ['PDF', 'Ich habe dir das PDF noch nicht geschickt.', 'file'],
])('"%s" is read in the language of "%s"', (word, text, cue) => expect(cueOf(word, text)).toBe(cue));

test.each([
  ['It fails in boot.c. The log follows.', 2],
  ['Take a small one, e.g. Lisbon.', 1],
  ['Ask Jo B. Smith.', 1],
])('a full stop after one letter in "%s"', (text, sentences) => expect(split(text)).toHaveLength(sentences));

test.each([
  ['V příloze posílám smlouvu.', 'V přiloze posílam smlouvu.'],
  ['W załączeniu przesyłam umowę.', 'W załaczeniu przesyłam umowę.'],
  ['Le devis est en pièce jointe.', 'Le devis est en piéce jointe.'],
  ['Tôi gửi hợp đồng đính kèm.', 'Tôi gửi hợp đồng đính kem.'],
  ['Der Plan ist beigefügt.', 'Der Plan ist beigefúgt.'],
])('"%s" is known with accents missing or wrong', (text, hurried) => {
  const attaching = (written) => cuesOf(written).filter((cue) => ATTACHING[Cue[cue]]);
  expect(attaching(text)).toHaveLength(1);
  expect(attaching(hurried)).toEqual(attaching(text));
});

test('taking accents off moves no word, whatever the character', () => {
  const text = Array.from({ length: 0x2000 }, (_, code) => `a${String.fromCharCode(code)} `.repeat(2).slice(1)).join(
    '',
  );
  const places = (written) =>
    wordsOf(written)
      .map(({ start, end }) => [start, end])
      .join();
  expect(places(withoutAccents(text))).toBe(places(text));
});

test('sentences end at stops and short lines, but not at initials, file names or wrapped lines', () => {
  const wrapped = 'This line is long enough to have been broken by a mail client\nin two.';
  const sentences = ['Hi Jo', 'Ask J. Smith for a.pdf.', 'Ready?', wrapped, '好。', '了'];
  expect(split(`Hi Jo\nAsk J. Smith for a.pdf. Ready? ${wrapped}好。了`)).toEqual(sentences);
});

test('nor at abbreviations', () => {
  const sentences = ['Mr. Ito has invoice no. 12 now.', 'I said no.', 'Ask Dr. Lee.'];
  expect(split(sentences.join(' '))).toEqual(sentences);
});

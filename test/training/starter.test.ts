import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { hashOf, joinHashes } from '../../src/core/hash';
import { featuresOf } from '../../src/core/model/features/features';
import { TermKind } from '../../src/core/model/features/terms';
import { pool, Starter } from '../../src/core/model/starter';
import { STARTER } from '../../src/core/model/starter.generated';
import { countRight, draftsIn, HELD_OUT_DRAFTS, parseDrafts, TRAINING_DRAFTS } from '../../src/training/drafts';
import { RATINGS, ratingsIn } from '../../src/training/ratings';
import { trainStarter } from '../../src/training/train';
import { transplants } from '../../src/training/transplants';
import { writing } from '../core/model/support';

describe('the held-out drafts', () => {
  const heldOut = draftsIn(HELD_OUT_DRAFTS);

  // It also falls when a feature changes its meaning: then run `npm run train`.
  test('hold the committed model to its floor', () => {
    expect(countRight(STARTER, heldOut) / heldOut.length).toBeGreaterThan(0.9);
  });

  test('are not trained on, in any letter case or punctuation', () => {
    const wordsOf = ({ writing: { topic, text } }) => (text || topic).toLowerCase().replace(/[\s\p{P}]/gu, '');
    const trained = new Set(draftsIn(TRAINING_DRAFTS).map(wordsOf));
    expect(heldOut.filter((draft) => trained.has(wordsOf(draft)))).toEqual([]);
  });
});

describe('training', () => {
  const sentBy = (senders, text, needsFile) =>
    Array.from({ length: 40 }, (_, i) => ({ writing: writing(text), needsFile, sender: `${i % senders}@example.com` }));
  const mailbox = [...sentBy(8, 'wombat', true), ...sentBy(7, 'quokka', true), ...sentBy(40, 'lunch', false)];
  const drafts = parseDrafts(
    '# A comment\n1\tplain\t\tIt is attached.\r\n0\trequest\tRe: Hi\tPlease attach it.\n'.repeat(10),
  );
  const packed = trainStarter([mailbox], drafts);
  const starter = new Starter(packed);

  test('gives the same weights every time', () => expect(trainStarter([mailbox], drafts)).toEqual(packed));

  test('keeps a word only if eight senders used it', () => {
    const [common, rare] = ['wombat', 'quokka'].map((word) =>
      starter.weightOf(joinHashes(TermKind.bodyWord, hashOf(word))),
    );
    expect(common).toBeGreaterThan(0);
    expect(rare).toBe(0);
  });

  test('counts no sender for the words that stand around their transplanted promise', () => {
    const promises = sentBy(10, 'It is attached.', true);
    const trained = new Starter(trainStarter([[...promises, ...sentBy(7, 'quokka', false)]], drafts));
    expect(trained.weightOf(joinHashes(TermKind.bodyWord, hashOf('quokka')))).toBe(0);
  });

  test('carries what drafts teach into another language', () => {
    const logit = (text) => pool(starter.logits(featuresOf(writing(text))).promised);
    expect(logit('Er ist angehängt.')).toBeGreaterThan(logit('Bitte anhängen.') + 1);
  });

  const learnsFrom = (text, word, ratings) => {
    const rated = sentBy(8, text, true).map((example) => ({ ...example, ratings }));
    const trained = new Starter(trainStarter([[...rated, ...sentBy(40, 'lunch', false)]], drafts));
    return trained.weightOf(joinHashes(TermKind.bodyWord, hashOf(word)));
  };

  test('believes a rating sooner than a stray file', () => {
    expect(learnsFrom('wombat', 'wombat', { asSent: 0.01 })).toBeLessThan(learnsFrom('wombat', 'wombat', {}) - 0.5);
  });

  test('learns from the words beside a promise, where they were rated alone', () => {
    const [plain, rated] = [{}, { unannounced: 0.98 }].map((ratings) =>
      learnsFrom('It is attached. Wombat', 'wombat', ratings),
    );
    expect(rated).toBeGreaterThan(plain + 0.2);
  });

  test('refuses a malformed draft', () =>
    expect(() => parseDrafts('yes\tplain\t\tHi')).toThrow('Not a training draft'));
});

test('a promise is transplanted whole, and only into mail that surely needs no file', () => {
  const example = (text, label) => ({ writing: writing(text), label });
  const mailbox = [
    example('Hello. The plan is attached. Bye.', 1),
    example('Thanks for the attachment.', 0),
    example('It may have had one.', 0.5),
    example('See you at ten.', 0),
  ];
  const texts = transplants(mailbox).map((moved) => moved?.text.trim());
  expect(texts).toEqual(['The plan is attached.\n\nSee you at ten.', undefined, undefined, undefined]);
});

test('a message is found among the ratings by its Message-ID', () => {
  const folder = mkdtempSync(join(tmpdir(), 'clipcheck-'));
  const path = join(folder, 'ratings.txt');
  writeFileSync(path, `# A comment\r\n${hashOf('a@x')} 5 -\r\n${hashOf('b@x')} - 80\r\n`);
  const ratingsOf = ratingsIn(path);
  rmSync(folder, { recursive: true });
  const found = ['a@x', 'b@x', 'c@x'].map((messageId) => ratingsOf({ messageId }));
  expect(found).toEqual([{ asSent: 0.05 }, { unannounced: 0.8 }, {}]);
});

describe('the training command, in a checkout with little to learn from', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'clipcheck-'));
  const run = (...words) =>
    spawnSync(process.execPath, [resolve('build/train-starter.js'), ...words], { cwd, encoding: 'utf8' });
  for (const folder of ['mail', 'src/core/model']) mkdirSync(join(cwd, folder), { recursive: true });
  writeFileSync(
    join(cwd, 'mail/a.eml'),
    'From: sam@example.com\nTo: dana@example.com\nSubject: Hi\n\nSee you at ten.\n',
  );
  for (const path of [HELD_OUT_DRAFTS, RATINGS]) cpSync(path, join(cwd, path), { recursive: true });
  afterAll(() => rmSync(cwd, { recursive: true }));

  test('refuses to replace the committed model with a worse one', () => {
    expect(run('mail')).toMatchObject({ status: 2, stderr: expect.stringContaining('The committed model is better') });
    expect(existsSync(join(cwd, 'src/core/model/starter.generated.ts'))).toBe(false);
  });

  test('writes it elsewhere on request', () => {
    expect(run('--out', 'out.ts', 'mail')).toMatchObject({ status: 0, stderr: '' });
    expect(readFileSync(join(cwd, 'out.ts'), 'utf8')).toContain('export const STARTER');
  });

  test('asks for mail', () => expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('MAILBOX') }));
});

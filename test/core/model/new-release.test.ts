import { Model } from '../../../src/core/model/model';
import { STARTER_LAYOUT } from '../../../src/core/model/starter';
import { STARTER } from '../../../src/core/model/starter.generated';
import { TermTable } from '../../../src/core/model/term-table';
import { chatter, user } from './support';

const ROTA = 'Rota for the night shift.';

function learned() {
  const [sam, chat] = [user(), chatter()];
  for (let i = 0; i < 40; i++) {
    sam.send(ROTA, true, { topic: 'Rota' });
    sam.send(chat(), false);
  }
  return sam.model.pack();
}

/** Without every tenth row. */
function thinned(layout, packed) {
  const table = new TermTable(layout, packed);
  table.prune(0.9 * table.size, (_, row) => Number(row % 10 > 0));
  return table.pack();
}

test('personal weights outlive a release with another starter model and other cues', async () => {
  const packed = learned();
  const before = user(new Model(packed)).score(ROTA);
  await jest.isolateModulesAsync(async () => {
    const { LEXICON } = await import('../../../src/core/model/text/lexicon.precomputed');
    LEXICON.table = thinned(LEXICON.layout, LEXICON.table);
    jest.doMock('../../../src/core/model/starter.generated', () => ({
      STARTER: thinned(STARTER_LAYOUT, STARTER),
    }));
    const later = await import('./support');
    const { Model: LaterModel } = await import('../../../src/core/model/model');
    const sam = later.user(new LaterModel(packed));
    expect(sam.score(ROTA)).not.toBe(before);
    expect(sam.model.pack()).toEqual(packed);
    expect([sam.warns(ROTA, { topic: 'Rota' }), sam.warns('See you at ten.')]).toEqual([true, false]);
  });
});

test('weights in an unknown layout are not misread, and the starter model answers', () => {
  const { counts, weights } = learned();
  const sam = user(new Model({ counts, weights: weights.replace(/^1,/, '2,') }));
  expect(sam.score(ROTA, { topic: 'Rota' })).toBe(user().score(ROTA, { topic: 'Rota' }));
});

import { document } from '../support/contract.js';
import { ApiComparer } from './api-comparer.js';
import { commandLine } from './command-line.js';
import { Release } from './release.js';

describe.each(Release.all())('since release $version', (release) => {
  it('openapi.yaml has changed in no way that would break a client', () => {
    expect([...new ApiComparer(release.openapi, document).breaks()]).toEqual([]);
  });

  it('no setting, command or flag has gone', async () => {
    const [released, current] = [release.json('command-line.json'), await commandLine()];
    expect(released).toEqual(
      expect.arrayContaining([
        'PORT=…',
        'starmaze -V',
        'starmaze backup …',
        'starmaze serve --port …',
      ]),
    );
    expect(released.filter((usage) => !current.includes(usage))).toEqual([]);
  });
});

it('sees into the real document, as deep as the data of a report', () => {
  const changed = structuredClone(document);
  delete changed.components.schemas.BattleEnded.properties.rounds;
  changed.components.schemas.AidOrder.required.push('untilPercent');
  expect([...new ApiComparer(document, changed).breaks()].sort()).toEqual([
    'AidOrder.untilPercent is now required',
    'BattleEnded.rounds is gone',
  ]);
});

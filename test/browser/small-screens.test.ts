import { PHONE, useSite } from './support/site.js';

const site = useSite();

it('keeps the maze’s buttons whole and uncovered on a phone, either way up', async () => {
  const ada = await site.player('Ada', PHONE);
  ada.allowError(/net::ERR_/);
  const board = await ada.api('POST', 'boards/generate', { size: 41 });
  await ada.start('maze-games', { boardId: board.id });
  await ada.page.route('**/moves', (route) => route.abort());
  await ada.button('Pass').tap();
  await ada.sees('Reconnecting');

  for (const viewport of [PHONE.viewport, { width: 740, height: 340 }]) {
    await ada.page.setViewportSize(viewport);
    await ada.inspect(`maze-offline-${viewport.width}`);
    const unreachable = await ada.page.locator('.pad button').evaluateAll((buttons) =>
      buttons.flatMap((button) => {
        const { x, width, top, bottom } = button.getBoundingClientRect();
        const isHit = (y) => button.contains(document.elementFromPoint(x + width / 2, y));
        return isHit(top + 2) && isHit(bottom - 2) ? [] : (button.ariaLabel ?? button.textContent);
      }),
    );
    expect(unreachable).toEqual([]);
  }
});

import { basename } from 'node:path';
import escapeHtml from 'escape-html';
import type { RunSettings } from '../../arena/run-folder.js';
import type { RunGame } from '../../arena/run-games.js';
import { contestOf } from '../../contest/tournament.js';
import { scoreFormat } from '../runner/standings-text.js';

const STYLE = `
  :root { color-scheme: dark; background: #0b0f1e; font: 16px/1.5 system-ui, sans-serif }
  body { max-width: 70rem; margin: 2rem auto; padding: 0 1rem }
  h1, p { margin: 0 0 0.5rem; overflow-wrap: anywhere }
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: 0.4rem 0.75rem; text-align: left; vertical-align: top; border-bottom: 1px solid #8884 }
  tbody tr:hover { background: #8882 }
  a { white-space: nowrap }
  pre { white-space: pre-wrap; overflow-wrap: anywhere }`;

const text = (value: string | number | null | undefined): string => escapeHtml(String(value ?? ''));

/** A table with a row for each bot in each game, which links to the replay from that bot's side. */
export function runPage({ id, setup }: RunSettings, games: RunGame[], key: string): string {
  const { unit } = contestOf(setup).turns;
  const hasScores = games.some(({ score }) => score !== undefined);
  const titles = ['Game', 'Bot', 'Against', 'Result', ...(hasScores ? ['Score'] : []), 'Ending'];

  function rowOf(game: RunGame, bot: RunGame['players'][number]): string {
    const { side, note, keyAt = 0 } = bot;
    const query = new URLSearchParams({ key, game: game.gameId, side, at: String(keyAt) });
    const ending = text(game.endReason);
    const cells = [
      text(basename(game.file, '.json.gz')),
      text(contestOf(setup).isSymmetric ? `${bot.name} (${side})` : bot.name),
      text(game.players.find((player) => player !== bot)?.name),
      text(bot.result),
      ...(hasScores
        ? [text(scoreFormat({ ...setup, seat: side })(bot.score ?? game.score ?? 0))]
        : []),
      note ? `<details><summary>${ending}</summary><pre>${text(note)}</pre></details>` : ending,
      `<a href="?${text(query.toString())}">Open at ${unit} ${text(keyAt)}</a>`,
    ];
    return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>`;
  }

  const rows = games.flatMap((game) =>
    game.players.filter(({ builtIn }) => !builtIn).map((bot) => rowOf(game, bot)),
  );
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text(setup.name)} · Starmaze</title>
<style>${STYLE}</style>
<main>
<h1>${text(setup.name)}</h1>
<p>Run ${text(id)} has ${games.length} finished ${games.length === 1 ? 'game' : 'games'}, with a row for each bot in them.</p>
<table>
<thead><tr>${[...titles, 'Replay'].map((title) => `<th>${title}</th>`).join('')}</tr></thead>
<tbody>
${rows.join('\n')}
</tbody>
</table>
</main>
</html>
`;
}

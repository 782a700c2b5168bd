export const INTRODUCTION = `Two games with automatic saves: a turn-based maze chase, and a galactic war of planets, loyalty and fleets.

## Your first game

1. Open **POST /v1/players**, press *Try it out* and *Execute*. Copy the \`token\` from the response.
2. Press **Authorize**, at the top, and paste the token.
3. Execute **POST /v1/maze-games**, and copy the game's \`id\`.
4. Execute **POST /v1/maze-games/{id}/moves** with that id. The response has every character's turn, and the game as it now is.
5. To see the board drawn, execute **GET /v1/maze-games/{id}** with the media type \`text/plain\`.

## Your first war

Each example works as it stands, in this order. Only the \`id\` needs filling in.

1. **POST /v1/galaxies** starts a war against the computer, in which time passes only when you say so. Copy its \`id\`.
2. **POST /v1/galaxies/{id}/planets/{planetId}/builds** starts a mine at your capital, and **DELETE /v1/galaxies/{id}/planets/{planetId}/builds/{buildId}** cancels it.
3. **POST /v1/galaxies/{id}/orders** takes a whole turn: it builds two ships, and runs 50 cycles.
4. **POST /v1/galaxies/{id}/fleets/{fleetId}/transfer** leaves one of them at home, and **POST /v1/galaxies/{id}/fleets/{fleetId}/dispatch** sends the other to a neutral planet.
5. **POST /v1/galaxies/{id}/advance** gives it time to arrive, and **POST /v1/galaxies/{id}/fleets/{fleetId}/conquer** attacks.
6. **GET /v1/galaxies/{id}/reports** tells what has happened so far.

## Conventions

- A 2xx on a write means that it is on disk. A 4xx changes nothing.
- A body is JSON whatever its content type, and an empty one means \`{}\`. An unknown field is an error.
- Errors are \`application/problem+json\`, with a stable \`code\` and a \`detail\` in words.
- Send an \`Idempotency-Key\` with a POST, and you can repeat it safely after a timeout or a 503.
- Lists take \`limit\` and \`cursor\`, and return \`{items, nextCursor}\`.
- The API only grows. Ignore fields, events, report types, effects and error codes that you do not know. \`x-known-values\` lists today's values of a field that may gain more.
`;

export const TAGS = {
  Players: 'Register, and get the token that the other routes need.',
  'Maze games': 'Eat every cookie, and keep away from the ghosts.',
  Boards: 'The screens of a maze game: built in, uploaded or generated.',
  Galaxies: "Start a war, run its clock, and take the other faction's capital.",
  Planets: 'Look closer, build, and win loyalty with aid.',
  Fleets: 'Send ships, conquer, and forecast battles.',
  Reports: 'What happened in a game: as pages, by long polling, or as a stream.',
  Saves: 'Fork a game from any moment, export it, and import it.',
  Tournaments: 'Rate bots on unseen seeds, against the built-in opponents or each other.',
  Server: 'Health and metrics, for whoever runs the server.',
};

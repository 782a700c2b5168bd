import { Client, register } from '../../support/client.js';
import { corridors, startTournament } from '../../support/tournaments.js';

/** A teacher for a file's tests. `start` begins a gauntlet on `CORRIDOR`, and enters the named students. */
export function useTeacher(server) {
  const teacher = new Client(server);
  beforeAll(async () => {
    const { id, token } = await register(server, 'Teacher');
    Object.assign(teacher, { id, token });
  });
  const start = async (request, ...names) =>
    startTournament(teacher, await corridors(teacher, request), ...names);
  return { teacher, start };
}

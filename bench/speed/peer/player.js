import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';

/** Joins a new match over the peer's socket protocol, with none of its client's own work. */
export async function joinMatch(url) {
  const socket = io(`${url}/counter`, { transports: ['websocket'], forceNew: true });
  const matchId = randomUUID();
  const move = { type: 'MAKE_MOVE', payload: { type: 'add', args: [], playerID: '0' } };
  const next = (event) => new Promise((resolve) => socket.once(event, (_, data) => resolve(data)));

  socket.emit('sync', matchId, '0', undefined, 1);
  let stateId = (await next('sync')).state._stateID;
  return {
    async move() {
      socket.emit('update', move, stateId, matchId, '0');
      if ((await next('update'))._stateID !== ++stateId) throw new Error('the move was not played');
    },
    close: () => socket.close(),
  };
}

// The one registration. The tests load it into the built `starmaze` command with `node --import`.
import { GAMES } from '../../src/engine/games.js';
import { CONNECT_FOUR } from './definition.js';

GAMES.push(CONNECT_FOUR);

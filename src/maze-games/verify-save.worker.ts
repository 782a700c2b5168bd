import { verifySave } from '../games/files/verify-save.js';
import { MAZE_SAVE_FORMAT } from './maze-save-format.js';

export default (file: Uint8Array) => verifySave(MAZE_SAVE_FORMAT, file);

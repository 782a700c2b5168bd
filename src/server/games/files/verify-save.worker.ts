import { verifySave } from './verify-save.js';
import { MAZE_SAVE_FORMAT } from '../../../engine/maze/save-faults.js';

export default (file: Uint8Array) => verifySave(MAZE_SAVE_FORMAT, file);

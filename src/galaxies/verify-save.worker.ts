import { verifySave } from '../games/files/verify-save.js';
import { GALAXY_SAVE_FORMAT } from './galaxy-save-format.js';

export default (file: Uint8Array) => verifySave(GALAXY_SAVE_FORMAT, file);

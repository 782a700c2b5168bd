import { verifySave } from '../games/files/verify-save.js';
import { GALAXY_SAVE_FORMAT } from '../../engine/galaxy/save-faults.js';

export default (file: Uint8Array) => verifySave(GALAXY_SAVE_FORMAT, file);

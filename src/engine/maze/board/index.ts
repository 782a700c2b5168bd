export {
  generateBoard,
  generateScreen,
  generateScreens,
  GENERATOR_DEFAULTS,
  GENERATOR_RANGES,
} from './generator/generate-board.js';
export { InvalidBoard, InvalidLegend } from './invalid-board.js';
export { parseLegend } from './legend.js';
export { BOARD_LIMITS } from './limits.js';
export { makeBoardFile } from './make-board-file.js';
export { readBoard, readBoardInSteps } from './reader/read-board.js';
export { screensProblem } from './screens-problem.js';
export { BoardWarning } from './warnings.js';

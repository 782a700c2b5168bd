import {
  generateScreen,
  GENERATOR_DEFAULTS,
  InvalidBoard,
  InvalidLegend,
  parseLegend,
  readBoardInSteps,
} from '../engine/maze/board/index.js';
import { Problem } from '../http/problems/problem.js';
import { giveWay } from '../runtime/give-way.js';
import type { BoardRecipe } from './board.dto.js';
import type { BoardRow } from './board.entity.js';

export type Drawing = Pick<BoardRow, 'screens' | 'warnings'>;

export async function readScreens(file: Buffer | string, legend = ''): Promise<Drawing> {
  try {
    const steps = readBoardInSteps(file, parseLegend(legend));
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      await giveWay();
    }
  } catch (error) {
    if (error instanceof InvalidLegend) {
      throw Problem.invalid({ pointer: '/legend', detail: error.message });
    }
    if (!(error instanceof InvalidBoard)) throw error;
    throw new Problem('invalid-board', error.message, { errors: error.errors });
  }
}

export async function generateScreens(seed: number, recipe: BoardRecipe): Promise<Drawing> {
  const { size = GENERATOR_DEFAULTS.size, screens: count = GENERATOR_DEFAULTS.screens } = recipe;
  const screens: string[][] = [];
  while (screens.length < count) {
    await giveWay();
    screens.push(generateScreen(seed, size, screens.length));
  }
  return { screens, warnings: [] };
}

export const TUNING = {
  horizonCycles: 184, factoryWait: 35, mineWait: 4, overheadMines: 2.5,
  minReturn: 25, minReturnIfBuilt: 1.1, conquestWeight: 0.67, retakeWeight: 1.9, liberationWeight: 25, rescueWeight: 11, recaptureWeight: 3.6, capitalWeight: 10,
  holdShare: 1.5, mineDelayWeight: 28, lookaheadCycles: 44, unseenOdds: 1.25, unseenOccupier: 300, safeYardCycles: 13,
  parityShare: 0.2,  aidFloor: 100, matchShare: 1, capitalOdds: 1, rivalShare: 0.5, minHealth: 0.5, 
  marginShare: 1, marginPercent: 0.11, overshootPercent: 4.3, contestCycles: 2, contestLimit: 1.25, watchedShare: 0.15, standingAidBonus: 1.25, capitalPayoff: 0.09, endgameCycles: 150,
  minesForFactory: 2, minesForNextFactory: 3, homeFactories: 0.7, outputPerHomeFactory: 6700, nearFactories: 0.4, systemFactories: 0.37, enemyShipsPerFactory: 5300, factorySlack: 0.2,
};

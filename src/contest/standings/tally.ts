import type { Steps } from '../../engine/steps.js';
import { seedIndexOf } from '../schedule.js';
import type { TournamentSetup } from '../setup.dto.js';
import { otherSeatOf, type Outcome, OUTCOMES, scoreOf } from '../tournament.js';
import { meanOf, type SeedTotal } from './intervals.js';
import { countsOwnScore, POINTS, type ScoredGame } from './scoring.js';

/** One game, as it counts for one of its sides. */
interface Counted {
  opponent: string;
  seedIndex: number;
  /** Games on the same board or map have the same key. */
  mapKey: string;
  /** Null if the game is left out. */
  outcome: Outcome | null;
  score: number;
  /** What the other side earned, where the sides have scores of their own. */
  opponentScore?: number | null;
  outputShare: number;
  isPlayed: boolean;
  isForfeit: boolean;
  ms: number;
  turns: number;
}

function addTo<Key>(totals: Map<Key, SeedTotal>, key: Key, sum: number, games = 1): void {
  const total = totals.get(key);
  if (total) Object.assign(total, { sum: total.sum + sum, games: total.games + games });
  else totals.set(key, { sum, games });
}

/** The sums of one competitor's games. */
export class Tally {
  readonly counts = { played: 0, wins: 0, draws: 0, losses: 0, forfeits: 0 };
  /** How many games have ended or can no longer be played, whether they count or not. */
  settled = 0;
  readonly bySeed = new Map<number, SeedTotal>();
  readonly outputBySeed = new Map<number, SeedTotal>();
  readonly byOpponent = new Map<string, SeedTotal & { played: number }>();
  private readonly byMap = new Map<string, SeedTotal & { seedIndex: number }>();
  private readonly opponentScores: SeedTotal[] = [];
  private ms = 0;
  private turns = 0;

  get meanScore(): number {
    return meanOf([...this.bySeed.values()]);
  }

  get meanOpponentScore(): number | undefined {
    return this.opponentScores.length > 0 ? meanOf(this.opponentScores) : undefined;
  }

  get meanTurnMs(): number | null {
    return this.turns > 0 ? this.ms / this.turns : null;
  }

  add(game: Counted): void {
    const { opponent, seedIndex, mapKey, outcome, score } = game;
    const against = this.byOpponent.get(opponent) ?? { sum: 0, games: 0, played: 0 };
    this.byOpponent.set(opponent, against);
    against.played += Number(game.isPlayed);
    this.counts.played += Number(game.isPlayed);
    this.settled++;
    this.ms += game.ms;
    this.turns += game.turns;
    if (outcome === null) return;

    this.counts[({ win: 'wins', draw: 'draws', loss: 'losses' } as const)[outcome]]++;
    if (outcome === 'loss' && game.isForfeit) this.counts.forfeits++;
    if (!this.byMap.has(mapKey)) this.byMap.set(mapKey, { sum: 0, games: 0, seedIndex });
    addTo(this.byMap, mapKey, score);
    addTo(this.bySeed, seedIndex, score);
    addTo(this.outputBySeed, seedIndex, game.outputShare);
    addTo(this.byOpponent, opponent, score);
    if (typeof game.opponentScore === 'number')
      this.opponentScores.push({ sum: game.opponentScore, games: 1 });
  }

  /** For each seed, this one's score less the other's, on the boards or maps that both played. */
  differencesFrom(other: Tally): SeedTotal[] {
    const bySeed = new Map<number, SeedTotal>();
    for (const [mapKey, mine] of this.byMap) {
      const theirs = other.byMap.get(mapKey);
      if (theirs) addTo(bySeed, mine.seedIndex, mine.sum / mine.games - theirs.sum / theirs.games);
    }
    return [...bySeed.values()];
  }
}

/** Adds each game to the tallies of those of its sides that are listed. */
export function* tallyGames(
  setup: TournamentSetup,
  games: ScoredGame[],
  listed: { id: string; tally: Tally }[],
): Steps {
  const tallies = new Map(listed.map(({ id, tally }) => [id, tally]));
  for (const [index, game] of games.entries()) {
    if (index % 500 === 0) yield;
    const { entryId, opponent, isForfeit, match } = game;
    const [outcome, otherOutcome] = game.outcome ? OUTCOMES[game.outcome] : [null, null];
    const seedIndex = seedIndexOf(setup, game.round);
    const mapKey = setup.format === 'gauntlet' ? `${seedIndex} ${opponent}` : String(seedIndex);
    const isPlayed = match !== undefined;
    const points = outcome ? POINTS[outcome] : 0;
    const otherPoints = otherOutcome ? POINTS[otherOutcome] : 0;
    // The time after the end counts as the outcome does, which for a stopped game is a forfeit.
    const { playedPart = 0, playedShare = 0 } = match ?? {};
    const outputShare = playedPart * playedShare + (1 - playedPart) * points;
    tallies.get(entryId)?.add({
      opponent,
      seedIndex,
      mapKey,
      isPlayed,
      isForfeit,
      outcome,
      score: countsOwnScore(setup) ? (scoreOf(setup, match) ?? 0) : points,
      opponentScore: countsOwnScore(setup) ? scoreOf(otherSeatOf(setup), match) : null,
      outputShare,
      ms: match?.entryMs ?? 0,
      turns: match?.entryTurns ?? 0,
    });
    tallies.get(opponent)?.add({
      opponent: entryId,
      seedIndex,
      mapKey,
      isPlayed,
      isForfeit,
      outcome: otherOutcome,
      score: otherPoints,
      outputShare: playedPart * (1 - playedShare) + (1 - playedPart) * otherPoints,
      ms: match?.opponentMs ?? 0,
      turns: match?.opponentTurns ?? 0,
    });
  }
}

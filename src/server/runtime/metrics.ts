import { Counter, Gauge, Histogram } from 'prom-client';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 30];

/** Everything that `/metrics` shows, beside Node's own figures. */
export const metrics = {
  requestSeconds: new Histogram({
    name: 'starmaze_request_duration_seconds',
    help: 'Time from a request to the end of its response.',
    labelNames: ['operation', 'status'],
    buckets: SECONDS,
  }),
  commitSeconds: new Histogram({
    name: 'starmaze_commit_duration_seconds',
    help: 'Time that a commit took.',
    buckets: SECONDS,
  }),
  commitChanges: new Histogram({
    name: 'starmaze_commit_size_changes',
    help: 'Changes that shared a commit.',
    buckets: [1, 2, 4, 8, 16, 32, 64, 128, 256],
  }),
  cycleLagSeconds: new Histogram({
    name: 'starmaze_cycle_lag_seconds',
    help: 'How late a real-time galaxy was when its turn came.',
    buckets: SECONDS,
  }),
  cycles: new Counter({
    name: 'starmaze_realtime_cycles_total',
    help: 'Real-time cycles that this server ran and saved.',
  }),
  cacheLookups: new Counter({
    name: 'starmaze_cache_lookups_total',
    help: 'Look-ups of a game in the cache.',
    labelNames: ['result'],
  }),
  cacheGames: new Gauge({ name: 'starmaze_cache_games', help: 'Games in the cache.' }),
  cacheBytes: new Gauge({
    name: 'starmaze_cache_bytes',
    help: 'Estimated size of the games in the cache.',
  }),
  openStreams: new Gauge({
    name: 'starmaze_open_streams',
    help: 'Open event streams, long polls and lock-step waits.',
  }),
};

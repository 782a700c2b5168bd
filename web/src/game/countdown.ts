import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { api } from '../api/client.js';

const TICK_MS = 250;
/** With less time left than this, a countdown draws attention to itself. */
export const LOW_MS = 15_000;

/** How far the server's clock is ahead. `Date` has whole seconds, so less than two counts as none. */
async function measureClockOffset(): Promise<number> {
  const { response } = await api.GET('/health', { cache: 'no-store' });
  const offset = Date.parse(response.headers.get('Date') ?? '') - Date.now();
  return Math.abs(offset) >= 2000 ? offset : 0;
}

/** The time by the server's clock, which a countdown must follow even if this device's is wrong. */
function useServerTime(): number | undefined {
  const { data: offsetMs } = useQuery({ queryKey: ['clock-offset'], queryFn: measureClockOffset });
  const [now, setNow] = useState(() => Date.now());
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return offsetMs === undefined ? undefined : now + offsetMs;
}

/** The milliseconds until a deadline. It is undefined without one, or until the server's time is known. */
export function useTimeLeft(deadline: string | undefined): number | undefined {
  const now = useServerTime();
  return deadline && now ? Math.max(0, Date.parse(deadline) - now) : undefined;
}

/** Formats a time as "4:05", or as "1:04:05" from an hour on. */
export function clockFace(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const twoDigits = (n: number) => String(n).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}

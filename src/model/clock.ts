/** Clocks differ a little. A time that is further ahead would keep a deadline from ever passing. */
const MOST_SKEW_MS = 300_000;

export function isInFuture(time: string | Date, now: Date): boolean {
  return new Date(time).getTime() > now.getTime() + MOST_SKEW_MS;
}

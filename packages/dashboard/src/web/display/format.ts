const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

const UNITS = [
  ['d', 86_400_000],
  ['h', 3_600_000],
  ['min', 60_000],
  ['s', 1000],
] as const;

export function formatTime(epochMs: number): string {
  return Number.isNaN(new Date(epochMs).getTime()) ? 'an unknown time' : TIME.format(epochMs);
}

export function formatDuration(ms: number): string {
  const [unit, size] = UNITS.find(([, least]) => ms >= least) ?? ['ms', 1];
  return ms < 1 ? '<1 ms' : `${Number((ms / size).toPrecision(3))} ${unit}`;
}

export function formatCount(count: number, noun?: string): string {
  const number = count.toLocaleString('en');
  return noun === undefined ? number : `${number} ${noun}${count === 1 ? '' : 's'}`;
}

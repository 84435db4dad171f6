import { cpus, loadavg, totalmem, type } from 'node:os';

/** Replaces what stands between a page's markers for `name`. Throws if it has none. */
export function replaceSection(page: string, name: string, content: string): string {
  const opening = `<!-- bench:${name} -->`;
  const start = page.indexOf(opening);
  const end = page.indexOf('<!-- /bench -->', start);
  if (start < 0 || end < 0) throw new Error(`The page has no section marked ${opening}.`);
  return `${page.slice(0, start)}${opening}\n\n${content}\n\n${page.slice(end)}`;
}

/** The hardware, and how busy it has been. */
export function describeMachine(): string {
  const cores = cpus();
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${cores.length} cores of ${cores[0]?.model.trim() ?? 'unknown make'}, ${memory} GiB`;
  return `Measured on ${hardware}, ${type()}, Node ${process.versions.node}, at a load average of ${loadavg()[0]?.toFixed(1) ?? '?'}.`;
}

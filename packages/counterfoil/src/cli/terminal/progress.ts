import { SingleBar } from 'cli-progress';

/** Maps `items` in order, with a progress bar if stderr is a terminal. */
export async function mapWithProgress<Item, Result>(
  label: string,
  items: readonly Item[],
  map: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const bar = new SingleBar({
    format: `${label} {bar} {value}/{total}`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    clearOnComplete: true,
    // Otherwise the terminal's wrapping is switched off, and stays off after Ctrl-C.
    linewrap: true,
  });
  bar.start(items.length, 0);
  try {
    const results: Result[] = [];
    for (const item of items) {
      results.push(await map(item));
      bar.increment();
    }
    return results;
  } finally {
    bar.stop();
  }
}

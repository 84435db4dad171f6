import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { brokenLinks } from '../src/docs/links.js';
import { parsePage, readPages } from '../src/docs/pages.js';
import { SampleProject } from '../src/docs/sample-project.js';

const pages = readPages();
const project = new SampleProject(pages);
afterAll(() => project.remove());

for (const page of pages) {
  describe(page.path, () => {
    test('its links lead somewhere', () => expect(brokenLinks(page, pages)).toEqual([]));

    for (const sample of page.samples) {
      test(`the sample at line ${sample.line} type-checks and runs`, async () => {
        expect.soft(project.typeErrors(page, sample)).toEqual([]);
        await project.run(page, sample);
      });
    }
  });
}

test('a faulty page is caught, and a fragment is let be', async () => {
  const text = [
    '# Title',
    '[a](#title) [b](#absent) [c](absent.md) <img src="absent.png">',
    '```ts fragment\nnot code\n```',
    "```ts\nconst cents: number = 'many';\nthrow new Error(`${cents} faults`);\n```",
  ];
  const page = parsePage('faulty.md', text.join('\n\n'));
  const faulty = new SampleProject([page]);
  onTestFinished(() => faulty.remove());

  expect(brokenLinks(page, [page])).toEqual(['#absent', 'absent.md', 'absent.png']);
  expect(page.samples).toHaveLength(1);
  expect(faulty.typeErrors(page, page.samples[0])).toEqual([
    expect.stringMatching(/^faulty.md:10: /),
  ]);
  await expect(faulty.run(page, page.samples[0])).rejects.toThrow('many faults');
});

import { fileURLToPath } from 'node:url';
import { describeWithChromium, openBundle } from '@counterfoil/test-support/chromium';
import { expect, test } from 'vitest';
import { renderSvg } from '../../src/render/index.js';
import { grown } from '../geometry/bodies.js';

const entry = fileURLToPath(new URL('../../src/render/index.ts', import.meta.url));
const named = (name) => ({ ...grown(1), graph: { ...grown(1).graph, name } });

test('markup in a name is escaped', () => {
  expect(renderSvg(named('</title><script>&'))).toContain(
    '<title>&#60;/title&#62;&#60;script&#62;&#38;</title>',
  );
});

test('one view gives one SVG, and two pictures in a page share no id', () => {
  expect(renderSvg(grown(1), { phase: 1 })).toBe(renderSvg(grown(1), { phase: 1 }));
  const pictures = [
    renderSvg(grown(1)),
    renderSvg(grown(2)),
    renderSvg(grown(1), { selected: 'n0' }),
    renderSvg(grown(1), { width: 300 }),
  ];
  const ids = pictures.join().match(/ id="[^"]+"/g);
  expect(new Set(ids).size).toBe(ids.length);
});

describeWithChromium('in Chromium', (browser) => {
  test('any name is parsed as the text of the title, and adds no element', async () => {
    const page = await openBundle(browser(), entry);
    const parse = (name) =>
      page.evaluate(
        (svg) => {
          const parsed = new DOMParser().parseFromString(svg, 'image/svg+xml');
          return { title: parsed.title, elements: parsed.querySelectorAll('*').length };
        },
        renderSvg(named(name)),
      );
    const { elements } = await parse('Plain');
    for (const name of ['</title><script>alert(1)</script>', `"'&amp; ]]> <!-- $& Größe 🌱`]) {
      expect(await parse(name)).toEqual({ title: name, elements });
    }
    expect(await parse('a\u0000\u001b\ud800\uffff')).toEqual({
      title: `a${'\ufffd'.repeat(4)}`,
      elements,
    });
  });

  test('the canvas and the SVG show the same picture', async () => {
    const page = await openBundle(browser(), entry);
    const { light, difference, blending } = await page.evaluate(async (artifact) => {
      const options = { width: 300, height: 300, phase: 2, selected: 'n1' };
      const [painted, drawn] = [0, 1].map(() => new OffscreenCanvas(300, 300).getContext('2d'));
      const pixels = (context) => context.getImageData(0, 0, 300, 300).data;
      const distance = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0);
      painted.fillStyle = bundle.GROUND;
      painted.fillRect(0, 0, 300, 300);
      const ground = pixels(painted);
      new bundle.Portrait(artifact, options).paint(painted, options);
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(bundle.renderSvg(artifact, options))}`;
      await image.decode();
      drawn.drawImage(image, 0, 0);
      return {
        light: distance(pixels(painted), ground),
        difference: distance(pixels(painted), pixels(drawn)),
        blending: painted.globalCompositeOperation,
      };
    }, grown(1));
    expect(light).toBeGreaterThan(300_000);
    expect(difference).toBeLessThan(light / 10);
    expect(blending).toBe('source-over');
  });
});

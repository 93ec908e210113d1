import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { accentVariables } from './accentVariables.ts';
import { contrast, mix } from './colour.ts';

const tokens = readFileSync(new URL('../styles/tokens.css', import.meta.url), 'utf8');
const [light = '', dark = ''] = tokens.split(".rattan[data-theme='dark']");
const hex = (channels: number[]) =>
  `#${channels.map((one) => one.toString(16).padStart(2, '0')).join('')}`;
const channel = fc.integer({ min: 0, max: 255 });

/** Every background of a theme: plain, hovered, and tinted with the accent. */
function surfacesOf(css: string, accent: string): string[] {
  const plain = [...css.matchAll(/--rt-(?:canvas|surface[\w-]*): (#\w+)/g)].map(([, colour]) =>
    colour === '#fff' ? '#ffffff' : colour!,
  );
  const hover = /--rt-hover: rgb\((\d+) (\d+) (\d+) \/ (\d+)%/.exec(css)!.slice(1).map(Number);
  expect(plain).toHaveLength(4);
  const hovered = plain.map((colour) => mix(colour, hex(hover.slice(0, 3)), hover[3]! / 100));
  return [...plain, ...hovered, mix(plain[1]!, accent, 0.1)];
}

test('contrast is reckoned as WCAG does', () => {
  expect(contrast('#000000', '#ffffff')).toBeCloseTo(21);
  expect(contrast('#ffffff', '#767676')).toBeCloseTo(4.54);
});

test.each([
  { theme: 'light' as const, css: light },
  { theme: 'dark' as const, css: dark },
])('any theme colour is readable in the $theme theme', ({ theme, css }) => {
  fc.assert(
    fc.property(fc.tuple(channel, channel, channel).map(hex), (accent) => {
      const variables = accentVariables(accent, theme);
      const ratios = surfacesOf(css, accent).map((surface) =>
        contrast(variables['--rt-accent-text'], surface),
      );
      expect(
        Math.min(contrast(variables['--rt-on-accent'], accent), ...ratios),
      ).toBeGreaterThanOrEqual(4.5);
    }),
    { seed: 1, numRuns: 300, examples: [['#ffffff'], ['#000000'], ['#777777']] },
  );
});

test('a colour that is already readable is left as it is', () => {
  expect(accentVariables('#1d3fa1', 'light')['--rt-accent-text']).toBe('#1d3fa1');
});

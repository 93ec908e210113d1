import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { loadEngineLocale } from '../../generators/project/loadTexts.ts';

const english = await loadEngineLocale('en', []);
const areas = new Set([...english.keys()].map((key) => key.split('.')[0]));

/** Dotted words in quotes that are handed to `t`, or that start as some engine text does. */
function keysIn(source: string): string[] {
  const code = source.replace(/\breadPath\([^)]*\)/g, '');
  return [...code.matchAll(/(\bt\(\s*)?['"]([a-z]\w*)((?:\.\w+)+)['"]/g)]
    .filter(([, call, area]) => call !== undefined || areas.has(area))
    .map(([, , area, rest]) => `${area}${rest}`);
}

const used = ['src/renderer', 'src/contract', 'generators/compile'].flatMap((folder) =>
  readdirSync(path.join(packageRoot, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
    .map((name) => path.join(folder, name))
    .flatMap((file) =>
      keysIn(readFileSync(path.join(packageRoot, file), 'utf8')).map((key) => ({ file, key })),
    ),
);

it('finds the keys that source code names', () => {
  const source = `t('typo.save'); t(on ? 'ui.yes' : 'ui.no'); import './a.css'; 'site.json'`;
  expect(keysIn(source)).toEqual(['typo.save', 'ui.yes', 'ui.no']);
  expect(used.length).toBeGreaterThan(100);
});

it.each(['zh-cn', 'zh-tw', 'en', 'ja'])('has each of them in %s', async (language) => {
  const texts = await loadEngineLocale(language, []);
  expect(used.filter(({ key }) => !texts.has(key) && !texts.has(`${key}_other`))).toEqual([]);
});

// Loads a 50-row list and types into a 200-field form, in turns with react-admin, amis and RJSF.
// It needs Chromium.
// Usage: npm run bench:peers -- [--loads 3] [--typings 5]
import { parseArgs } from 'node:util';
import { launchBrowser } from '../tests/support/browser/launchBrowser.ts';
import { loadList } from './peers/loadList.ts';
import { openForm, type OpenForm } from './peers/openForm.ts';
import { serveSites } from './peers/serveSites.ts';
import { judge, median, printMachine } from './support/judge.ts';

const LISTS = {
  Rattan: 'rattan/#/products',
  'react-admin': 'reactAdminList/#/products',
  amis: 'amisList/',
};
const FORMS = {
  Rattan: { address: 'rattan/#/record', hides: true },
  RJSF: { address: 'rjsfForm/', hides: false },
  'react-admin': { address: 'reactAdminForm/#/records/create', hides: false },
  amis: { address: 'amisForm/', hides: true },
};

const { values } = parseArgs({
  options: { loads: { type: 'string', default: '3' }, typings: { type: 'string', default: '5' } },
});

/** Measures the contenders in turns after a round of warming up, and prints their medians. */
async function compare<Name extends string, Figure extends string>(
  contenders: Record<Name, unknown>,
  rounds: number,
  measure: (name: Name, isWarm: boolean) => Promise<Record<Figure, number>>,
): Promise<(name: Name, figure: Figure) => number> {
  const names = Object.keys(contenders) as Name[];
  const results: { name: Name; figures: Record<Figure, number> }[] = [];
  for (let round = 0; round <= rounds; round += 1) {
    for (const name of names) {
      const figures = await measure(name, round > 0);
      if (round > 0) results.push({ name, figures });
    }
  }
  const medianOf = (name: Name, figure: Figure): number =>
    median(results.filter((one) => one.name === name).map(({ figures }) => figures[figure]));
  const figures = Object.keys(results[0]?.figures ?? {}) as Figure[];
  const rowOf = (name: Name): object =>
    Object.fromEntries(figures.map((figure) => [figure, +medianOf(name, figure).toFixed(2)]));
  console.table(Object.fromEntries(names.map((name) => [name, rowOf(name)])));
  return medianOf;
}

async function compareLists(): Promise<void> {
  console.log('A cold load of the list on a phone’s CPU and network. Sizes in kB, gzipped:');
  const of = await compare(LISTS, +values.loads, (name, isWarm) =>
    loadList(browser, `${server.url}/${LISTS[name]}`, isWarm),
  );
  const script = of('Rattan', 'script') / of('react-admin', 'script');
  judge('Script, times react-admin', script, { most: 0.6 });
  const faster = Math.min(of('react-admin', 'milliseconds'), of('amis', 'milliseconds'));
  judge('Cold load, times the faster peer', of('Rattan', 'milliseconds') / faster, { most: 0.6 });
}

async function compareForms(): Promise<void> {
  console.log('Milliseconds of the main thread for a key in the form:');
  const open = new Map<string, OpenForm>();
  const of = await compare(FORMS, +values.typings, async (name) => {
    const { address, hides } = FORMS[name];
    const form = open.get(name) ?? (await openForm(browser, `${server.url}/${address}`, hides));
    open.set(name, form);
    return form.type();
  });
  for (const form of open.values()) await form.finish();
  for (const peer of ['RJSF', 'react-admin'] as const) {
    judge(`Keystroke, times ${peer}`, of('Rattan', 'all') / of(peer, 'all'), { most: 1 });
  }
}

printMachine();
const server = await serveSites();
const browser = await launchBrowser();
console.log(`Chromium ${browser.version()}`);
try {
  if (+values.loads > 0) await compareLists();
  if (+values.typings > 0) await compareForms();
} finally {
  await browser.close();
  server.stop();
}

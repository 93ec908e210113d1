import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { isList, isRecord, readPath, type Path } from '../../src/contract/json.ts';
import { compileShop, contract, PAGE, pageOf } from '../../tests/support/compile/shop.ts';
import { readContract } from '../contract/loadContract.ts';
import { platformContent } from '../../tests/support/server/platformContent.ts';
import type { Project } from '../project/Project.ts';
import { ProblemError } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { compilationOf, compileAlone } from './compileAlone.ts';
import { compileProject, recompileProject } from './compileProject.ts';

const RUNS = 200;
const seeded = (numRuns: number) => ({ seed: 20261225, numRuns });

const content = await platformContent();
const platform = content.project;
const sources = [...platform.pages.values()].filter((source) => source !== undefined);

function placesOf(value: unknown, path: Path = []): Path[] {
  const children = isRecord(value) || isList(value) ? Object.entries(value) : [];
  return children.flatMap(([key, child]) => [[...path, key], ...placesOf(child, [...path, key])]);
}

const NAMES = ['', '.', '__proto__', 'constructor', 'toString', 'length', '0', 'a.b', 'row', '(('];
const ODD = [null, true, 0, -1, 1.5, [], {}, [[]], [null], { a: null }, ...NAMES];

const change = fc.record({
  kind: fc.constantFrom('drop', 'rename', 'odd', 'word', 'graft', 'graft', 'swap', 'swap'),
  at: fc.noBias(fc.nat()),
  from: fc.noBias(fc.nat()),
});
const changes = fc.array(change, { minLength: 1, maxLength: 2 });

/** Damages a document. Most changes reuse what `donor` holds, so that many pass the first check. */
function mutator(donor: unknown) {
  const gifts = placesOf(donor).map((path) => ({
    key: path.at(-1)!,
    value: readPath(donor, path),
  }));
  const words = gifts.filter(({ value }) => typeof value === 'string');

  return (original: unknown, list: { kind: string; at: number; from: number }[]) => {
    const document: unknown = JSON.parse(JSON.stringify(original));
    for (const { kind, at, from } of list) {
      const places = placesOf(document);
      const path = places[at % places.length] ?? ['body'];
      const [holder, key] = [readPath(document, path.slice(0, -1)) as object, path.at(-1)!];
      const pick = <Item>(items: Item[]) => items[from % items.length];
      const set = (name: string | number, value: unknown) =>
        Object.defineProperty(holder, name, {
          ...{ enumerable: true, configurable: true, writable: true },
          value: structuredClone(value),
        });

      const old = readPath(document, path);
      if (kind === 'odd') set(key, pick(ODD));
      else if (kind === 'word') set(key, pick(words)?.value);
      else if (kind === 'swap')
        set(key, pick(gifts.filter((one) => one.key === key))?.value ?? old);
      else if (isList(holder)) holder.splice(Number(key), 1);
      else if (kind === 'graft') set(pick(gifts)!.key, pick(gifts)!.value);
      else if (Reflect.deleteProperty(holder, key) && kind === 'rename') set(pick(NAMES)!, old);
    }
    return stringify(document);
  };
}

/** Whether the page is served. Whatever it holds, each problem names a line that it has. */
function isServed(text: string): boolean {
  let source: SourceFile;
  try {
    source = new SourceFile('page.yaml', text);
  } catch (error) {
    expect(error).toBeInstanceOf(ProblemError);
    return false;
  }
  const pages = new Map([['page', source]]);
  const compilation = compilationOf(content, { ...platform, pages });
  const page = compileAlone(compilation, 'page');
  const own = compilation.problems.filter(({ file }) => file === 'page.yaml');
  for (const { line } of own) expect(text.split('\n')[line - 1]).toBeDefined();
  return page !== undefined && own.length === 0;
}

it('recompiles an edited project to what a whole compilation gives', () => {
  const edited = (id: string, change: (text: string) => string): Project => {
    const source = new SourceFile('page.yaml', change(platform.pages.get(id)!.text));
    return { ...platform, pages: new Map(platform.pages).set(id, source) };
  };
  const retitled = edited('home/notices', (text) => text.replace(/^title: .*/m, 'title: ui.close'));
  const again = recompileProject(content, retitled);
  expect(again.site).toEqual(compileProject(retitled).site);
  expect(again.site.pages).not.toEqual(content.site.pages);
  expect(again.pages.get('admin/log')).toBe(content.pages.get('admin/log'));

  // The pages that lead to it are unchanged, and now wrong.
  const renamed = edited('wallet/withdrawalDetail', (text) => text.replace('{ id:', '{ key:'));
  expect(recompileProject(content, renamed).pages.has('wallet/withdrawal')).toBe(false);
});

it('gives only problems for the platform’s pages with values dropped, moved or replaced', () => {
  const mutate = mutator(sources.map(({ value }) => value));
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(fc.noBias(fc.nat(sources.length - 1)), changes, (index, list) => {
      outcomes.add(isServed(mutate(sources[index]!.value, list)));
    }),
    seeded(RUNS),
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

it('gives only problems for those pages with slips of the keyboard', () => {
  const typed = fc.string({ unit: fc.constantFrom(...'\n\t :-#&*!|>{}[],\'"%@?a0'), maxLength: 3 });
  const at = fc.noBias(fc.nat());
  fc.assert(
    fc.property(at, at, fc.nat(8), typed, (index, offset, cut, put) => {
      const { text } = sources[index % sources.length]!;
      const start = offset % text.length;
      isServed(text.slice(0, start) + put + text.slice(start + cut));
    }),
    seeded(RUNS / 2),
  );
});

it('gives only problems for a damaged contract', async () => {
  const page = pageOf(
    '- form: { call: placeOrder }\n- form: { call: addGood }\n- list: { call: listGoods }',
  );
  const { project } = (await compileShop({ [PAGE]: page })).compiled;
  const original: unknown = parse(contract);
  const mutate = mutator(original);
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(changes, (list) => {
      const source = new SourceFile('openapi.yaml', mutate(original, list));
      const document = source.value as Record<string, unknown>;
      const read = readContract({ document, sources: [source], problems: [] }, {});
      outcomes.add(compileProject({ ...project, contract: read }).problems.length === 0);
    }),
    seeded(RUNS),
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

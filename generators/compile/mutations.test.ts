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
import { compileProject } from './compileProject.ts';

const RUNS = 200;
const seeded = (numRuns: number) => ({ seed: 20261225, numRuns });

const { project: platform } = await platformContent();
const sources = [...platform.pages.values()].filter((source) => source !== undefined);

/** The platform without what these tests leave alone, so that each run is quick. */
const lean: Project = {
  ...platform,
  texts: { en: platform.texts.en! },
  locales: {},
  reports: new Map(),
};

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
  const pages = new Map([...lean.pages.keys()].map((id) => [id, undefined]));
  const compiled = compileProject({ ...lean, pages: new Map([...pages, ['page', source]]) });
  const own = compiled.problems.filter(({ file }) => file === 'page.yaml');
  for (const { line } of own) expect(text.split('\n')[line - 1]).toBeDefined();
  if (own.length > 0) expect(compiled.pages.has('page')).toBe(false);
  return compiled.pages.has('page');
}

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

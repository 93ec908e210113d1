import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Document, parse, Scalar, stringify, visit, type Node } from 'yaml';
import { isList, isRecord, readPath, type Path } from '../../src/contract/json.ts';
import { compileShop, contract, PAGE, pageOf } from '../../tests/support/compile/shop.ts';
import { fuzzing } from '../../tests/support/fuzzing.ts';
import { readContract } from '../contract/loadContract.ts';
import { platformContent } from '../../tests/support/server/platformContent.ts';
import type { Project } from '../project/Project.ts';
import { ProblemError, type Problem } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';
import { compilationOf, compileAlone } from './compileAlone.ts';
import { compileProject, recompileProject } from './compileProject.ts';

const RUNS = 200;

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

function problemsOf(text: string): readonly Problem[] {
  let source: SourceFile;
  try {
    source = new SourceFile('page.yaml', text);
  } catch (error) {
    if (error instanceof ProblemError) return error.problems;
    throw error;
  }
  const pages = new Map([['page', source]]);
  const compilation = compilationOf(content, { ...platform, pages });
  const page = compileAlone(compilation, 'page');
  if (!page) expect(compilation.problems).not.toEqual([]);
  return compilation.problems;
}

const contractTexts = new Map(platform.contract.sources.map(({ file, text }) => [file, text]));
const SLIP = /\[object |Cannot read prop|is not a function|is not iterable|call stack/;

/** Whether the page is served. Whatever it holds, each problem has a file, its line and a cause. */
function isServed(text: string): boolean {
  const problems = problemsOf(text);
  for (const { file, line, message } of problems) {
    const lines = (file === 'page.yaml' ? text : contractTexts.get(file))?.split('\n');
    expect(lines?.[line - 1], `${file}:${line}`).toBeDefined();
    expect(message).toMatch(/\w+.* \w+/s);
    expect(message).not.toMatch(SLIP);
  }
  return problems.length === 0;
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
    fuzzing(RUNS),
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
    fuzzing(RUNS / 2),
  );
});

const deep = (levels: number) => '['.repeat(levels) + ']'.repeat(levels);
const ODD_YAML = [
  ...['*first', '*none', '&own [*own]', '{ <<: *first }', '{ <<: [*first, 1] }', '{ <<: 1 }'],
  ...['!!binary aGk=', '!!set { a }', '!!omap [a: 1]', '!!timestamp 2026-01-01', '!!int a', '!a b'],
  ...['.inf', '.nan', '1e999', '0o7', '~', '"\\0"', '"\\ud800"', '|+', '{ [a]: 1 }', '{ ~: 1 }'],
  ...['{ *first : 1 }', '{ __proto__: { a: 1 } }', '{ toString: 1 }', deep(150), deep(2000)],
];

it('gives only problems for those pages with aliases, tags and deep nesting', () => {
  const at = fc.noBias(fc.nat());
  const odd = fc.noBias(fc.constantFrom(...ODD_YAML));
  const head = fc.constantFrom('', '%YAML 1.1\n---\n');
  fc.assert(
    fc.property(at, at, at, odd, head, (index, anchorAt, oddAt, put, start) => {
      const document = new Document(sources[index % sources.length]!.value, {
        aliasDuplicateObjects: false,
      });
      const nodes: Node[] = [];
      visit(document, { Node: (key, node) => void (key === 'key' || nodes.push(node)) });
      const target = 1 + (oddAt % (nodes.length - 1));
      nodes[anchorAt % target]!.anchor = 'first';
      visit(document, {
        Node: (_, node) => (node === nodes[target] ? new Scalar('ODD') : undefined),
      });
      isServed(start + String(document).replace(/\bODD\b/, put));
    }),
    fuzzing(RUNS),
  );
});

it('tells of the first among thousands of faults, and refuses a page of yet more values', () => {
  const pageWith = (count: number) => `title: ui.view\nbody:\n${'  - 1\n'.repeat(count)}`;
  const problems = problemsOf(pageWith(3000));
  expect([problems.length, problems[0]!.line]).toEqual([1000, 3]);
  expect(problemsOf(JSON.stringify({ body: Array(40_000).fill(1) }))).toMatchObject([
    { line: 1, message: 'The page has more than 20000 values.' },
  ]);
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
    fuzzing(RUNS),
  );
  expect(outcomes).toEqual(new Set([true, false]));
});

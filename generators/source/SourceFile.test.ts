import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { bundleContract } from '../contract/bundleContract.ts';
import { MEGABYTE } from './limits.ts';
import { SourceFile } from './SourceFile.ts';

const dir = mkdtempSync(path.join(tmpdir(), 'rattan-source-'));
const file = path.join(dir, 'a.yaml');
afterAll(() => rmSync(dir, { recursive: true }));

function read(content: string | Buffer) {
  writeFileSync(file, content);
  return SourceFile.read(file);
}

const TEXT = 'title: 提现\nbody:\n  - text: |\n      one\n      two\n  - list: {}\n';
const MARK = '\uFEFF';

it.each([
  ['UTF-8', TEXT],
  ['UTF-8 with a mark', MARK + TEXT],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['CR', TEXT.replaceAll('\n', '\r')],
  ['UTF-16 LE', Buffer.from(MARK + TEXT, 'utf16le')],
  ['UTF-16 BE', Buffer.from(MARK + TEXT, 'utf16le').swap16()],
])('reads %s, with the same values on the same lines', async (_, content) => {
  const source = await read(content);
  expect(source.value).toEqual({ title: '提现', body: [{ text: 'one\ntwo\n' }, { list: {} }] });
  expect(source.lineOf(['body', 1, 'list'])).toBe(6);
});

const laughs = Array.from(
  { length: 12 },
  (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`,
);

it.each([
  ['a bad indent', 'a:\n  b: 1\n c: 2', '3: This is not valid YAML or JSON'],
  ['a tab as indent', 'a:\n\tb: 1', '2: This is not valid YAML or JSON: Tabs'],
  ['one key twice', 'a: 1\nb: 2\na: 3', '3: The key "a" stands twice.'],
  ['JSON without a comma', '{\n"a": 1\n"b": 2\n}', '2: This is not valid YAML or JSON'],
  ['two documents', 'a: 1\n---\nb: 2', '2: This is not valid YAML or JSON'],
  ['an alias with no anchor', 'a: 1\nb: *c', '2: The alias *c has no anchor'],
  [
    'aliases that multiply',
    ['a0: &a0 [x]', ...laughs].join('\n'),
    '12: With its aliases written out',
  ],
  ['aliases of nothing', ['a0: &a0 []', ...laughs].join('\n'), '12: With its aliases written out'],
  ['an alias of much', `- &a ${'x'.repeat(4e5)}\n- *a\n- *a`, '3: With its aliases written out'],
  ['endless aliases', `- &a x\n- [${'*a, '.repeat(10_000)}]`, '2: The file has more than 10000'],
  [
    'YAML too deep to parse',
    `a: 1\nb: ${'['.repeat(9000)}${']'.repeat(9000)}`,
    '2: The file nests more',
  ],
  [
    'a deep value',
    `a: 1\nb: ${'['.repeat(300)}${']'.repeat(300)}`,
    '2: The file nests more than 200',
  ],
  ['an anchor inside itself', 'a: &a\n  b:\n    - *a', '3: The alias *a stands inside its own'],
  ['a merge of itself', 'a: &a\n  <<: *a', '2: The alias *a stands inside its own'],
  ['an unquoted "not"', 'a: 1\nhide: !form.a && form.b', '2: YAML reads "!form.a" as a tag.'],
  ['an unquoted "not" and a space', 'hide: ! form.a', '1: YAML reads "!" as a tag.'],
  ['deep YAML', `${'['.repeat(300)}${']'.repeat(300)}`, '1: The file nests more than 200 levels'],
  ['deep JSON', `${'['.repeat(99_000)}${']'.repeat(99_000)}`, '1: The file nests more than 200'],
  [
    'GBK',
    Buffer.from([0x61, 0x3a, 0x20, 0xcc, 0xe1]),
    '1: The file is not text in UTF-8 or UTF-16.',
  ],
  [
    'a byte too many',
    `"${'a'.repeat(MEGABYTE - 1)}"`,
    '1: The file is larger than the limit of 1 MB.',
  ],
])('refuses %s', async (_, content, message) => {
  await expect(read(content)).rejects.toThrow(`a.yaml:${message}`);
});

it('reads a file that is exactly at the limit', async () => {
  expect((await read(`"${'a'.repeat(MEGABYTE - 2)}"`)).value).toHaveLength(MEGABYTE - 2);
});

it('gives a contract a limit of its own', async () => {
  const write = (size: number) =>
    writeFileSync(file, JSON.stringify({ openapi: '3.1.0', filler: 'a'.repeat(size) }));
  write(2 * MEGABYTE);
  await expect(bundleContract(file)).resolves.toMatchObject({ problems: [] });
  write(20 * MEGABYTE);
  await expect(bundleContract(file)).rejects.toThrow('larger than the limit of 20 MB');
});

it.each([
  [path.join(dir, 'missing.yaml'), 'The file does not exist.'],
  [dir, 'This is a folder, not a file.'],
])('says why it cannot open a path (%#)', async (given, message) => {
  await expect(SourceFile.read(given)).rejects.toThrow(message);
});

it.each([
  [['a', 'b', 1], 4],
  [['c', 'b', 0], 3],
  [['a', 'missing', 'deeper'], 1],
  [['d', 7], 7],
])('finds %j on line %i', (at, line) => {
  const text = 'a: &a\n  b:\n    - x\n    - y\nc: *a\nd:\n  7: seven';
  expect(new SourceFile('a.yaml', text).lineOf(at)).toBe(line);
});

it('finds lines in JSON that is large enough to skip the YAML parser', () => {
  const text = JSON.stringify({ filler: 'a'.repeat(MEGABYTE / 8), a: { b: 1 } }, null, 2);
  expect(new SourceFile('a.json', text).lineOf(['a', 'b'])).toBe(4);
});

import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { createValidator } from '../../../generators/validators/createValidator.ts';
import { checkInput } from '../rules/checkInput.ts';
import { evaluate } from './evaluate.ts';
import { functions } from './functions.ts';

const manual = readFileSync(new URL('../../../docs/expressions.md', import.meta.url), 'utf8');
const listing = (language: string) =>
  parse(manual.split(`\`\`\`${language}\n`)[1]!.split('```')[0]!);

/** The body rows of every table whose last heading is `heading`. */
function rowsUnder(heading: string): string[][] {
  const cellsOf = (line: string) =>
    line
      .split(/(?<!\\)\|/)
      .slice(1, -1)
      .map((cell) => cell.trim().replaceAll('`', ''));
  return manual
    .split('\n\n')
    .map((paragraph) => paragraph.split('\n').map(cellsOf))
    .filter(([headings]) => headings?.at(-1) === heading)
    .flatMap((rows) => rows.slice(2));
}

it.each(rowsUnder('Result').map((row) => row.slice(-2)))(
  'the manual is right that %s is %s',
  (example, result) => {
    expect(evaluate(example, { form: listing('json') })).toEqual(JSON.parse(result));
  },
);

it('the manual explains every function, and no other', () => {
  const explained = rowsUnder('Result').flatMap(([name = '']) => /^\w+(?=\()/.exec(name) ?? []);
  expect(explained).toEqual([...functions.keys()]);
});

it.each(rowsUnder('Verdict'))('the manual is right that %s gets "%s"', (input, verdict) => {
  const schema = listing('yaml');
  const subject = { schema, scope: { terms: { stock: 50 } } };
  const { issues } = checkInput(subject, createValidator(schema, 'input'), JSON.parse(input));
  const said = issues.map(({ path, message }) => `${path.join('.')}: ${message}`);
  expect(said.join() || 'accepted').toBe(verdict);
});

import { expect } from 'vitest';
import type { Contract } from '../../../generators/contract/Contract.ts';
import { createValidator } from '../../../generators/validators/createValidator.ts';
import type { Validator } from '../../../src/contract/rules/checkInput.ts';
import { mapChildren, type Schema } from '../../../src/contract/schema.ts';

const validators = new WeakMap<Schema, Validator>();

/** Fails the test unless an answer is what the contract says, with no field that it leaves out. */
export async function checkAnswer(
  contract: Contract,
  asked: { method: string; path: string },
  status: number,
  readBody: () => Promise<string> | string,
) {
  const [pathname] = asked.path.split('?');
  const operation = [...contract.operations.values()].find(
    ({ method, path }) => method === asked.method && path === pathname,
  );
  if (!operation || (operation.answer === 'file' && status < 300)) return;
  const schema = (operation.answers[status] ?? operation.answers.default)!.schema!;
  const validate = validators.get(schema) ?? createValidator(closed(schema), 'answer');
  validators.set(schema, validate);

  const body = await readBody();
  if (validate(JSON.parse(body))) return;
  expect(validate.errors, `${operation.id} answered ${body}`).toEqual([]);
}

function closed(schema: Schema): Schema {
  const copy = mapChildren(schema, closed);
  return copy.properties ? { additionalProperties: false, ...copy } : copy;
}

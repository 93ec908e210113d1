import { compilationOf } from '../../../../generators/compile/compileAlone.ts';
import type { CompiledProject } from '../../../../generators/compile/compileProject.ts';
import { Cursor } from '../../../../generators/compile/Cursor.ts';
import { carry } from '../../../../generators/compile/operations.ts';
import { mapChildren, type Schema } from '../../../contract/schema.ts';
import type { Model } from '../../operations/Handler.ts';

type Freedom = Model<'DictionaryEntry'>['freedom'];

const known = new WeakMap<CompiledProject, Map<string | undefined, Freedom>>();

/**
 * How far a dictionary may be changed. One whose values the contract lists can only be relabelled,
 * and one that is shown before points move not even that.
 */
export function freedomOf(files: CompiledProject, name: string): Freedom {
  const limits = known.get(files) ?? findLimits(files);
  known.set(files, limits);
  return limits.get(name) ?? 'open';
}

function findLimits(files: CompiledProject): Map<string | undefined, Freedom> {
  const { contract, sources } = files.project;
  const operations = [...contract.operations.values()];
  const limits = new Map<string | undefined, Freedom>();

  const schemas = new Set<Schema>(
    operations.flatMap(({ input, answers, successStatus }) => [
      input,
      answers[successStatus]?.schema ?? {},
    ]),
  );
  for (const schema of schemas) {
    if (schema.enum ?? schema.items?.enum) limits.set(schema['x-dictionary'], 'labels');
    mapChildren(schema, (child) => {
      schemas.add(child);
      return child;
    });
  }

  const cursor = Cursor.open(compilationOf(files), sources.settings);
  for (const line of operations.flatMap((operation) => carry(cursor, operation).review ?? [])) {
    limits.set(line.dictionary, 'fixed');
  }
  return limits;
}

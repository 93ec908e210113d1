import { pathsOf } from '../../../contract/expression/pathsOf.ts';
import type { Expression } from '../../../contract/page/basics.ts';
import { CONTAINERS, WIDGETS, type Field } from '../../../contract/page/field.ts';

const BUILT_IN = new Set<string>([...WIDGETS, ...CONTAINERS]);
const CHANGING = new Set(['form', 'parent', 'value']);
const known = new WeakMap<Field, string[][]>();

/** The parts of the form that a field reads while it is drawn. Only they make it draw again. */
export function followedPaths(field: Field): string[][] {
  let paths = known.get(field);
  if (!paths) {
    // There is no telling what a project's own widget reads.
    paths = BUILT_IN.has(field.widget)
      ? expressionsOf(field)
          .flatMap(pathsOf)
          .filter(([name = '']) => CHANGING.has(name))
      : [['form']];
    known.set(field, paths);
  }
  return paths;
}

function expressionsOf({ help, call, check, options }: Field): Expression[] {
  const bindings = [help?.values, call?.with, check?.call.with];
  bindings.push(check?.message?.values, check?.note?.values, check?.fill);
  const single = [check?.valid];
  if (options?.from === 'expression') single.push(options.items);
  if (options?.from === 'call') {
    single.push(options.current);
    bindings.push(options.call.with);
  }
  if (options && 'label' in options) single.push(options.value, options.label, options.children);
  return [...single, ...bindings.flatMap((one) => Object.values(one ?? {}))].filter(
    (expression) => expression !== undefined,
  );
}

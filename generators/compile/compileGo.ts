import type { Step } from '../../src/contract/page/action.ts';
import type { StepSource } from '../language/action.ts';
import { unknownName } from '../source/suggest.ts';
import type { Cursor } from './Cursor.ts';
import { compileBindings } from './expression/compileExpression.ts';

/** The `:parameters` of a route. */
export function parametersOf(route: string): string[] {
  return [...route.matchAll(/:(\w+)/g)].map(([, name = '']) => name);
}

export function compileGo(cursor: Cursor, source: NonNullable<StepSource['go']>): Step {
  const { to, with: given } = typeof source === 'string' ? { to: source, with: undefined } : source;
  const { routes } = cursor.compilation;
  const names = Object.keys(given ?? {});

  if (to !== '/' && !routes.has(to)) {
    cursor.at('to').report(unknownName('menu target', to, routes.keys()));
  }
  const page = routes.get(to);
  const declared = Object.keys(page?.params ?? {});
  for (const name of names.filter((one) => page && !declared.includes(one))) {
    cursor.at('with', name).report(unknownName('parameter', name, declared, `of ${to}`));
  }
  for (const name of parametersOf(to).filter((one) => !names.includes(one))) {
    cursor.report(`${to} needs the parameter "${name}". Give it under "with".`);
  }
  return { do: 'go', path: to, with: compileBindings(cursor.at('with'), given) };
}

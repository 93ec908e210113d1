import { evaluateAll, type Scope } from '../../contract/expression/evaluate.ts';
import type { Bindings } from '../../contract/page/basics.ts';

/** Where a `go` step leads: its values fill the path's `:parameters`, and the rest its query. */
export function routeOf(step: { path: string; with?: Bindings }, scope: Scope): string {
  const values = new Map(Object.entries(evaluateAll(step.with, scope, step.path)));
  const query = new URLSearchParams();
  const inPath = new Set<string>();

  const path = step.path.replace(/:(\w+)/g, (_match, name: string) => {
    inPath.add(name);
    return encodeURIComponent(String(values.get(name)));
  });
  for (const [name, value] of values) {
    const text = String(value);
    if (value !== null && !inPath.has(name)) query.set(name, text);
  }
  return query.size > 0 ? `${path}?${query.toString()}` : path;
}

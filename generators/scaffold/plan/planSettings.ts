import { isDeepStrictEqual } from 'node:util';
import type { ListStyle } from '../../../src/contract/wire/profile.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { OperationSource, ProjectSource } from '../../language/project.ts';
import type { Endpoint } from '../infer/classify.ts';

type Settings = Pick<ProjectSource, 'operations'> & { list?: Partial<ListStyle> };

const NO_STYLE: ListStyle = { paging: { by: 'none' }, rows: '' };

function commonestStyle(endpoints: readonly Endpoint[]): ListStyle | undefined {
  const styles = endpoints.flatMap(({ list }) => (list ? [JSON.stringify(list.style)] : []));
  const counts = new Map<string, number>();
  for (const style of styles) counts.set(style, (counts.get(style) ?? 0) + 1);
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return commonest === undefined ? undefined : (JSON.parse(commonest) as ListStyle);
}

/**
 * The commonest list style goes into the profile, and each exception under its operation. A
 * project that exists keeps the style that it has, on which its edited pages rely.
 */
export function planSettings(endpoints: readonly Endpoint[], existing?: ProjectSource): Settings {
  const usual = existing ? existing.profile?.list : commonestStyle(endpoints);

  const entries = endpoints.flatMap((endpoint) => {
    const effect = endpoint.kind === 'write' ? 'write' : 'read';
    const list =
      endpoint.list && differences(endpoint, endpoint.list.style, { ...NO_STYLE, ...usual });
    const own: OperationSource = {
      ...(effect !== endpoint.operation.effect && { effect }),
      ...(list && { list }),
    };
    return Object.keys(own).length > 0 ? [[endpoint.operation.id, own] as const] : [];
  });
  return { list: usual, operations: entries.length > 0 ? Object.fromEntries(entries) : undefined };
}

function differences(
  { operation }: Endpoint,
  style: ListStyle,
  usual: ListStyle,
): Partial<ListStyle> | undefined {
  // An operation that lacks the profile's paging inputs is taken not to page, with nothing said.
  const { by, ...names } = usual.paging;
  const position = String(Object.entries(names).find(([key]) => key === by)?.[1]);
  const isImplied =
    style.paging.by === 'none' && by !== 'link' && !propertiesOf(operation.input).has(position);

  const entries = Object.entries(style).filter(
    ([key, value]) =>
      value !== undefined &&
      !(key === 'paging' && isImplied) &&
      !isDeepStrictEqual(JSON.parse(JSON.stringify(value)), usual[key as keyof ListStyle]),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

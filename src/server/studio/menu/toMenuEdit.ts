import { isDeepStrictEqual } from 'node:util';
import { readOwn } from '../../../contract/json.ts';
import { flattenMenu } from '../../../contract/page/menu.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import type { Model } from '../../operations/Handler.ts';
import type { MenuEdit, MenuFields } from '../Edit.ts';
import { isInside, TOP, type MenuNode } from './arrangeMenu.ts';
import { kindOf } from './menuRows.ts';

/** The first steps of the addresses that the server answers itself, besides its calls. */
const SERVED = ['/ui', '/assets', '/healthz'];
const DEEPEST = 5;

type Form = Model<'MenuItemForm'>;

/** What a form changes about an item, or about nothing if the item is new. */
export function toMenuEdit(call: Call, menu: MenuNode[], form: Form, node?: MenuNode): MenuEdit {
  const { kind, parent = TOP, titles, path, page, address, icon, permissions = [] } = form;
  const original = node?.original;
  if (original && (kind !== kindOf(original.item) || path !== original.item.path)) {
    throw Refusal.of('errors.originalData');
  }
  if (node && node.children.length > 0 && kind !== kindOf(node.item)) {
    throw Refusal.of('errors.notEmpty', {}, 'kind');
  }
  if (!original && kind !== 'page' && !titles)
    throw Refusal.of('errors.titlesNeeded', {}, 'titles');
  if (!original && path !== undefined) checkRoute(call, menu, path, node);
  checkParent(menu, parent, node);

  const fields: MenuFields = {
    ...{ path, page, icon },
    link: kind === 'link' ? address : undefined,
    iframe: kind === 'iframe' ? address : undefined,
    permission: permissions.length > 1 ? permissions : permissions[0],
    hidden: form.hidden || undefined,
    affix: form.affix || undefined,
    bar: form.bar || undefined,
  };
  const changed = Object.entries(fields).filter(
    ([name, value]) => !isDeepStrictEqual(value, readOwn(original?.item, name)),
  );
  return {
    isAdded: !original,
    parent: parent === original?.parent ? undefined : parent,
    titles,
    set: Object.fromEntries(changed.filter(([, value]) => value !== undefined)),
    unset: changed.filter(([, value]) => value === undefined).map(([name]) => name),
  };
}

/** The router tells routes apart neither by their case nor by the names of their parameters. */
const shapeOf = (route: string): string => route.toLowerCase().replace(/:[^/]+|\{[^/]+/g, ':');

function checkRoute({ project }: Call, menu: MenuNode[], path: string, node?: MenuNode): void {
  const taken = [
    ...flattenMenu(menu).map(({ id, item }) => (id === node?.id ? undefined : item.path)),
    ...flattenMenu(project.menu.public ?? []).map((item) => item.path),
    ...[...project.contract.operations.values()].map((operation) => operation.path),
  ];
  const isTaken =
    taken.some((other) => other !== undefined && shapeOf(other) === shapeOf(path)) ||
    SERVED.some((start) => `${path}/`.startsWith(`${start}/`));
  if (isTaken) throw Refusal.of('errors.nameTaken', {}, 'path');
}

function checkParent(menu: MenuNode[], parent: string, node?: MenuNode): void {
  if (parent === TOP) return;
  const nodes = new Map(flattenMenu(menu).map((one) => [one.id, one]));
  const heightOf = (one?: MenuNode): number =>
    1 + Math.max(0, ...(one?.children.map(heightOf) ?? []));
  const depth = [...nodes.keys()].filter((outer) => isInside(nodes, parent, outer)).length;
  const fits = nodes.get(parent)?.isGroup && depth + heightOf(node) <= DEEPEST;
  if (!fits || (node && isInside(nodes, parent, node.id))) {
    throw Refusal.of('errors.wrongGroup', { limit: DEEPEST }, 'parent');
  }
}

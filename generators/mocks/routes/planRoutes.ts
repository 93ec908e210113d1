import { splitPath } from '../../../src/contract/json.ts';
import type { Schema } from '../../../src/contract/schema.ts';
import { ANYWHERE, type ListStyle } from '../../../src/contract/wire/profile.ts';
import type { CompiledProject } from '../../compile/compileProject.ts';
import { itemOf, propertiesOf, shapeAt } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import { completeResource } from './completeResource.ts';
import { plainStyle, stylesInUse } from './findLists.ts';
import { readAddress, type Address } from './readAddress.ts';
import type { Resource, Route } from './Route.ts';
import { unwrap } from './unwrap.ts';

export interface Plan {
  /** By operation ID. */
  routes: ReadonlyMap<string, Route>;
  resources: ReadonlyMap<string, Resource>;
}

interface Draft {
  operation: ContractOperation;
  data: Schema;
  style: ListStyle | undefined;
  address: Address;
}

const namesOf = (schema: Schema): string => [...propertiesOf(schema).keys()].join();
const oneOfMany = (schema: Schema): Schema => (schema.type === 'array' ? itemOf(schema) : schema);

/** Works out from the paths and shapes of a contract which operations share their records. */
export function planRoutes(compiled: CompiledProject): Plan {
  const styles = stylesInUse(compiled);
  const drafts = [...compiled.project.contract.operations.values()].map((operation): Draft => {
    const body = operation.answers[operation.successStatus]?.schema ?? {};
    const data = shapeAt(body, compiled.site.profile.envelope?.data ?? '') ?? {};
    const style = styles.get(operation.id) ?? plainStyle(operation, data);
    return { operation, data, style, address: readAddress(operation, style !== undefined) };
  });

  const resources = new Map<string, Resource>();
  const routes = new Map<string, Route>();
  const members = new Map<Resource, Route[]>();
  // Lists come first, as their rows say best what a record is, and parents before their children.
  const rank = ({ style, operation, address }: Draft): number =>
    (style ? 0 : operation.effect === 'read' ? 1000 : 2000) + address.resource.split('/').length;
  for (const draft of drafts.toSorted((a, b) => rank(a) - rank(b))) {
    const route = routeOf(draft, resources, members);
    routes.set(draft.operation.id, route);
    members.set(route.resource, [...(members.get(route.resource) ?? []), route]);
  }
  for (const [resource, own] of members) completeResource(resource, own);
  return { routes, resources };
}

function routeOf(
  draft: Draft,
  resources: Map<string, Resource>,
  members: Map<Resource, Route[]>,
): Route {
  const { operation, data, style } = draft;
  const rowsPath = style?.rows === ANYWHERE ? unstatedRows(data) : splitPath(style?.rows ?? '');
  const row = style && itemOf(shapeAt(data, rowsPath.join('.')) ?? {});
  const address = adopt(draft, row, resources);
  const resource = resources.get(address.resource) ?? createResource(address.resource);
  resources.set(resource.id, resource);
  resource.isListed ||= style !== undefined;

  const listed = resource.isListed ? resource.shown[0] : undefined;
  const { path, record } = row
    ? { path: rowsPath, record: row }
    : unwrap(oneOfMany(data), resource, listed);
  const action = actionOf(draft, address, members.get(resource) ?? []);
  const { bodyInput, input } = operation;
  const parameters = operation.parameters.map((one) => one.input ?? one.name);
  const body = bodyInput === undefined ? input : oneOfMany(shapeAt(input, bodyInput) ?? {});
  const taken = unwrap(body, resource, listed, parameters);

  // The answer to a write is often no record, but a mere word that it was done.
  const isShown = operation.answer === 'json' && (operation.effect === 'read' || action === 'list');
  const isFirst = action === 'create' && resource.shown.length === 0;
  if ((isShown || isFirst) && !resource.shown.includes(record)) resource.shown.push(record);
  if (action === 'create' || action === 'update') resource.taken.push(taken.record);
  const { parents, key } = address;
  if (key !== undefined) {
    const name = operation.parameters.find((one) => one.input === key)?.name ?? key;
    resource.parameters.set(name, propertiesOf(input).get(key) ?? {});
  }
  return {
    operation,
    action,
    resource,
    parents,
    key,
    style,
    data,
    path,
    record,
    bodyPath: taken.path,
  };
}

/** Where the contract does not say, rows go where the answer has room for them. */
function unstatedRows(data: Schema): string[] {
  if (data.type !== 'object') return [];
  const open = [...propertiesOf(data)].find(
    ([, { type, properties }]) => type === undefined || (type === 'object' && !properties),
  );
  return open ? [open[0], ...unstatedRows(open[1])] : ['items'];
}

/**
 * An operation just below a resource belongs to it if it answers with the same records:
 * `/articles/feed` lists articles, and `/articles/{slug}/favorite` acts on one.
 */
function adopt(
  { address, operation, data }: Draft,
  row: Schema | undefined,
  resources: Map<string, Resource>,
): Address {
  if (resources.has(address.resource) || address.key !== undefined) return address;
  const above = address.resource.replace(/\/[^/]*$/, '');
  const parent = address.parents.at(-1);
  const isOnRecord = parent !== undefined && above === `${parent.resource}/{}`;
  const owner = resources.get(isOnRecord ? parent.resource : above);
  if (!owner || isOnRecord === (row !== undefined) || (!row && operation.effect === 'read'))
    return address;

  const names = namesOf(row ?? unwrap(data, owner, undefined).record);
  if (names === '' || !owner.shown.some((shown) => namesOf(shown) === names)) return address;
  if (!isOnRecord) return { ...address, resource: owner.id };
  return {
    resource: owner.id,
    parents: address.parents.slice(0, -1),
    key: parent.input,
    verb: 'update',
  };
}

function actionOf(
  { operation, style }: Draft,
  { verb, key }: Address,
  earlier: Route[],
): Route['action'] {
  if (style) return 'list';
  if (operation.effect === 'read') return 'read';
  if (verb !== undefined) return verb;
  if (operation.method === 'DELETE') return 'delete';
  if (operation.method !== 'POST' || key !== undefined) return 'update';
  // A POST to where there is only ever one record, such as `/settings`, changes that record.
  const isSingle = earlier.length > 0 && earlier.every((one) => one.action === 'read' && !one.key);
  return isSingle ? 'update' : 'create';
}

function createResource(id: string): Resource {
  const noun = id.split('/').findLast((segment) => segment !== '{}') ?? '';
  return {
    id,
    noun,
    shown: [],
    taken: [],
    parameters: new Map(),
    keys: new Map(),
    isListed: false,
  };
}

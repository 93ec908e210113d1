import type { Schema } from '../../../src/contract/schema.ts';
import { pathExpression } from '../../compile/expression/compileExpression.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { ActionSource, StepSource } from '../../language/action.ts';
import type { BlockSource } from '../../language/block.ts';
import type { FieldSource } from '../../language/field.ts';
import type { Endpoint } from '../infer/classify.ts';
import { findKey } from '../infer/findKey.ts';
import { parametersIn } from '../infer/segments.ts';
import { camelCase, humanise, plural, singular, slug } from '../words.ts';
import { missingInputs } from './inputs.ts';
import { isEdit, planAction, planDelete, planEdit, planLoadedEdit } from './planAction.ts';
import type { Use } from './planForm.ts';
import type { PlannedPage, Planner } from './Planner.ts';
import { planSection, planTabs } from './planSection.ts';
import type { Item, Section } from './Section.ts';

/** Where a section stands among the pages. */
export interface Place {
  /** The pages of its screen so far. */
  pages: PlannedPage[];
  /** What the routes and IDs of the pages below it start with. */
  route: string;
  id: string;
  title: string;
  /** The route's parameters, and the expression for each. */
  params: string[];
  known: string[];
}

const MOST_TABS = 6;
const MOST_IN_TABS = 12;
const MOST_ROW_ACTIONS = 3;

export function titleOf({ steps, list }: Section, fallback: string): string {
  const name = steps.at(-1) ?? fallback;
  return humanise(
    list && !list.lastWords.join().startsWith(name) && steps.length > 0 ? plural(name) : name,
  );
}

/** How the rows of a list lead to their records. Undefined if a row does not say which it is. */
export function planItemLinks(
  planner: Planner,
  item: Item,
  row: Schema,
  place: Place,
): { open?: StepSource; rowActions: ActionSource[] } | undefined {
  const values = item.parameters.map((name) => findKey(row, name, place.title));
  const isDistinct = new Set(values).size === values.length;
  if (!isDistinct || !values.every((value) => value !== undefined)) return undefined;
  // One step of a path may be `{id}` to one operation and `{alias}` to another.
  const useOf = ({ segments }: Endpoint): Use => {
    const names = parametersIn(segments).slice(place.known.length);
    const own = values.map(
      (value, at) => findKey(row, names[at] ?? item.parameters[at] ?? '', place.title) ?? value,
    );
    return { known: [...place.known, ...own] };
  };

  const { own, endpoints } = item.self;
  const read = own.find((one) => one.kind === 'read' && missingInputs(one).length === 0);
  const edit = own.find((one) => isEdit(one) && one.operation.method === 'PUT') ?? own.find(isEdit);
  const removal = own.find(({ operation }) => operation.method === 'DELETE');
  const others = endpoints.filter((one) => one !== edit && one !== removal);
  const isButton = ({ kind }: Endpoint): boolean => kind === 'write' || kind === 'download';
  const needsPage =
    item.sections.length > 0 ||
    item.self.item !== undefined ||
    !others.every(isButton) ||
    endpoints.length > MOST_ROW_ACTIONS;

  const rowActions = needsPage ? [] : others.map((one) => planAction(planner, one, useOf(one)));
  if (edit)
    rowActions.unshift(
      read
        ? planLoadedEdit(planner, edit, useOf(edit), read, useOf(read))
        : planEdit(planner, edit, useOf(edit), 'row', row),
    );
  if (removal) rowActions.push(planDelete(planner, removal, useOf(removal)));
  if (!needsPage) return { rowActions };

  // A record is deleted from its list, as its own page would be left showing nothing.
  const onPage = endpoints.filter((one) => one !== removal && (one !== edit || read));
  return {
    rowActions,
    open: planItemPage(
      planner,
      { ...item, self: { ...item.self, endpoints: onPage } },
      place,
      values,
    ),
  };
}

/** A form that opens a record by its key, where no list leads to it. */
export function planItemSearch(planner: Planner, item: Item, place: Place): BlockSource {
  const names = item.parameters.map(camelCase);
  const fields = item.parameters.map(
    (name) => [camelCase(name), { local: typeOfKey(item, name), required: true }] as const,
  );
  const then = planItemPage(
    planner,
    item,
    place,
    names.map((name) => pathExpression('form', [name])),
  );
  const title = planner.text('titles', `Open ${singular(place.title)}`);
  return {
    form: { title, fields: Object.fromEntries(fields), submit: 'ui.view', guard: false, then },
  };
}

/** What a path parameter must be, so that a key of the wrong kind is refused before it is sent. */
function typeOfKey({ self, sections }: Item, name: string): FieldSource['local'] {
  const { type, format } =
    [self, ...sections]
      .flatMap(({ endpoints }) => endpoints)
      .flatMap(({ operation: { input, parameters } }) => {
        const parameter = parameters.find((one) => one.in === 'path' && one.name === name);
        return (parameter && propertiesOf(input).get(parameter.input ?? name)) ?? [];
      })[0] ?? {};
  if (type === 'integer' || type === 'number') return type;
  return format === 'uuid' ? format : 'string';
}

/** Adds a record's own page, and gives the step that opens it for the given key. */
function planItemPage(planner: Planner, item: Item, outer: Place, values: string[]): StepSource {
  const params = [...outer.params];
  for (const parameter of item.parameters) {
    const name = camelCase(parameter).replace(/\W/g, '') || 'id';
    params.push(params.includes(name) ? `${name}${params.length + 1}` : name);
  }
  const route = [outer.route, ...params.slice(outer.params.length).map((name) => `:${name}`)].join(
    '/',
  );
  const place = {
    ...outer,
    route,
    params,
    known: params.map((name) => pathExpression('params', [name])),
    title: humanise(singular(outer.title)),
  };

  addPage(planner, place, `${outer.id}/item`, () => [
    ...planSection(planner, item.self, place),
    ...planChildren(planner, item.sections, place),
  ]);
  return goTo(place, [...outer.known, ...values]);
}

/** A few sections are tabs. Many would not fit, so each is a page, behind a button. */
function planChildren(planner: Planner, sections: Section[], outer: Place): BlockSource[] {
  const placed = sections.map((section) => {
    const path = section.steps.map(slug).join('/') || 'more';
    const title = humanise(
      [...section.steps.slice(0, -1), titleOf(section, outer.title)].join(' '),
    );
    return {
      section,
      place: { ...outer, title, route: `${outer.route}/${path}`, id: `${outer.id}/${path}` },
    };
  });
  if (placed.length === 0) return [];
  const size = sections.flatMap(({ endpoints }) => endpoints).length;
  if (placed.length === 1 || (placed.length <= MOST_TABS && size <= MOST_IN_TABS)) {
    return [
      planTabs(
        planner,
        placed.map(({ section, place }) => [place.title, planSection(planner, section, place)]),
      ),
    ];
  }

  const actions = placed.map(({ section, place: wanted }) => {
    const place = { ...wanted, route: planner.takeRoute(wanted.route) };
    addPage(planner, place, place.id, () => planSection(planner, section, place));
    return { label: planner.text('titles', place.title), ...goTo(place, place.known) };
  });
  return [{ actions: { title: planner.text('titles', 'Related'), actions } }];
}

/** The page takes its turn before its body is planned, so that it comes before those that it opens. */
export function addPage(
  planner: Planner,
  place: Place,
  id: string,
  planBody: () => BlockSource[],
): void {
  const params =
    place.params.length > 0
      ? Object.fromEntries(place.params.map((name) => [name, 'string' as const]))
      : undefined;
  const page: PlannedPage = {
    id: planner.takeId(id),
    route: place.route,
    source: { title: planner.text('titles', place.title), params, body: [] },
  };
  place.pages.push(page);
  page.source.body = planBody();
}

function goTo({ route, params }: Place, values: string[]): StepSource {
  return {
    go: {
      to: route,
      with: Object.fromEntries(params.map((name, index) => [name, values[index] ?? 'null'])),
    },
  };
}

import type { ActionSource } from '../../language/action.ts';
import type { BlockSource, PaneSource } from '../../language/block.ts';
import type { Endpoint } from '../infer/classify.ts';
import type { InferredList } from '../infer/inferList.ts';
import { camelCase, humanise } from '../words.ts';
import { askedInputs, calling, missingInputs } from './inputs.ts';
import { labelOf } from './labels.ts';
import { isEdit, planAction, planCreate, planDelete, planEdit } from './planAction.ts';
import { planDetail, unwrap } from './planDisplays.ts';
import { planForm, planQuestion, planResult } from './planForm.ts';
import { planItemLinks, planItemSearch, type Place } from './planItem.ts';
import { nounOf } from './planLookup.ts';
import type { Planner } from './Planner.ts';
import { isCreate, planRowVerbs } from './planRowVerbs.ts';
import { fitsFilter, planTable } from './planTable.ts';
import type { Section } from './Section.ts';

const isButton = ({ kind }: Endpoint): boolean => kind === 'write' || kind === 'download';

/** The list that an endpoint is, unless it needs an input that no filter can ask for. */
function asTable(endpoint: Endpoint | undefined): InferredList | undefined {
  if (!endpoint || endpoint.operation.input.oneOf) return undefined;
  const inputs = askedInputs(endpoint);
  return missingInputs(endpoint).every((name) => fitsFilter(inputs.get(name) ?? {}))
    ? endpoint.list
    : undefined;
}

/** The blocks of one section. The pages of its items are added to the place's screen. */
export function planSection(planner: Planner, section: Section, place: Place): BlockSource[] {
  const table = asTable(section.list);
  if (section.list && table) return planCollection(planner, section, section.list, table, place);

  const [main, ...others] = section.endpoints.filter((endpoint) => !isButton(endpoint));
  const buttons = section.endpoints.filter(isButton);
  const search = section.item ? [planItemSearch(planner, section.item, place)] : [];
  const blocks = main
    ? planReading(planner, main, buttons, place)
    : planWriting(planner, buttons, place, search.length > 0);
  return withTabs(planner, [...blocks, ...search], others, place);
}

function planCollection(
  planner: Planner,
  section: Section,
  endpoint: Endpoint,
  list: InferredList,
  place: Place,
): BlockSource[] {
  const { known } = place;
  const others = section.endpoints.filter((one) => one !== endpoint);
  const create = others.find((one) => isCreate(one, section.own.includes(one)));
  const rest = others.filter((one) => one !== create);

  const rowVerbs = planRowVerbs(planner, rest, { row: list.row, noun: nounOf(endpoint), known });
  const left = rest.filter((one) => !rowVerbs.has(one));
  const links = section.item && planItemLinks(planner, section.item, list.row, place);
  const actions = [
    ...(create ? [planCreate(planner, create, { known })] : []),
    ...left.filter(isButton).map((one) => planAction(planner, one, { known })),
  ];
  const rowActions = [...(links?.rowActions ?? []), ...rowVerbs.values()].sort(
    (a, b) => Number(a.look === 'danger') - Number(b.look === 'danger'),
  );

  const blocks: BlockSource[] = [
    {
      list: {
        ...planTable(planner, endpoint, list, known),
        open: links?.open,
        ...listed({ actions, rowActions }),
      },
    },
  ];
  // Rows that do not say which record they are cannot lead to it, so a person has to.
  if (section.item && !links) blocks.push(planItemSearch(planner, section.item, place));
  return withTabs(
    planner,
    blocks,
    left.filter((one) => !isButton(one)),
    place,
  );
}

/** Leaves out the lists of buttons that are empty. */
function listed(lists: Record<string, ActionSource[]>): Record<string, ActionSource[]> {
  return Object.fromEntries(Object.entries(lists).filter(([, actions]) => actions.length > 0));
}

/** A read with the buttons that go with it. The first that replaces its record edits it. */
function planReading(
  planner: Planner,
  read: Endpoint,
  buttons: Endpoint[],
  { known }: Place,
): BlockSource[] {
  const asButtons = (): ActionSource[] => buttons.map((one) => planAction(planner, one, { known }));
  const table = asTable(read);
  if (table)
    return [
      { list: { ...planTable(planner, read, table, known), ...listed({ actions: asButtons() }) } },
    ];
  if (missingInputs(read).length > 0 || read.operation.input.oneOf) {
    const form = { form: planQuestion(planner, read, { known }) };
    return buttons.length > 0 ? [{ actions: asButtons() }, form] : [form];
  }

  const edits = buttons.filter(
    (one) => isEdit(one) && one.segments.length === read.segments.length,
  );
  const { record } = unwrap(read.answer);
  const actions = buttons.map((one) => {
    const isRemoval =
      one.operation.method === 'DELETE' && one.segments.length === read.segments.length;
    // Once a record is gone, its page has nothing left to show.
    if (isRemoval && read.lastWords.length === 0)
      return { ...planDelete(planner, one, { known }), back: true as const };
    if (!edits.includes(one)) return planAction(planner, one, { known });
    const edit = planEdit(planner, one, { known }, 'data', record);
    return one === edits[0] ? edit : { ...edit, label: planner.text('actions', labelOf(one)) };
  });
  return [
    {
      detail: {
        ...calling(read, known),
        ...planDetail(planner, read.answer, 'data'),
        ...listed({ actions }),
      },
    },
  ];
}

/** A lone write that asks for something is a form of its own. Any others are buttons. */
function planWriting(
  planner: Planner,
  writes: Endpoint[],
  { known }: Place,
  hasMore: boolean,
): BlockSource[] {
  const [only, ...others] = writes;
  if (!only) return [];
  if (others.length > 0 || askedInputs(only).size === 0) {
    return [{ actions: writes.map((one) => planAction(planner, one, { known })) }];
  }
  if (only.kind === 'download') return [{ form: planQuestion(planner, only, { known }) }];
  const then = only.operation.answer === 'file' ? undefined : planResult(planner, only);
  const title = hasMore ? planner.text('actions', labelOf(only)) : undefined;
  return [{ form: { title, ...planForm(planner, only, { known }), then } }];
}

/** Further reads of the same section stand in tabs beside the first. */
function withTabs(
  planner: Planner,
  first: BlockSource[],
  reads: Endpoint[],
  place: Place,
): BlockSource[] {
  if (reads.length === 0) return first;
  const panes = reads.map((read): [string, BlockSource[]] => [
    humanise(read.lastWords.join(' ')) || labelOf(read),
    planReading(planner, read, [], place),
  ]);
  return [planTabs(planner, [[place.title, first], ...panes])];
}

export function planTabs(
  planner: Planner,
  titled: [title: string, body: BlockSource[]][],
): BlockSource {
  const panes = new Map<string, PaneSource>();
  for (const [title, body] of titled) {
    // A name that is a number would jump to the front of its map.
    const wanted = camelCase(title).replace(/^(?=\d|$)/, 'tab');
    const name = panes.has(wanted) ? `${wanted}${panes.size + 1}` : wanted;
    panes.set(name, { title: planner.text('titles', title), body });
  }
  return { tabs: { panes: Object.fromEntries(panes) } };
}

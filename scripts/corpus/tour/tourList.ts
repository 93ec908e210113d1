import { isList, readPath } from '../../../src/contract/json.ts';
import type { ListBlock } from '../../../src/contract/page/block.ts';
import { fillField } from './fillField.ts';
import type { Stop, Tour } from './Tour.ts';
import { before, follow, tourActions } from './tourActions.ts';
import type { Find } from './tourPage.ts';
import { all, expectNoError, settle, until } from './waiting.ts';

const ROWS = '.rt-list-rows :is(tbody tr, li)';

/** Turns a list to its second page and back, then tries its buttons and opens its first row. */
export async function tourList(
  tour: Tour,
  stop: Stop,
  block: ListBlock,
  find: Find,
): Promise<void> {
  const inList = (selector: string): HTMLElement[] =>
    all(find() ?? new DocumentFragment(), selector);
  const operation = tour.operationOf(stop, block.call);
  const isWaiting = (): boolean => inList('.rt-state[data-tone=neutral] .pi-filter').length > 0;
  if (isWaiting()) {
    await fillFilters(tour, block, inList('.rt-filters .rt-field'));
    await until('the filters to be taken', () => !isWaiting());
    await settle(tour);
  }
  expectNoError(find() ?? document);

  // Filters may rightly leave few rows, or none.
  const isNarrowed =
    Object.keys(block.call.with ?? {}).some((name) => !operation?.path.includes(`{${name}}`)) ||
    block.filters?.required?.length;
  const rowsText = (): string =>
    inList(ROWS)
      .map((row) => row.textContent)
      .join('\n');
  const turn = async (label: string): Promise<boolean> => {
    const shown = rowsText() + inList('.rt-pager')[0]?.textContent;
    const button = inList('.rt-pages button').find((one) => one.title === tour.say(label));
    if (!button || button.ariaDisabled === 'true') return false;
    button.click();
    await until('another page', () => rowsText() + inList('.rt-pager')[0]?.textContent !== shown);
    await settle(tour);
    expectNoError(find() ?? document);
    return true;
  };
  await tour.attempt('list', `${stop.page.id} ${block.call.operation}`, async () => {
    const first = rowsText();
    if (await turn('list.nextPage')) {
      if (rowsText() === first || inList(ROWS).length === 0)
        throw new Error('Its second page has no new rows.');
      tour.findings.pagedLists += 1;
      await turn('list.previousPage');
    } else if (
      !isNarrowed &&
      (inList(ROWS).length >= block.pageSize || operation?.list?.paging.by !== 'none')
    ) {
      throw new Error(`It has ${inList(ROWS).length} rows and no second page.`);
    }
  });

  const firstRow = (): unknown => {
    const rows = readPath(tour.lastData(operation), operation?.list?.rows ?? '');
    return isList(rows) ? rows[0] : undefined;
  };
  const inRow: Stop = { ...stop, scope: () => ({ ...stop.scope(), row: firstRow() }) };
  // The rows come before the toolbar, whose forms add rows with only what is required.
  if (inList(ROWS).length > 0) {
    await tourActions(tour, inRow, block.rowActions, () => inList(ROWS)[0]);
    if (block.open) {
      const start = before(tour);
      inList(ROWS)[0]?.click();
      await follow(tour, inRow, block.open, start);
    }
  }
  await tourActions(tour, stop, block.actions, () => inList('.rt-list-actions')[0]);
}

async function fillFilters(
  tour: Tour,
  { filters = {} }: ListBlock,
  fields: HTMLElement[],
): Promise<void> {
  for (const name of filters.required ?? []) {
    const schema = filters.properties?.[name];
    const label = tour.say(schema?.['x-field']?.label ?? '');
    const field = fields.find((one) => one.querySelector('label')?.textContent === label);
    if (schema && field) await fillField(tour, field, name, schema, 1);
  }
}

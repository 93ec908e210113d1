import type { Block } from '../../../src/contract/page/block.ts';
import { findRoute, routesOf, toItems } from '../../../src/renderer/shell/routing/routes.ts';
import type { Stop, Tour } from './Tour.ts';
import { tourActions } from './tourActions.ts';
import { tourForm } from './tourForm.ts';
import { tourList } from './tourList.ts';
import { all, dialogs, expectNoError, openPage, settle, until } from './waiting.ts';

/** Finds an element afresh, as a page that was left may have been drawn again since. */
export type Find = () => HTMLElement | undefined;

export const address = (): string => location.pathname + location.search;

export async function closeDialogs(keep = 0): Promise<void> {
  for (const dialog of dialogs().slice(keep).reverse()) {
    all(dialog, '.p-dialog-header button').at(-1)?.click();
    await until('a dialog to close', () => !dialog.isConnected);
  }
}

export async function navigate(tour: Tour, to: string): Promise<void> {
  if (address() === to) return;
  history.pushState(null, '', to);
  dispatchEvent(new PopStateEvent('popstate'));
  await settle(tour);
}

/** Goes through the open page, unless it has been seen, and through those that it leads to. */
export async function tourPage(tour: Tour): Promise<void> {
  const { site, pages } = tour.brief;
  const routes = routesOf(toItems([...site.publicRoutes, ...site.menu]));
  const page = pages[findRoute(routes, location.pathname)?.route.item.page ?? ''];
  if (!page) throw new Error(`No page is at ${address()}.`);
  if (tour.seen.has(page.id)) return;
  tour.seen.add(page.id);
  tour.findings.pages.push(page.id);

  await settle(tour);
  const root = openPage();
  if (root?.dataset.pageState !== 'ready')
    throw new Error(`${page.id} is in error: ${root?.querySelector('[role=alert]')?.textContent}`);
  const stop: Stop = { page, scope: () => ({}), later: [] };
  await tourBlocks(tour, stop, page.body, openPage);
  for (const work of stop.later) {
    await work();
    await tour.host.revive();
  }
}

export async function tourBlocks(
  tour: Tour,
  stop: Stop,
  blocks: Block[],
  holder: Find,
): Promise<void> {
  for (const [index, block] of blocks.entries()) {
    const find: Find = () =>
      holder()
        ?.querySelector('.rt-block')
        ?.parentElement?.querySelectorAll<HTMLElement>(':scope > .rt-block')[index];
    const kind = block.type === 'list' || block.type === 'form' ? block.type : 'page';
    const name = 'call' in block ? block.call?.operation : undefined;
    // A form closes its dialog, and a guard may leave a block empty.
    if (!find()?.firstChild) continue;
    await tour.attempt(kind, `${stop.page.id} ${name ?? block.type}`, () =>
      tourBlock(tour, stop, block, find),
    );
  }
}

async function tourBlock(tour: Tour, stop: Stop, block: Block, find: Find): Promise<void> {
  switch (block.type) {
    case 'grid':
      return tourBlocks(tour, stop, block.body, find);
    case 'tabs':
      for (const [index, pane] of block.panes.entries()) {
        const tab = (): HTMLElement | undefined =>
          all(find()?.querySelector('[role=tablist]') ?? new DocumentFragment(), '[role=tab]')[
            index
          ];
        const open = async (): Promise<void> => (tab()?.click(), settle(tour));
        const panel: Find = () =>
          document.getElementById(tab()?.getAttribute('aria-controls') ?? '') ?? undefined;
        const later: Stop['later'] = [];
        await open();
        await tourBlocks(tour, { ...stop, later }, pane.body, panel);
        stop.later.push(...later.map((work) => () => open().then(work)));
      }
      return undefined;
    case 'list':
      return tourList(tour, stop, block, find);
    case 'form':
      return tourForm(tour, stop, block, find);
    default: {
      expectNoError(find() ?? document);
      if (!('actions' in block)) return undefined;
      const { call } = block;
      const scope: Stop['scope'] = () => ({
        ...stop.scope(),
        ...(call && { data: tour.lastData(tour.operationOf(stop, call)) }),
      });
      return tourActions(tour, { ...stop, scope }, block.actions, find);
    }
  }
}

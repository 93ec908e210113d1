import type { Action, Step } from '../../../src/contract/page/action.ts';
import type { Stop, Tour } from './Tour.ts';
import { address, closeDialogs, navigate, tourBlocks, tourPage, type Find } from './tourPage.ts';
import { all, dialogs, settle, until } from './waiting.ts';

/** How things stood before a click. */
export interface Before {
  address: string;
  calls: number;
  dialogs: HTMLElement[];
  tabs: HTMLElement[];
}

export function before(tour: Tour): Before {
  return { address: address(), calls: tour.calls.all.length, dialogs: dialogs(), tabs: tabs() };
}

const tabs = (): HTMLElement[] => all(document, '.rt-tabbar-tab');

/** A page in a background tab would load its data again after every later write. */
function closeTabsAfter(earlier: HTMLElement[]): void {
  for (const tab of tabs()) {
    if (!earlier.includes(tab) && !tab.querySelector('[aria-current]'))
      all(tab, 'button')[0]?.click();
  }
}

/** Presses each of the buttons inside an element, and follows where it leads. */
export async function tourActions(
  tour: Tour,
  stop: Stop,
  actions: Action[],
  holder: Find,
): Promise<void> {
  for (const [index, action] of actions.entries()) {
    const label = tour.say(action.label);
    const namesakes = actions.slice(0, index).filter((other) => tour.say(other.label) === label);
    const press = (): Promise<void> =>
      tour.attempt('action', `${stop.page.id} "${label}"`, async () => {
        const root = holder();
        const button =
          root &&
          all(root, '.rt-buttons > button').filter((one) => one.textContent === label)[
            namesakes.length
          ];
        if (!button && action.hide === undefined) throw new Error('Its button is not on show.');
        if (!button || button.matches(':disabled')) return;
        if (action.needs) await selectRow(tour, root);
        const start = before(tour);
        button.click();
        await follow(tour, stop, action.steps, start);
      });
    // The address holds the open pane and a list's filters too.
    const here = address();
    const isDeferred = action.look === 'danger' && dialogs().length === 0;
    if (isDeferred) stop.later.push(() => navigate(tour, here).then(press));
    else await press();
  }
}

async function selectRow(tour: Tour, inList: HTMLElement): Promise<void> {
  const list = inList.closest('.rt-block');
  if (list && !list.querySelector('tbody input:checked')) all(list, 'tbody input').at(-1)?.click();
  await settle(tour);
}

/** Sees that steps which have been set going do as they say, and comes back to where they began. */
export async function follow(tour: Tour, stop: Stop, steps: Step[], start: Before): Promise<void> {
  try {
    for (const step of steps) {
      if (step.do === 'call' || step.do === 'download') {
        const operation = tour.operationOf(stop, step.call);
        await until(`a call of ${step.call.operation}`, () =>
          tour.lastCall(operation, start.calls),
        );
      } else if (step.do === 'go') {
        await until(`the way to ${step.path}`, () => address() !== start.address);
        await tourPage(tour);
      } else if (step.do === 'back') {
        await until('the way back', () => address() !== start.address);
      } else if (step.do === 'dialog' || step.do === 'drawer') {
        const dialog = await until('a dialog', () =>
          dialogs().find((one) => !start.dialogs.includes(one)),
        );
        await settle(tour);
        await tourBlocks(tour, stop, step.body, () => (dialog.isConnected ? dialog : undefined));
        break;
      }
    }
    await settle(tour);
  } finally {
    await closeDialogs(start.dialogs.filter((one) => one.isConnected).length);
    // After a deletion there may be nothing to come back to.
    if (address() !== start.address) await tour.host.revive();
    await navigate(tour, start.address);
    closeTabsAfter(start.tabs);
  }
}

import type { Tour } from './Tour.ts';

/** Only catches a hang. */
const PATIENCE = 20_000;
const BUSY = '.rt-loading, .rt-widget-pending, [aria-busy=true]:not([type=submit])';

export const all = (root: ParentNode, selector: string): HTMLElement[] => [
  ...root.querySelectorAll<HTMLElement>(selector),
];

/** Unlike a selector, a class is not searched for again until the document changes. */
const ofClass = (name: string, selector: string): HTMLElement[] =>
  [...document.getElementsByClassName(name)].filter((one): one is HTMLElement =>
    one.matches(selector),
  );

export const openPage = (): HTMLElement | undefined => ofClass('rt-page', '[data-page-state]')[0];
export const dialogs = (): HTMLElement[] => ofClass('rt-modal', ':not(.rt-modal-question)');

/** Waits until `find` gives something. Any question that comes up meanwhile is answered with yes. */
export async function until<Found>(
  what: string,
  find: () => Found | undefined | false,
): Promise<Found> {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    for (const question of ofClass('rt-modal', '.rt-modal-question'))
      all(question, '.rt-button').at(-1)?.click();
    const found = find();
    if (found !== undefined && found !== false) return found;
    const [complaint] = ofClass('rt-toast', '[data-tone=danger], [data-tone=warning]');
    if (complaint) {
      complaint.querySelector('button')?.click();
      throw new Error(`While waiting for ${what}: ${complaint.textContent}`);
    }
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}.`);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
}

/** Waits until nothing is loading, for a few turns in a row, as one load often leads to the next. */
export async function settle({ calls }: Tour): Promise<void> {
  let calm = 0;
  await until('the page to load', () => {
    const front = dialogs().at(-1) ?? openPage();
    const isBusy =
      !front ||
      calls.pending > 0 ||
      front.dataset.pageState === 'loading' ||
      front.querySelector(BUSY);
    calm = isBusy ? 0 : calm + 1;
    return calm >= 3;
  });
}

/** Throws the words of any error on show inside an element. */
export function expectNoError(root: ParentNode): void {
  const [error] = all(root, '.rt-state[data-tone=danger]');
  if (error) throw new Error(error.textContent);
}

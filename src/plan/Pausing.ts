/** Long work that yields now and then, so that a server can answer calls in between. */
export type Pausing<Result> = Generator<void, Result, void>;

const STRIDE = 2000;

export function* inStrides<Item>(items: Iterable<Item>, work: (item: Item) => void): Pausing<void> {
  let done = 0;
  for (const item of items) {
    work(item);
    if ((done += 1) % STRIDE === 0) yield;
  }
}

export function withoutPause<Result>(work: Pausing<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

import { createStore, type Store } from './createStore.ts';

/** A place that holds forms, such as a tab. */
export interface Holder {
  name: string;
  /** The forms in it that have unsaved changes. */
  changed: Set<string>;
  /** Whether it would still be there after going to an address. */
  survives: (to: string) => boolean;
}

interface Question {
  answer: (discard: boolean) => void;
}

type Choice = (holder: Holder) => boolean;

/** Knows where unsaved changes are. With no choice of holders, its functions mean all of them. */
export interface LeaveGuard {
  /** Gives a function that removes the holder again. */
  add: (holder: Holder) => () => void;
  hasChanges: (among?: Choice) => boolean;
  /** Asks, if there are changes, and says whether they may be lost. */
  confirm: (among?: Choice) => Promise<boolean>;
  /** Adds something that Back dismisses in place of leaving. It says whether it was in the way. */
  addCover: (dismiss: () => boolean) => () => void;
  /** Dismisses the cover that is in the way, and says whether there was one. */
  uncover: () => boolean;
  /** The open question, for the shell to draw. */
  question: Store<Question | null>;
}

export function createLeaveGuard(): LeaveGuard {
  const holders = new Set<Holder>();
  const covers = new Set<() => boolean>();
  const question = createStore<Question | null>(null);
  const atRisk = (among: Choice = () => true): Holder[] =>
    [...holders].filter((holder) => holder.changed.size > 0 && among(holder));

  async function confirm(among?: Choice): Promise<boolean> {
    const losing = atRisk(among);
    if (losing.length === 0) return true;

    question.get()?.answer(false);
    const discard = await new Promise<boolean>((resolve) => {
      question.set({
        answer(given) {
          question.set(null);
          resolve(given);
        },
      });
    });
    // She is asked once, however many steps leaving takes.
    if (discard) for (const { changed } of losing) changed.clear();
    return discard;
  }

  return {
    add(holder) {
      holders.add(holder);
      return () => void holders.delete(holder);
    },
    addCover(dismiss) {
      covers.add(dismiss);
      return () => void covers.delete(dismiss);
    },
    uncover: () => [...covers].some((dismiss) => dismiss()),
    hasChanges: (among) => atRisk(among).length > 0,
    confirm,
    question,
  };
}

/** The work that a submit has to wait for. */
export interface Pending {
  /** `owner` is a node's ID for its widget's work, and any other name for the form's own. */
  mark: (owner: string, isPending: boolean) => void;
  owners: () => string[];
  finished: () => Promise<void>;
}

export function createPending(): Pending {
  const owners = new Set<string>();
  let waiting: (() => void)[] = [];
  return {
    mark(owner, isPending) {
      owners[isPending ? 'add' : 'delete'](owner);
      if (owners.size > 0) return;
      for (const wake of waiting) wake();
      waiting = [];
    },
    owners: () => [...owners],
    async finished() {
      // One piece of work may start another as it ends, such as new terms a remote check.
      while (owners.size > 0) await new Promise<void>((wake) => waiting.push(wake));
    },
  };
}

import type { CompiledProject } from '../../../generators/compile/compileProject.ts';
import type { Db } from '../db/Db.ts';
import type { Edit } from './Edit.ts';
import { readLatestVersion, readPublished } from './entries.ts';
import { fitEdits, type Fitted } from './overlay/fitEdits.ts';
import { tryEdits, type Trial } from './overlay/tryEdits.ts';

/**
 * The project's files with what has been published on top of them. It is only a copy of what the
 * database holds: `catchUp` renews it once any server has published.
 */
export class Publications {
  readonly #listeners = new Set<(live: Fitted) => void>();
  #files: CompiledProject;
  #edits: readonly Edit[] = [];
  #latest = 0;
  #live: Fitted;
  #tried: { edits: string; trial: Trial } | undefined;

  constructor(files: CompiledProject) {
    this.#files = files;
    this.#live = { compiled: files, active: [], misfits: new Map() };
  }

  /** The defaults. */
  get files(): CompiledProject {
    return this.#files;
  }

  /** All that is published, whether it fits or not. */
  get edits(): readonly Edit[] {
    return this.#edits;
  }

  /** What is being served. */
  get live(): Fitted {
    return this.#live;
  }

  onChange(listener: (live: Fitted) => void): void {
    this.#listeners.add(listener);
  }

  setFiles(files: CompiledProject): void {
    this.#files = files;
    this.#tried = undefined;
    this.#fit();
  }

  /** Costs one small query while nothing is new. In a transaction, call it before any write. */
  async catchUp(db: Db): Promise<void> {
    if ((await readLatestVersion(db)) <= this.#latest) return;
    const { edits, latest } = await readPublished(db);
    // Another call may have read the same, or something newer, meanwhile.
    if (latest <= this.#latest) return;
    this.#edits = edits;
    this.#fit();
    this.#latest = latest;
  }

  /** Compiles the files with these edits. The last result is kept, as it is usually served next. */
  try(edits: readonly Edit[]): Trial {
    const text = JSON.stringify(edits);
    if (this.#tried?.edits !== text) {
      this.#tried = { edits: text, trial: tryEdits(this.#files, edits) };
    }
    return this.#tried.trial;
  }

  #fit(): void {
    this.#live = fitEdits(this.#edits, (edits) => this.try(edits));
    for (const listener of this.#listeners) listener(this.#live);
  }
}

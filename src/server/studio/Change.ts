import path from 'node:path';
import type { Db } from '../db/Db.ts';
import { takeLock } from '../db/takeLock.ts';
import { Refusal } from '../errors/Refusal.ts';
import { writeLog } from '../log/writeLog.ts';
import type { Call } from '../operations/Call.ts';
import type { Model } from '../operations/Handler.ts';
import { keepAssets } from './assets.ts';
import { keyOf, type Contents, type Kind } from './Edit.ts';
import { addVersion, readPublished, touchEntry } from './entries.ts';
import type { Fault } from './overlay/tryEdits.ts';

interface Options {
  action?: Model<'PageVersion'>['action'];
  dropsDraft?: boolean;
}

/** One change in the studio. Changes take turns, on all servers together. */
export class Change {
  readonly #call: Call;
  readonly #keys = new Set<string>();
  #revision = 0;

  private constructor(call: Call) {
    this.#call = call;
  }

  /** Waits for its turn. From then on `call.publications` is up to date, and stays so. */
  static async begin(call: Call): Promise<Change> {
    await takeLock(call.db, 'studio');
    await call.publications.catchUp(call.db);
    return new Change(call);
  }

  /** Replaces a page's draft, or with null drops it. */
  async draft(id: string, draft: Contents['page'] | null): Promise<void> {
    this.#revision = (await touchEntry(this.#call, 'page', id, draft)).revision;
  }

  /** Adds a version. Null returns to the default. */
  async publish<K extends Kind>(
    kind: K,
    name: string,
    content: Contents[K] | null,
    { action = content ? 'published' : 'reset', dropsDraft }: Options = {},
  ): Promise<void> {
    const entry = await touchEntry(this.#call, kind, name, dropsDraft ? null : undefined);
    await addVersion(this.#call, entry.id, action, content);
    this.#keys.add(keyOf({ kind, name }));
    this.#revision = entry.revision;
  }

  /** Logs the change, or refuses it, and so undoes it, if the project would then fail the check. */
  async finish(action: Model<'LogAction'>, id: string): Promise<Model<'EntryAt'>> {
    if (this.#keys.size > 0) await this.#check(this.#call.db);
    await writeLog(this.#call, action, id, { revision: this.#revision });
    return { id, revision: this.#revision };
  }

  async #check(db: Db): Promise<void> {
    const { publications } = this.#call;
    const { compiled: before, misfits } = publications.live;
    // What did not fit before is no fault of this change.
    const edits = (await readPublished(db)).edits.filter(
      (edit) => this.#keys.has(keyOf(edit)) || !misfits.has(keyOf(edit)),
    );
    const { compiled, faults } = publications.try(edits);
    if (faults[0]) throw refusalOf(faults[0]);
    await keepAssets(this.#call, before.assets, compiled.assets);
  }
}

function refusalOf({ file, line, message, isLockout }: Fault): Refusal {
  if (isLockout) return Refusal.of('errors.lockedOut');
  const place = path.isAbsolute(file) ? path.basename(file) : `${file}${line ? `:${line}` : ''}`;
  return Refusal.of('errors.failsCheck', { place, reason: message });
}

import type { Platform } from '../Platform.ts';

/** Tells every server how far an import has come, and that it is still being worked on. */
export class Progress {
  readonly #platform: Platform;
  readonly #id: number;
  #percent = 0;
  #writing: Promise<unknown> | undefined;

  constructor(platform: Platform, id: number) {
    this.#platform = platform;
    this.#id = id;
  }

  /** It does not wait: the embedded database has one connection, which the import may be holding. */
  set(percent: number): void {
    if (this.#writing || percent < this.#percent + 1) return;
    this.#percent = Math.floor(percent);
    this.#writing = this.#platform.db
      .updateTable('imports')
      .set({ progress: this.#percent, aliveAt: this.#platform.clock() })
      .where('id', '=', this.#id)
      .where('aliveAt', 'is not', null)
      .execute()
      // A lost connection fails the import's own statements too.
      .catch(() => undefined)
      .finally(() => (this.#writing = undefined));
  }

  async settled(): Promise<void> {
    await this.#writing;
  }
}

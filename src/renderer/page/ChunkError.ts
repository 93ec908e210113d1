/** Code or styles that were to be fetched on demand did not arrive. */
export class ChunkError extends Error {
  override readonly name = 'ChunkError';
  readonly kind: 'script' | 'style';
  /**
   * Lets the next render fetch again: until then, it fails at once with this same error. It is one
   * function for all failures of a chunk.
   */
  forget: (() => void) | undefined;

  constructor(kind: ChunkError['kind'], cause?: unknown) {
    super(`A ${kind} chunk failed to load.`, { cause });
    this.kind = kind;
  }
}

// A failed import has no type of its own, only the words of each browser and of Vite.
const SCRIPT_FAILURE = /dynamically imported module|Importing a module script failed/i;
const STYLE_FAILURE = /Unable to preload CSS/;

/** The error as a `ChunkError`, if it is about a chunk. */
export function asChunkError(error: unknown): ChunkError | undefined {
  if (error instanceof ChunkError) return error;
  if (!(error instanceof Error)) return undefined;
  if (STYLE_FAILURE.test(error.message)) return new ChunkError('style', error);
  return SCRIPT_FAILURE.test(error.message) ? new ChunkError('script', error) : undefined;
}

import { afterAll, vi } from 'vitest';

// A worker runs many files with the same modules and globals, so no file may leave a stand-in.
afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

import { afterEach, expect, it, vi } from 'vitest';
import { databaseLocation } from './environment.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

it.each([
  ['postgres://db/books', 'books', { url: 'postgres://db/books' }, 1],
  ['postgres://db/books', undefined, { url: 'postgres://db/books' }, 0],
  ['', 'books', { folder: 'books' }, 0],
])(
  'with DATABASE_URL %j and --data %j, warns only if the folder is passed over',
  (url, folder, location, warnings) => {
    const warn = vi.spyOn(console, 'error').mockImplementation(() => undefined);
    vi.stubEnv('DATABASE_URL', url);
    expect(databaseLocation(folder)).toEqual(location);
    expect(warn).toHaveBeenCalledTimes(warnings);
  },
);

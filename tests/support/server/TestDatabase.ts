import type { DatabaseLocation } from '../../../src/server/db/openDatabase.ts';

export interface TestDatabase<Location = DatabaseLocation> {
  location: Location;
  drop: () => Promise<void>;
}

import type { Model } from '../operations/Handler.ts';

export interface AccountTables {
  pushSettings: Model<'PushSettings'> & { userId: number };
}

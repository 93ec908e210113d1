import type { JSONColumnType } from 'kysely';

export interface SettingTables {
  settings: { name: string; value: JSONColumnType<object> };
  settingFiles: { name: string; fileId: number };
}

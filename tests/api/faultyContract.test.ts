import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../generators/packageRoot.ts';
import { startServer } from '../../src/server/start/startServer.ts';
import { scratchFolder } from '../support/scaffold/scaffoldOf.ts';

test('a rule that cannot work stops the start, before any database is made', async () => {
  const project = scratchFolder();
  for (const part of ['rattan.yaml', 'openapi', 'schemas', 'locales']) {
    cpSync(path.join(packageRoot, part), path.join(project, part), { recursive: true });
  }
  const file = path.join(project, 'openapi/wallet/withdrawals.yaml');
  writeFileSync(file, readFileSync(file, 'utf8').replace('<= terms.bonus', '<= terms.bonsu'));

  const folder = path.join(project, 'data');
  const log = { level: 'silent', stream: process.stderr } as const;
  await expect(
    startServer({ project, database: { folder }, host: '127.0.0.1', port: 0, demo: false, log }),
  ).rejects.toThrow(/withdrawals\.yaml:\d+: Unknown path "bonsu" in terms. Did you mean "bonus"\?/);
  expect(existsSync(folder)).toBe(false);
});

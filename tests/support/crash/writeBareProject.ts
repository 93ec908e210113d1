import { cpSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { readPath } from '../../../src/contract/json.ts';
import { platformContent } from '../server/platformContent.ts';

const OPERATIONS = [
  ...['sendTransfer', 'convertPoints', 'applyForWithdrawal', 'requestGrant', 'getSettlement'],
  ...['placeOrder', 'applyForRefund', 'approveApplication', 'rejectApplication'],
  ...['runAudit', 'getCloseStatus'],
];

/**
 * A temporary project with no pages, and only those of the platform's operations that the traffic
 * calls, unchanged. Compiling the rest would take most of each start.
 */
export async function writeBareProject(): Promise<string> {
  const { dir, contract, settings } = (await platformContent()).project;
  const { document } = contract;

  const paths: Record<string, unknown> = {};
  const ids = new Set(OPERATIONS);
  for (const id of ids) {
    const { path: route, terms } = contract.operations.get(id)!;
    paths[route] = (document.paths as typeof paths)[route];
    if (terms) ids.add(terms);
  }

  const components: Record<string, Record<string, unknown>> = {};
  const kept = new Set<unknown>([paths]);
  for (const part of kept) {
    for (const [, kind, name] of JSON.stringify(part).matchAll(
      /"#\/components\/(\w+)\/([^"/]+)/g,
    )) {
      const all = readPath(document, `components.${kind}`) as Record<string, unknown>;
      kept.add(((components[kind!] ??= {})[name!] = all[name!]));
    }
  }
  const securitySchemes = readPath(document, 'components.securitySchemes');

  const folder = mkdtempSync(path.join(tmpdir(), 'rattan-project-'));
  const write = (name: string, value: object): void =>
    writeFileSync(path.join(folder, name), JSON.stringify(value));
  const { title, timeZone, formats, roles, features } = settings;
  const profile = { envelope: settings.profile?.envelope, list: settings.profile?.list };
  const own = { contract: 'openapi.json', languages: ['en'], profile };
  write('rattan.yaml', { title, timeZone, formats, roles, features, ...own });
  write('openapi.json', { ...document, paths, components: { ...components, securitySchemes } });
  mkdirSync(path.join(folder, 'schemas'));
  for (const name of ['locales/en', 'schemas/dictionaries.yaml']) {
    cpSync(path.join(dir, name), path.join(folder, name), { recursive: true });
  }
  return folder;
}

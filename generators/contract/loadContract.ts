import { isRecord } from '../../src/contract/json.ts';
import type { Problem } from '../source/Problem.ts';
import { bundleContract, type Bundle } from './bundleContract.ts';
import { checkKeywords } from './checkKeywords.ts';
import type { Contract } from './Contract.ts';
import { readOperations } from './readOperations.ts';
import { SchemaReader } from './SchemaReader.ts';

/** A name such as `status` stands in many places. It is looked for below these keys first. */
const LANDMARK_KEYS = /^(x-.*|operationId|rule|value)$/;

/** Reads a contract. `formats` renames its own formats to the engine's, as `rattan.yaml` says. */
export async function loadContract(
  file: string,
  formats: Readonly<Record<string, string>> = {},
): Promise<Contract> {
  return readContract(await bundleContract(file), formats);
}

export function readContract(bundle: Bundle, formats: Readonly<Record<string, string>>): Contract {
  const { document, sources } = bundle;
  const reader = new SchemaReader(document, formats);
  const operations = readOperations(document, reader);

  const declared = document['x-permissions'];
  const permissions = isRecord(declared)
    ? Object.keys(declared)
    : [...operations.values()].flatMap(({ permission }) => permission ?? []);

  function problemAt(text: string, message: string): Problem {
    for (const key of [LANDMARK_KEYS, undefined]) {
      for (const source of sources) {
        const line = source.findLine(text, key);
        if (line !== undefined) return { file: source.file, line, message };
      }
    }
    return { file: sources[0].file, line: 1, message };
  }

  const dangling = [...reader.dangling]
    .filter((reference) => reference.startsWith('#'))
    .map((reference) => problemAt(reference, `The reference "${reference}" leads nowhere.`));
  const malformed = sources.flatMap((source) => checkKeywords(source, declared !== undefined));
  return {
    ...bundle,
    problems: [...bundle.problems, ...dangling, ...malformed],
    operations,
    permissions: new Set(permissions),
    isOwn: isRecord(declared),
    problemAt,
  };
}

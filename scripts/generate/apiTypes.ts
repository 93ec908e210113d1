import path from 'node:path';
import openapiTypescript, { astToString } from 'openapi-typescript';
import { bundleContract } from '../../generators/contract/bundleContract.ts';
import { packageRoot } from '../../generators/packageRoot.ts';
import { DEFAULT_CONTRACT } from '../../generators/project/loadProject.ts';
import { ProblemError } from '../../generators/source/Problem.ts';

/** The contract as TypeScript types, for the client and for the server's handlers. */
export async function apiTypes(): Promise<Record<string, string>> {
  const { document, problems } = await bundleContract(path.join(packageRoot, DEFAULT_CONTRACT));
  if (problems.length > 0) throw new ProblemError(problems);
  const types = await openapiTypescript(JSON.stringify(document), { defaultNonNullable: false });
  const header = '// Written by `npm run generate` from openapi/. Do not edit.\n\n';
  return { 'src/contract/generated/api.ts': header + astToString(types) };
}

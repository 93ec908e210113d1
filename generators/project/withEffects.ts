import type { Contract } from '../contract/Contract.ts';
import type { ProjectSource } from '../language/project.ts';

/** A contract with the effects that the project's settings give some of its operations. */
export function withEffects(contract: Contract, settings: ProjectSource): Contract {
  const operations = new Map(contract.operations);
  for (const [id, { effect }] of Object.entries(settings.operations ?? {})) {
    const operation = operations.get(id);
    if (operation && effect) operations.set(id, { ...operation, effect });
  }
  return { ...contract, operations };
}

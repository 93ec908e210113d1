import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from './Call.ts';

/** Refuses unless the operation is public or the caller holds its permission. */
export function authorize(call: Pick<Call, 'caller'>, operation: ContractOperation): void {
  if (operation.isPublic) return;
  const { permissions } = callerOf(call);
  if (!permissions.some((held) => held === operation.permission)) {
    throw Refusal.of('errors.forbidden');
  }
}

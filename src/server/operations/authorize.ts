import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from './Call.ts';

/** Refuses unless the operation is served, and is public or the caller holds its permission. */
export function authorize(
  call: Pick<Call, 'caller' | 'features'>,
  operation: ContractOperation,
): void {
  if (operation.feature !== undefined && !call.features.includes(operation.feature)) {
    throw Refusal.of('errors.unknownCall');
  }
  if (operation.isPublic) return;
  const { permissions } = callerOf(call);
  if (!permissions.some((held) => held === operation.permission)) {
    throw Refusal.of('errors.forbidden');
  }
}

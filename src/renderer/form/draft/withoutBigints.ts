import { isList, mapValues } from '../../../contract/json.ts';
import { isPlain } from './isSame.ts';

/**
 * A copy for code that knows only JSON's numbers, such as a validator. Each very large integer
 * becomes a number close to it, and two that differ never become the same one.
 */
export function withoutBigints(input: unknown): unknown {
  const owners = new Map<number, bigint>();

  function standIn(exact: bigint): number {
    let near = Number(exact);
    while (Number.isFinite(near) && (owners.get(near) ?? exact) !== exact) {
      near = Math.trunc(near * (1 - Number.EPSILON));
    }
    owners.set(near, exact);
    return near;
  }

  function visit(value: unknown): unknown {
    if (typeof value === 'bigint') return standIn(value);
    if (isList(value)) return value.map(visit);
    return isPlain(value) ? mapValues(value, visit) : value;
  }
  return visit(input);
}

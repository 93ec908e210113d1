import { evaluateAll, type Scope } from '../../contract/expression/evaluate.ts';
import { isAbsent } from '../../contract/json.ts';
import type { Stamp } from '../../contract/wire/profile.ts';
import { sign } from '../../contract/wire/signing.ts';

/** The fields that a profile adds to every call, signed if it asks for that. */
export function stampFields(stamp: Stamp | undefined, scope: Scope): Record<string, unknown> {
  if (!stamp) return {};
  const entries = Object.entries(evaluateAll(stamp.fields, scope, 'profile.stamp')).filter(
    ([, value]) => !isAbsent(value),
  );
  const { signature } = stamp;
  if (signature) {
    const covered = entries.filter(([name]) => signature.over.includes(name));
    const texts = Object.fromEntries(covered.map(([name, value]) => [name, String(value)]));
    entries.push([signature.field, sign({ ...texts, ...signature.secrets })]);
  }
  return Object.fromEntries(entries);
}

import { evaluate } from '../../../contract/expression/evaluate.ts';
import { isList } from '../../../contract/json.ts';
import type { SessionCalls } from '../../../contract/wire/profile.ts';

export interface Person {
  name?: string | undefined;
  detail?: string | undefined;
  avatar?: string | undefined;
  role?: string | undefined;
  permissions?: string[] | undefined;
}

/** Reads the user call's answer as the profile says. */
export function describeUser(how: SessionCalls['user'], user: unknown): Person {
  if (!how || user === null) return {};
  const read = (part: keyof Person): unknown =>
    evaluate(how[part] ?? 'null', { user }, `session.user.${part}`);
  const text = (part: keyof Person): string | undefined => {
    const value = read(part);
    if (typeof value === 'number' || typeof value === 'bigint') return String(value);
    return typeof value === 'string' && value !== '' ? value : undefined;
  };
  const permissions = read('permissions');
  return {
    name: text('name'),
    detail: text('detail'),
    avatar: text('avatar'),
    role: text('role'),
    permissions: isList(permissions) ? permissions.map(String) : undefined,
  };
}

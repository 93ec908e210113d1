import { evaluate } from '../../contract/expression/evaluate.ts';
import type { Stamp } from '../../contract/wire/profile.ts';

/** The key and secret that browsers sign with. They get both from the project's profile. */
export function webAppOf(stamp: Stamp | undefined): { key: string; secret: string } {
  const key = evaluate(stamp?.fields.appKey ?? 'null', {});
  return {
    key: typeof key === 'string' ? key : '',
    secret: stamp?.signature?.secrets.appSecret ?? '',
  };
}

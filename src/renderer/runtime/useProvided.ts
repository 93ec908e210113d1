import { use, type Context } from 'react';

/** Reads a context that has no sensible default, and says which one is missing if it is. */
export function useProvided<Value>(context: Context<Value | undefined>, name: string): Value {
  const value = use(context);
  if (value === undefined) throw new Error(`This component must be inside ${name}.`);
  return value;
}

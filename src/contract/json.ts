export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** The way from a document's root to one of its values. */
export type Path = readonly (string | number)[];

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `Array.isArray`, without its `any`. */
export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function isAbsent(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

/** Absent, blank text or an empty list: what a person would call "not filled in". */
export function isEmpty(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() === '';
  return isAbsent(value) || (isList(value) && value.length === 0);
}

/** Reads an own property only, so that data can never reach a prototype. */
export function readOwn(holder: unknown, key: string | number): unknown {
  if (typeof holder !== 'object' || holder === null || !Object.hasOwn(holder, key)) {
    return undefined;
  }
  return (holder as Record<string | number, unknown>)[key];
}

/** Follows a path, given as steps or as `a.b.c`. The empty path is the root itself. */
export function readPath(root: unknown, path: Path | string): unknown {
  const steps = typeof path === 'string' ? splitPath(path) : path;
  return steps.reduce<unknown>(readOwn, root);
}

export function splitPath(path: string): string[] {
  return path === '' ? [] : path.split('.');
}

export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** A copy of a record that lacks one property. */
export function without<Value extends object, Name extends keyof Value>(
  record: Value,
  name: Name,
): Omit<Value, Name> {
  const copy = { ...record };
  Reflect.deleteProperty(copy, name);
  return copy;
}

import { useCallback, useInsertionEffect, useRef } from 'react';

/** Gives a lasting function that reads the value of the last render, for use outside rendering. */
export function useLatest<Value>(value: Value): () => Value {
  const latest = useRef(value);
  // This kind of effect runs before any child's, which may already call the function.
  useInsertionEffect(() => {
    latest.current = value;
  });
  return useCallback(() => latest.current, []);
}

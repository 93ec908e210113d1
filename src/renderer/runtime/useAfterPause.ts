import { useEffect, useEffectEvent } from 'react';

const TYPING_PAUSE = 300;

/** Acts on a value that is being typed, once it stands still. Undefined is never acted on. */
export function useAfterPause<Value>(value: Value | undefined, act: (value: Value) => void): void {
  const onPause = useEffectEvent(act);
  useEffect(() => {
    if (value === undefined) return undefined;
    const timer = setTimeout(() => onPause(value), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [value]);
}

import { useEffect } from 'react';
import { holds } from '../../contract/expression/evaluate.ts';
import type { Refresh } from '../../contract/page/page.ts';
import { READS } from '../data/readQuery.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { useScope } from './ScopeContext.tsx';

/** Loads a page's own reads again and again while its condition holds, and then all reads once. */
export function Refresher({
  refresh,
  operations,
}: {
  refresh: Refresh;
  operations: readonly string[];
}): null {
  const { queries } = useRuntime();
  const isOn = holds(refresh.while, useScope(), 'while');

  useEffect(() => {
    if (!isOn) return undefined;
    const timer = setInterval(() => {
      for (const operation of operations) {
        // A read that is slower than the timer is left to finish.
        void queries.invalidateQueries({ queryKey: [READS, operation] }, { cancelRefetch: false });
      }
    }, refresh.seconds * 1000);
    return () => {
      clearInterval(timer);
      // What was waited for has usually changed what the other blocks show.
      void queries.invalidateQueries({ queryKey: [READS] }, { cancelRefetch: false });
    };
  }, [isOn, queries, operations, refresh.seconds]);
  return null;
}

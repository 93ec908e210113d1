import { useLayoutEffect, useMemo, useState } from 'react';
import type { Unsaved } from '../../page/UnsavedContext.ts';
import type { Holder } from '../../runtime/createLeaveGuard.ts';
import { useRuntime } from '../../runtime/Runtime.ts';

/** Collects a page's unsaved forms, and puts them under the leave guard if `survives` is given. */
export function useHolder(name: string, survives: Holder['survives'] | undefined): Unsaved {
  const { leaveGuard } = useRuntime();
  const [changed] = useState(() => new Set<string>());
  useLayoutEffect(
    () => survives && leaveGuard.add({ name, changed, survives }),
    [leaveGuard, name, changed, survives],
  );
  return useMemo(
    () => ({ mark: (owner, hasChanges) => void changed[hasChanges ? 'add' : 'delete'](owner) }),
    [changed],
  );
}

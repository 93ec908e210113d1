import { use, useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Scope } from '../../contract/expression/evaluate.ts';
import type { Block } from '../../contract/page/block.ts';
import { Blocks } from '../page/Blocks.tsx';
import {
  NavigationContext,
  useNavigation,
  withChanges,
  type Navigation,
} from '../page/Navigation.ts';
import { ScopeContext } from '../page/ScopeContext.tsx';
import { UnsavedContext } from '../page/UnsavedContext.ts';
import { CloseContext } from './CloseContext.ts';
import { Modal } from './Modal.tsx';
import { useAsk } from './useAsk.tsx';

interface Props {
  kind: 'dialog' | 'drawer';
  title: string;
  blocks: Block[];
  /** The scope of the action that opened it. */
  scope: Scope;
  finish: (accepted: boolean) => void;
}

/** A page's dialog or drawer. */
export function BlocksDialog({ kind, title, blocks, scope, finish }: Props): ReactNode {
  const { t } = useTranslation();
  const ask = useAsk();
  const outerUnsaved = use(UnsavedContext);
  const [changed] = useState(() => new Set<string>());

  const unsaved = useMemo(
    () => ({
      mark(owner: string, hasChanges: boolean): void {
        changed[hasChanges ? 'add' : 'delete'](owner);
        outerUnsaved.mark(owner, hasChanges);
      },
    }),
    [changed, outerUnsaved],
  );
  const closer = useMemo(() => {
    async function dismiss(): Promise<void> {
      const options = { title: t('ui.unsavedTitle'), accept: t('ui.discard'), isDangerous: true };
      if (changed.size === 0 || (await ask(t('ui.unsaved'), options))) finish(false);
    }
    return { close: () => finish(true), dismiss: () => void dismiss() };
  }, [ask, changed, finish, t]);

  return (
    <Modal kind={kind} title={title} onDismiss={closer.dismiss}>
      <NavigationContext value={useOwnQuery(finish)}>
        <UnsavedContext value={unsaved}>
          <CloseContext value={closer}>
            <ScopeContext value={scope}>
              <div className="rt-stack">
                <Blocks blocks={blocks} />
              </div>
            </ScopeContext>
          </CloseContext>
        </UnsavedContext>
      </NavigationContext>
    </Modal>
  );
}

/** A dialog is not in the URL, so its lists keep their state out of it, and leaving closes it. */
function useOwnQuery(finish: Props['finish']): Navigation {
  const outer = useNavigation();
  const [query, setQuery] = useState(() => new URLSearchParams());
  return useMemo(
    () => ({
      ...outer,
      query,
      updateQuery: (changes) => setQuery((current) => withChanges(current, changes)),
      go(to) {
        finish(false);
        outer.go(to);
      },
      back() {
        finish(false);
        outer.back();
      },
    }),
    [outer, query, finish],
  );
}

import type { ReactNode } from 'react';
import type { ListBlock } from '../../contract/page/block.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { usePageId } from '../page/PageIdContext.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { ListBar } from './ListBar.tsx';
import { ListBody } from './ListBody.tsx';
import { ListCard } from './ListCard.tsx';
import { useList } from './useList.ts';

/** The `list` and `cards` blocks. */
export function ListView({ block }: { block: ListBlock }): ReactNode {
  const { api, site } = useRuntime();
  const operationOf = useOperations();
  const page = usePageId();
  const { exportCall } = site.profile;

  const list = useList(block, {
    operation: operationOf(block.call.operation),
    name: block.call.operation,
    api,
    exporter:
      block.export && exportCall !== undefined
        ? { operation: operationOf(exportCall), input: { page, block: block.id } }
        : undefined,
  });
  return (
    <ListCard list={list} title={block.title}>
      <ListBody list={list} />
      <ListBar list={list} />
    </ListCard>
  );
}

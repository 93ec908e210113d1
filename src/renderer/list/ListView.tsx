import type { ReactNode } from 'react';
import type { ListBlock } from '../../contract/page/block.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { usePageId } from '../page/PageIdContext.ts';
import { useRuntime } from '../runtime/Runtime.ts';
import { Card } from '../ui/Card.tsx';
import { FilterBar } from './filters/FilterBar.tsx';
import { ListBody } from './ListBody.tsx';
import { Toolbar } from './Toolbar.tsx';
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
    <Card title={block.title} className="rt-list">
      <div className="rt-list-head">
        <FilterBar list={list} />
        <Toolbar list={list} />
      </div>
      <ListBody list={list} />
    </Card>
  );
}

import { use, useMemo, type ReactNode } from 'react';
import type { ReportBlock } from '../../contract/page/block.ts';
import { OperationsContext } from '../page/OperationsContext.ts';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { ReportBody } from './ReportBody.tsx';
import { useDefinition } from './useDefinition.ts';

/** The `report` block. */
export function ReportView({ block }: { block: ReportBlock }): ReactNode {
  const { report, error, retry } = useDefinition(block);
  const outer = use(OperationsContext);
  const operations = useMemo(() => ({ ...outer, ...report?.operations }), [outer, report]);

  if (!report) return error ? <ErrorState error={error} retry={retry} /> : <LoadingState />;
  return (
    <OperationsContext value={operations}>
      <ReportBody block={block} report={report} />
    </OperationsContext>
  );
}

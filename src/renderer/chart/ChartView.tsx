import type { ReactNode } from 'react';
import type { ChartBlock } from '../../contract/page/block.ts';
import { useRead } from '../data/useRead.ts';
import { Figures } from '../display/Figures.tsx';
import { useNavigation } from '../page/Navigation.ts';
import { Let } from '../page/ScopeContext.tsx';
import { Card } from '../ui/Card.tsx';
import { ErrorState } from '../ui/ErrorState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { ChartPanel } from './ChartPanel.tsx';

/** The chart block. Its period is kept in the URL. */
export function ChartView({ block }: { block: ChartBlock }): ReactNode {
  const { query, updateQuery } = useNavigation();
  const key = `${block.id}.period`;
  const asked = block.period?.options.find(({ value }) => String(value) === query.get(key));
  const period = asked?.value ?? block.period?.initial;
  const input = block.period ? { [block.period.input]: period } : {};
  const { status, data, error, retry } = useRead(block.call, { input });

  const instead = {
    loading: <LoadingState />,
    error: error && <ErrorState error={error} retry={retry} />,
    ready: undefined,
  };
  return (
    <Card title={block.title}>
      <Let name="data" value={data}>
        {block.figures && status === 'ready' && <Figures items={block.figures} />}
        <ChartPanel
          shape={block}
          period={period}
          onPeriodChange={(value) => updateQuery({ [key]: String(value) })}
          instead={instead[status]}
        />
      </Let>
    </Card>
  );
}

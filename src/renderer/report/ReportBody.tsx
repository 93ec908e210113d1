import { useMemo, type ReactNode } from 'react';
import { evaluate } from '../../contract/expression/evaluate.ts';
import type { Report, ReportBlock } from '../../contract/page/block.ts';
import { Figures } from '../display/Figures.tsx';
import { plainText } from '../display/writeValue.ts';
import { ListBody } from '../list/ListBody.tsx';
import { ListCard } from '../list/ListCard.tsx';
import { useList } from '../list/useList.ts';
import { Blocks } from '../page/Blocks.tsx';
import { Boundary } from '../page/Boundary.tsx';
import { onDemand } from '../page/onDemand.ts';
import { Let, useScope } from '../page/ScopeContext.tsx';
import './report.css';
import { useReportSource } from './useReportSource.ts';

const ChartPanel = onDemand(async () => (await import('../chart/ChartPanel.tsx')).ChartPanel);

/** A report's filters, figures, chart and table. One answer feeds them all, so they always agree. */
export function ReportBody({ block, report }: { block: ReportBlock; report: Report }): ReactNode {
  const { id } = block;
  const { caption, figures, chart, body } = report;
  const scope = useScope();
  const listBlock = useMemo(
    () => ({ ...report.list, id, title: report.title, export: true }),
    [report, id],
  );
  const list = useList(listBlock, useReportSource(report));
  const { loaded, isOutdated } = list.query;

  return (
    <ListCard list={list} title={block.title}>
      {loaded && caption !== undefined && (
        <p className="rt-list-rows rt-report-caption" aria-busy={isOutdated}>
          {plainText(evaluate(caption, { ...scope, data: loaded.data }, 'caption'))}
        </p>
      )}
      {loaded && figures.length > 0 && (
        <div className="rt-list-rows" aria-busy={isOutdated}>
          <Let name="summary" value={loaded.summary}>
            <Figures items={figures} />
          </Let>
        </div>
      )}
      {chart && (
        <div className="rt-list-rows" aria-busy={isOutdated}>
          <Boundary>
            <Let name="data" value={loaded?.data}>
              <ChartPanel
                shape={chart}
                period={list.state.period}
                onPeriodChange={(period) => list.dispatch({ type: 'period', period })}
                instead={!loaded && <ListBody list={list} />}
              />
            </Let>
          </Boundary>
        </div>
      )}
      {loaded && body && (
        <div className="rt-list-rows rt-stack rt-report-body" aria-busy={isOutdated}>
          <Let name="data" value={loaded.data}>
            <Blocks blocks={body} />
          </Let>
        </div>
      )}
      {(loaded !== undefined || !chart) && <ListBody list={list} />}
    </ListCard>
  );
}

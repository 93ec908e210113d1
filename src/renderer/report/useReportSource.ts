import type { Report } from '../../contract/page/block.ts';
import type { ListSource } from '../list/rows/ListSource.ts';
import { useOperations } from '../page/OperationsContext.ts';
import { useRuntime } from '../runtime/Runtime.ts';

/** A report's rows come through the profile's report service if it has one, and else directly. */
export function useReportSource({ name, list, chart }: Report): ListSource {
  const { api, site } = useRuntime();
  const operationOf = useOperations();
  const { reports } = site.profile;
  const operation = operationOf(list.call.operation);
  const direct: ListSource = { operation, name: operation.id, api, period: chart?.period };
  if (!reports) return direct;

  // The service answers as the report's own operation does, success codes included.
  const query = { ...operationOf(reports.query), list: operation.list };
  return {
    ...direct,
    name: `${query.id} ${name}`,
    api: { call: (_operation, input, options) => api.call(query, { name, input }, options) },
    exporter: { operation: operationOf(reports.export), input: { name } },
  };
}

import assert from 'node:assert';
import { isRecord } from '../../contract/json.ts';
import type { Report } from '../../contract/page/block.ts';
import { found } from '../errors/Refusal.ts';
import { exportRows } from '../exports/exportRows.ts';
import { operationOf } from '../exports/ListSource.ts';
import { titleOf } from '../exports/titleOf.ts';
import { authorize } from '../operations/authorize.ts';
import type { Call } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';

export const reportHandlers = {
  getReport: (call, { name }) => ({ ...openReport(call, name) }),

  async queryReport(call, { name, input = {} }) {
    const { id } = operationOf(openReport(call, name));
    const data = await call.operations.invokeByName(call, id, input);
    assert(isRecord(data), `${id} is not a list`);
    return data;
  },

  exportReport(call, { name, input = {}, format, columns }) {
    const report = openReport(call, name);
    return exportRows(call, {
      ...report,
      title: titleOf(call, [report.title]),
      input,
      format,
      columns,
    });
  },
} satisfies Partial<Handlers>;

/** A report is for those who may call the operation behind it. */
function openReport(call: Call, name: string): Report {
  const report = found(call.reports.get(name));
  authorize(call, found(call.project.contract.operations.get(operationOf(report).id)));
  return report;
}

import type { Report } from '../../contract/page/block.ts';
import { found } from '../errors/Refusal.ts';
import { operationOf } from '../exports/ListSource.ts';
import { authorize } from '../operations/authorize.ts';
import type { Call } from '../operations/Call.ts';

/** A report is for those who may call the operation behind it. */
export function openReport(call: Call, name: string): Report {
  const report = found(call.reports.get(name));
  authorize(call, found(call.project.contract.operations.get(operationOf(report).id)));
  return report;
}

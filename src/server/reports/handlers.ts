import assert from 'node:assert';
import { isRecord } from '../../contract/json.ts';
import { exportRows } from '../exports/exportRows.ts';
import { operationOf } from '../exports/ListSource.ts';
import { titleOf } from '../exports/titleOf.ts';
import { writeLog } from '../log/writeLog.ts';
import { atOneMoment } from '../operations/atOneMoment.ts';
import type { Call } from '../operations/Call.ts';
import type { Download } from '../operations/Download.ts';
import type { Handlers, Input } from '../operations/Handler.ts';
import { listDayEarners } from './figures/listDayEarners.ts';
import { listWelfareAwards } from './figures/listWelfareAwards.ts';
import { readAnalysis } from './figures/readAnalysis.ts';
import { readDailyIncome } from './figures/readDailyIncome.ts';
import { readIncome } from './figures/readIncome.ts';
import { readPerformance } from './figures/readPerformance.ts';
import { readRegions } from './figures/readRegions.ts';
import { readTax } from './figures/readTax.ts';
import { readWelfare } from './figures/readWelfare.ts';
import { openReport } from './openReport.ts';
import { readRanking } from './ranking/readRanking.ts';
import { startReport } from './startReport.ts';
import { listReportableMembers } from './years/listReportableMembers.ts';
import { readYearlyIncome } from './years/readYearlyIncome.ts';
import { readYearStatement } from './years/readYearStatement.ts';
import { reportSettings } from './years/reportSettings.ts';

export const reportHandlers = {
  getReport: (call, { name }) => ({ ...openReport(call, name) }),
  async queryReport(call, { name, input = {} }) {
    const { id } = operationOf(openReport(call, name));
    const data = await call.operations.invokeByName(call, id, input);
    assert(isRecord(data), `${id} is not a list`);
    return data;
  },
  exportReport,

  initPerformanceReport: (call) => startReport(call, 'performance'),
  initIncomeReport: (call) => startReport(call, 'income'),
  initDailyIncomeReport: (call) => startReport(call, 'dailyIncome'),
  initAnalysisReport: (call) => startReport(call, 'analysis'),
  initRankingReport: (call) => startReport(call, 'ranking'),
  initRegionReport: (call) => startReport(call, 'region'),
  initTaxReport: (call) => startReport(call, 'tax'),
  initWelfareReport: (call) => startReport(call, 'welfare'),
  initYearlyIncomeReport: (call) => startReport(call, 'yearlyIncome'),

  getPerformanceReport: atOneMoment(readPerformance),
  getIncomeReport: atOneMoment(readIncome),
  getDailyIncomeReport: atOneMoment(readDailyIncome),
  getAnalysisReport: atOneMoment(readAnalysis),
  getRankingReport: readRanking,
  getRegionReport: atOneMoment(readRegions),
  getTaxReport: atOneMoment(readTax),
  getWelfareReport: atOneMoment(readWelfare),
  getYearlyIncomeReport: atOneMoment(readYearlyIncome),

  exportIncomeReport: (call, input) => exportReport(call, { name: 'income', input }),
  exportRegionReport: (call, input) => exportReport(call, { name: 'region', input }),
  exportYearlyIncomeReport: (call, input) => exportReport(call, { name: 'yearlyIncome', input }),

  listWelfareAwards: atOneMoment(listWelfareAwards),
  getYearStatement: atOneMoment(readYearStatement),
  listReportableMembers: atOneMoment(listReportableMembers),
  listDayEarners: atOneMoment(listDayEarners),

  getReportSettings: ({ db }) => reportSettings.read(db),
  async saveReportSettings(call, { threshold }) {
    await reportSettings.change(call.db, { threshold });
    await writeLog(call, 'reportThresholdChanged', String(threshold));
    return { threshold };
  },
} satisfies Partial<Handlers>;

function exportReport(
  call: Call,
  { name, input = {}, format, columns }: Input<'exportReport'>,
): Promise<Download> {
  const report = openReport(call, name);
  const title = titleOf(call, [report.title]);
  return exportRows(call, { ...report, title, input, format, columns });
}

import type { ComponentType } from 'react';
import type { Block } from '../../contract/page/block.ts';
import { onDemand } from './onDemand.ts';

type Views = { [Kind in Block as Kind['type']]: ComponentType<{ block: Kind }> };

/** Each kind of block is fetched on its own, so a page pays only for those that it has. */
export const blockViews: Views = {
  actions: onDemand(async () => (await import('../blocks/ActionsView.tsx')).ActionsView),
  chart: onDemand(async () => (await import('../chart/ChartView.tsx')).ChartView),
  custom: onDemand(async () => (await import('../blocks/CustomView.tsx')).CustomView),
  detail: onDemand(async () => (await import('../blocks/DetailView.tsx')).DetailView),
  diagram: onDemand(async () => (await import('../diagram/DiagramView.tsx')).DiagramView),
  form: onDemand(async () => (await import('../form/FormView.tsx')).FormView),
  grid: onDemand(async () => (await import('../blocks/GridView.tsx')).GridView),
  links: onDemand(async () => (await import('../blocks/LinksView.tsx')).LinksView),
  list: onDemand(async () => (await import('../list/ListView.tsx')).ListView),
  preferences: onDemand(
    async () => (await import('../shell/settings/PreferencesView.tsx')).PreferencesView,
  ),
  report: onDemand(async () => (await import('../report/ReportView.tsx')).ReportView),
  stats: onDemand(async () => (await import('../blocks/StatsView.tsx')).StatsView),
  steps: onDemand(async () => (await import('../blocks/StepsView.tsx')).StepsView),
  table: onDemand(async () => (await import('../blocks/TableView.tsx')).TableView),
  tabs: onDemand(async () => (await import('../blocks/TabsView.tsx')).TabsView),
  text: onDemand(async () => (await import('../blocks/TextView.tsx')).TextView),
};

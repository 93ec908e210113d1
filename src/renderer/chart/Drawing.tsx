import { useMemo, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ChartShape } from '../../contract/page/block.ts';
import { useLocale } from '../display/useLocale.ts';
import { findOption, useOptions } from '../display/useOptions.ts';
import { writeValue } from '../display/writeValue.ts';
import { onDemand } from '../page/onDemand.ts';
import { useScope } from '../page/ScopeContext.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { LoadingState } from '../ui/LoadingState.tsx';
import { plotOf } from './plotOf.ts';
import { PlotTable } from './PlotTable.tsx';

const ChartCanvas = onDemand(async () => (await import('./ChartCanvas.tsx')).ChartCanvas);

/** Draws all of a shape's series, from the `data` in scope. */
export function Drawing({ shape }: { shape: ChartShape }): ReactNode {
  const { t } = useTranslation();
  const scope = useScope();
  const locale = useLocale();
  const options = useOptions(shape.x);
  const plot = useMemo(
    () =>
      options &&
      plotOf(shape, scope, {
        label: (x) => findOption(options, x)?.label ?? (writeValue(x, shape.x, locale) || '—'),
        name: ({ label }) => t(label),
      }),
    [shape, scope, options, locale, t],
  );

  if (!plot) return <LoadingState />;
  if (plot.series.every(({ values }) => values.every((value) => value === null))) {
    return <EmptyState>{t('display.chart.empty')}</EmptyState>;
  }
  const series = new Intl.ListFormat(locale.language).format(plot.series.map(({ name }) => name));
  return (
    <>
      <ChartCanvas kind={shape.kind} plot={plot} label={t('display.chart.name', { series })} />
      <PlotTable plot={plot} heading={t(shape.x.label)} />
    </>
  );
}

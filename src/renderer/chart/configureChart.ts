import type { ChartConfiguration, ChartDataset } from 'chart.js';
import type { ChartShape } from '../../contract/page/block.ts';
import { writeValue, type Locale } from '../display/writeValue.ts';
import type { Plot, Series } from './plotOf.ts';
import type { Palette } from './usePalette.ts';

type Kind = ChartShape['kind'];
export type Configuration = ChartConfiguration<Kind, (number | null)[], string>;

/** Beyond this many, the dots on a line only blur it. */
const MOST_DOTS = 40;

/** Amounts and counts do not share a scale: a format other than the first goes on the right. */
function axisOf({ display }: Series, plot: Plot): 'y' | 'right' {
  return display.format === plot.series[0]?.display.format ? 'y' : 'right';
}

function datasetOf(
  series: Series,
  plot: Plot,
  color?: string,
): ChartDataset<Kind, (number | null)[]> {
  return {
    label: series.name,
    data: series.values,
    yAxisID: axisOf(series, plot),
    borderColor: color,
    backgroundColor: color,
    hoverBorderColor: color,
    hoverBackgroundColor: color,
  };
}

function tickWriter({ display }: Series, { language }: Locale): (value: string | number) => string {
  const short = new Intl.NumberFormat(language, {
    notation: 'compact',
    maximumSignificantDigits: 6,
  });
  return (value) => short.format(Number(value)) + (display.format === 'percent' ? '%' : '');
}

/** Everything that chart.js is told. */
export function configureChart(
  kind: Kind,
  plot: Plot,
  palette: Palette,
  locale: Locale,
): Configuration {
  const font = { family: palette.font };
  const ticks = { color: palette.muted, font };
  const valueAxes = (['y', 'right'] as const).flatMap((id) => {
    const own = plot.series.filter((series) => axisOf(series, plot) === id);
    if (!own[0]) return [];
    const isWhole = own.every(({ values }) =>
      values.every((value) => Number.isInteger(value ?? 0)),
    );
    const axis = {
      position: id === 'y' ? 'left' : 'right',
      beginAtZero: true,
      border: { display: false },
      // With two scales, each must say whose it is.
      title: {
        ...ticks,
        display: own.length < plot.series.length,
        text: own.map(({ name }) => name).join(' · '),
      },
      grid: { display: id === 'y', color: palette.grid },
      ticks: {
        ...ticks,
        maxTicksLimit: 6,
        precision: isWhole ? 0 : undefined,
        callback: tickWriter(own[0], locale),
      },
    } as const;
    return [[id, axis] as const];
  });

  return {
    type: kind,
    data: {
      labels: plot.labels,
      datasets: plot.series.map((series, index) =>
        datasetOf(series, plot, palette.series[index % palette.series.length]),
      ),
    },
    options: {
      animation: false,
      maintainAspectRatio: false,
      locale: locale.language,
      interaction: { mode: 'index', intersect: false },
      datasets: {
        bar: { maxBarThickness: 36, borderRadius: 3 },
        line: { borderWidth: 2, pointRadius: plot.labels.length > MOST_DOTS ? 0 : 2.5 },
      },
      scales: {
        x: {
          grid: { display: false },
          border: { color: palette.grid },
          ticks: plot.isSequence ? { ...ticks, maxRotation: 0, autoSkipPadding: 16 } : ticks,
        },
        ...Object.fromEntries(valueAxes),
      },
      plugins: {
        legend: {
          display: plot.series.length > 1,
          position: 'bottom',
          labels: { color: palette.text, font, usePointStyle: true, boxHeight: 8, padding: 16 },
        },
        tooltip: {
          backgroundColor: palette.surface,
          borderColor: palette.grid,
          borderWidth: 1,
          titleColor: palette.text,
          bodyColor: palette.text,
          titleFont: font,
          bodyFont: font,
          padding: 10,
          boxPadding: 4,
          usePointStyle: true,
          callbacks: {
            label({ datasetIndex, raw }) {
              const series = plot.series[datasetIndex];
              return series && `${series.name}: ${writeValue(raw, series.display, locale)}`;
            },
          },
        },
      },
    },
  };
}

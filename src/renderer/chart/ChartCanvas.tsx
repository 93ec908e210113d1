import { BarController, BarElement, CategoryScale, Chart, Legend, LinearScale } from 'chart.js';
import { LineController, LineElement, PointElement, Tooltip } from 'chart.js';
import { useEffect, useState, type ReactNode } from 'react';
import type { ChartShape } from '../../contract/page/block.ts';
import { useLocale } from '../display/useLocale.ts';
import { configureChart } from './configureChart.ts';
import type { Plot } from './plotOf.ts';
import { usePalette } from './usePalette.ts';

// Only what is registered ends up in the bundle.
Chart.register(BarController, BarElement, LineController, LineElement, PointElement);
Chart.register(CategoryScale, LinearScale, Legend, Tooltip);

interface Props {
  kind: ChartShape['kind'];
  plot: Plot;
  label: string;
}

export function ChartCanvas({ kind, plot, label }: Props): ReactNode {
  const [canvas, setCanvas] = useState<HTMLCanvasElement | null>(null);
  const palette = usePalette(canvas);
  const locale = useLocale();

  useEffect(() => {
    // A browser may refuse a canvas. The table beside it still gives the figures.
    const context = canvas?.getContext('2d');
    if (!context || !palette) return undefined;
    const chart = new Chart(context, configureChart(kind, plot, palette, locale));
    return () => chart.destroy();
  }, [canvas, kind, plot, palette, locale]);

  return <canvas ref={setCanvas} role="img" aria-label={label} data-sequence={plot.isSequence} />;
}

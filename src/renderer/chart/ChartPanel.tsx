import { useMemo, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Option } from '../../contract/page/basics.ts';
import type { ChartShape } from '../../contract/page/block.ts';
import { translateOptions } from '../../contract/page/translateOptions.ts';
import { Boundary } from '../page/Boundary.tsx';
import { useIsShown } from '../page/useIsShown.ts';
import { Button } from '../ui/Button.tsx';
import { SelectControl } from '../widgets/SelectControl.tsx';
import './chart.css';
import { Drawing } from './Drawing.tsx';

interface Props {
  shape: ChartShape;
  /** The period that the `data` in scope is grouped by. By default, the shape's first. */
  period?: Option['value'] | undefined;
  onPeriodChange?: (period: Option['value']) => void;
  /** Stands in for the drawing while its data loads or fails, so the selectors stay as they are. */
  instead?: ReactNode;
}

/** A chart of the `data` in scope, with its selectors for period, indicator, and bars or a line. */
export function ChartPanel({ shape, period, onPeriodChange, instead }: Props): ReactNode {
  const { t } = useTranslation();
  const isShown = useIsShown();
  const [kind, setKind] = useState(shape.kind);
  const [indicator, setIndicator] = useState<string>();

  const offered = useMemo(
    () => shape.series.filter((series) => isShown(series, { row: null })),
    [shape, isShown],
  );
  const chosen = offered.find(({ name }) => name === indicator) ?? offered[0];
  const drawn = useMemo(
    () => ({ ...shape, kind, series: shape.indicator && chosen ? [chosen] : offered }),
    [shape, kind, chosen, offered],
  );

  return (
    <div className="rt-stack">
      <div className="rt-buttons rt-chart-tools">
        {shape.period && onPeriodChange && (
          <SelectControl
            label={t('display.chart.period')}
            options={translateOptions(shape.period.options, t)}
            value={period ?? shape.period.initial}
            onChange={onPeriodChange}
          />
        )}
        {shape.indicator && offered.length > 1 && (
          <SelectControl
            label={t('display.chart.indicator')}
            options={offered.map(({ name, label }) => ({ value: name, label: t(label) }))}
            value={chosen?.name}
            onChange={setIndicator}
          />
        )}
        <div className="rt-chart-kinds" role="group" aria-label={t('display.chart.kind')}>
          {(['bar', 'line'] as const).map((one) => (
            <Button
              key={one}
              label={one === 'bar' ? t('display.chart.bar') : t('display.chart.line')}
              icon={`chart-${one}`}
              iconOnly
              aria-pressed={one === kind}
              onClick={() => setKind(one)}
            />
          ))}
        </div>
      </div>
      <div className="rt-chart">
        {instead || (
          <Boundary>
            <Drawing shape={drawn} />
          </Boundary>
        )}
      </div>
    </div>
  );
}

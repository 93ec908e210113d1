import type { ReactNode } from 'react';
import { useLocale } from '../display/useLocale.ts';
import { writeValue } from '../display/writeValue.ts';
import type { Plot } from './plotOf.ts';

/** A chart's figures for screen readers. `heading` names what runs along its bottom. */
export function PlotTable({ plot, heading }: { plot: Plot; heading: string }): ReactNode {
  const locale = useLocale();
  return (
    <div className="rt-unseen">
      <table>
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            {plot.series.map(({ display, name }) => (
              <th key={display.name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {plot.labels.map((label, row) => (
            <tr key={row}>
              <th scope="row">{label}</th>
              {plot.series.map(({ display, values }) => (
                <td key={display.name}>{writeValue(values[row], display, locale) || '—'}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

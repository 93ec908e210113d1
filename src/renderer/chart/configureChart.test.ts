import { expect, it } from 'vitest';
import type { Format } from '../../contract/page/display.ts';
import { configureChart } from './configureChart.ts';

const palette = { font: '', text: '', muted: '', grid: '', surface: '', series: ['teal', 'gold'] };

function configure(...formats: Format[]) {
  const series = formats.map((format) => ({
    display: { name: format, label: format, value: 'row', format },
    name: format,
    values: [1500],
  }));
  return configureChart('bar', { labels: ['May'], isSequence: false, series }, palette, {
    language: 'en',
    timeZone: 'UTC',
  });
}

it('gives counts a scale of their own beside amounts, and each series a colour', () => {
  expect(configure('amount', 'number', 'amount').data.datasets).toMatchObject([
    { yAxisID: 'y', backgroundColor: 'teal' },
    { yAxisID: 'right', backgroundColor: 'gold' },
    { yAxisID: 'y', backgroundColor: 'teal' },
  ]);
  expect(configure('amount', 'number').options?.scales?.right).toMatchObject({
    title: { display: true, text: 'number' },
  });
  expect(configure('amount').options?.scales).not.toHaveProperty('right');
});

it('writes ticks short, and tooltips in full', () => {
  const { scales, plugins } = configure('amount', 'percent').options!;
  const call = (write: unknown, given: unknown) => (write as (given: unknown) => string)(given);
  expect(call(scales?.y?.ticks?.callback, 1500)).toBe('1.5K');
  expect(call(scales?.right?.ticks?.callback, 20)).toBe('20%');
  expect(call(plugins?.tooltip?.callbacks?.label, { datasetIndex: 0, raw: 1500 })).toBe(
    'amount: 1,500.00',
  );
});

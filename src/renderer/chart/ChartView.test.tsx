import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { beforeEach, expect, it, vi } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /sales:
      get:
        operationId: getSales
        parameters: [{ name: by, in: query, schema: { type: string, enum: [day, week, year], default: day } }]
        responses:
          200:
            description: Sales
            content:
              application/json:
                schema:
                  type: array
                  items:
                    type: object
                    properties: { date: { type: string, format: date }, revenue: { type: number, format: amount }, orders: { type: integer } }
`;
const page = `
  title: title
  body:
    - chart: { call: getSales, period: by, rows: data, x: date, indicator: true, series: { revenue: , orders: } }
`;
const sales: Record<string, object[]> = {
  day: [
    { date: '2026-01-05', revenue: 1200.5, orders: 3 },
    { date: '2026-01-06', orders: 0 },
  ],
  week: [{ date: '2026-01-05', revenue: 9000, orders: 20 }],
  year: [],
};
const handlers = [
  http.get('*/sales', ({ request }) =>
    HttpResponse.json(sales[new URL(request.url).searchParams.get('by')!]),
  ),
];
const cells = () => screen.getAllByRole('cell').map((cell) => cell.textContent);

// jsdom has no canvas. What is painted is for the browser tests.
beforeEach(() => void vi.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null));

it('names the chart, and gives screen readers its figures', async () => {
  await renderPage({ contract, page, handlers });
  expect(screen.getByRole('img')).toHaveAccessibleName(/^Chart of revenue\./);
  expect(screen.getAllByRole('rowheader')[0]).toHaveTextContent('2026-01-05');
  expect(cells()).toEqual(['1,200.50', '—']);
});

it('keeps the indicator, the kind and the focus when the period changes', async () => {
  const { user, query } = await renderPage({ contract, page, handlers });
  await user.selectOptions(screen.getByLabelText('Indicator'), 'orders');
  expect(cells()).toEqual(['3', '0']);
  await user.click(screen.getByRole('button', { name: 'Line' }));
  await user.selectOptions(screen.getByLabelText('Time period'), 'week');

  await waitFor(() => expect(cells()).toEqual(['20']));
  expect(query.get().toString()).toBe('chart.period=week');
  expect(screen.getByRole('button', { pressed: true })).toHaveAccessibleName('Line');
  expect(screen.getByLabelText('Time period')).toHaveFocus();
});

it('says what to do when there is nothing to draw', async () => {
  await renderPage({ contract, page, handlers, query: 'chart.period=year' });
  expect(screen.getByText(/Try another period/)).toBeVisible();
});

it('does not send a period that it does not offer', async () => {
  const { requests } = await renderPage({
    contract,
    page,
    handlers,
    query: 'chart.period=century',
  });
  expect(requests.map(({ url }) => url.search)).toEqual(['?by=day']);
});

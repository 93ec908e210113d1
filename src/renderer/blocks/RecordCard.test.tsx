import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { renderPage, type Fixture } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /record:
      get:
        operationId: getRecord
        responses: { 200: { description: Anything, content: { application/json: { schema: {} } } } }
`;

const show = (block: object, answer: Response, more: Partial<Fixture> = {}) =>
  renderPage({
    contract,
    page: { title: 'title', body: [block] },
    handlers: [http.get('*/record', () => answer)],
    ...more,
  });
const all = (role: string) => screen.getAllByRole(role).map((one) => one.textContent);
const detail = { detail: { title: 'pet', call: 'getRecord' } };

it("takes a detail's items from the data, when the contract does not describe it", async () => {
  const record = { firstName: 'Tom', born_at: '2026-01-31T16:00:00Z', id: 12345, "it's \\": true };
  await show(detail, HttpResponse.json(record), { settings: { timeZone: 'UTC' } });
  expect(all('term')).toEqual(['First name', 'Born at', 'Id', "It's \\"]);
  expect(all('definition')).toEqual(['Tom', '2026-01-31 16:00:00', '12345', 'Yes']);
});

it('says that a record is empty', async () => {
  await show(detail, HttpResponse.json(null));
  expect(screen.getByRole('region', { name: 'pet' })).toHaveTextContent('No data');
});

it('keeps the title above a failure', async () => {
  await show(detail, new HttpResponse(null, { status: 404 }));
  expect(screen.getByRole('region', { name: 'pet' })).toHaveTextContent('does not exist');
});

it('draws figures, without those that are hidden', async () => {
  const items = {
    a: { label: 'kept', format: 'amount' },
    b: { label: 'left', hide: 'data.b == 0' },
  };
  await show({ stats: { call: 'getRecord', items } }, HttpResponse.json({ a: 1200, b: 0 }));
  expect([all('term'), all('definition')]).toEqual([['kept'], ['1,200.00']]);
});

it('draws words with a tone as a notice', async () => {
  await show(
    { text: { call: 'getRecord', value: 'data', tone: 'danger' } },
    HttpResponse.json('<Closed>'),
  );
  expect(screen.getByRole('alert')).toHaveTextContent('<Closed>');
});

it("shows a block's source where the keyboard can scroll and copy it", async () => {
  const { user } = await show(
    { text: { text: 'hello', showSource: true } },
    HttpResponse.json(null),
  );
  await user.tab();
  await user.keyboard('{Enter}');
  await user.tab();
  expect(screen.getByRole('group', { name: 'Source' })).toHaveFocus();
  expect(await navigator.clipboard.readText()).toContain('text: hello');
});

const custom = {
  custom: { name: 'map', call: 'getRecord', values: { next: 'data + 1' }, settings: { zoom: 3 } },
};
const settings = { blocks: ['map'] };

it('hands a registered block its data, values and settings', async () => {
  const registry = { blocks: { map: (props: object) => <output>{JSON.stringify(props)}</output> } };
  await show(custom, HttpResponse.json(1), { settings, registry });
  expect(all('status')).toEqual(['{"data":1,"values":{"next":2},"settings":{"zoom":3}}']);
});

it('names a block that was never registered', async () => {
  await show(custom, HttpResponse.json(1), { settings });
  expect(screen.getByRole('alert')).toHaveTextContent('no block named map');
});

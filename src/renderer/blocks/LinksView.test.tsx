import { fireEvent, screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /tasks:
      get:
        operationId: getTasks
        responses: { 200: { description: Tasks, content: { application/json: { schema: {} } } } }
`;
const links = {
  title: 'tasks',
  call: 'getTasks',
  items: [
    { text: 'unread', count: 'data.unread', open: { go: '/' } },
    {
      each: 'data.bills',
      hide: 'row.isPaid',
      value: 'row.name',
      notes: { remark: {} },
      tone: "row.remark ? 'danger' : null",
      open: { dialog: { title: 'bill', body: [{ text: { value: "'Pay ' + row.name" } }] } },
    },
  ],
};
const show = (tasks, more = {}) =>
  renderPage({
    contract,
    page: { title: 'title', body: [{ links: { ...links, ...more } }] },
    handlers: [http.get('*/tasks', () => HttpResponse.json(tasks))],
  });

it('draws a link for each row that is not hidden, whose steps read that row', async () => {
  const bills = [{ name: 'Tea', remark: 'Late' }, { name: 'Salt', isPaid: true }, { name: 'Rice' }];
  await show({ unread: 1200, bills });
  const lines = screen.getAllByRole('listitem');
  expect(lines.map((line) => [line.textContent, line.dataset.tone])).toEqual([
    [expect.stringMatching(/unread1,200$/i), undefined],
    ['TeaLate', 'danger'],
    ['Rice', undefined],
  ]);
  expect(screen.getByRole('link', { name: /unread/i })).toHaveAttribute('href');
  fireEvent.click(screen.getByRole('button', { name: 'Rice' }));
  expect(await screen.findByText('Pay Rice')).toBeInTheDocument();
});

it('draws nothing, not even its title, when no link is left', async () => {
  await show({ unread: 0, bills: null });
  expect(document.querySelector('[data-block=links]')).toBeEmptyDOMElement();
});

it('says its `empty` text instead, if it has one', async () => {
  await show({ bills: [] }, { empty: 'idle' });
  expect(screen.getByRole('region', { name: /tasks/i })).toHaveTextContent(/idle/i);
});

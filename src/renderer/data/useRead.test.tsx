import { act, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { pageState, settled } from '../../../tests/support/dom/drawPage.tsx';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';
import { refreshReads } from './readQuery.ts';

const contract = `
  paths:
    /pet:
      get:
        operationId: getPet
        parameters: [{ name: id, in: query, schema: { type: integer } }]
        responses:
          200:
            description: A pet
            content:
              application/json:
                schema: { type: object, properties: { name: { type: string }, legs: { type: integer } } }
`;
const page = `
  title: title
  params: { id: integer }
  body:
    - text: { call: getPet, with: { id: params.id }, value: "data.name + ' ' + 4 / data.legs" }
    - actions: [{ label: leave, go: /other }]
`;
const pet = (name: string, legs = 4) => HttpResponse.json({ name, legs });
const failure = () => new HttpResponse(null, { status: 500 });

function gate() {
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { open, opened };
}

it('counts the page as loading until its last read has answered', async () => {
  const { open, opened } = gate();
  const handlers = [http.get('*/pet', () => opened.then(() => pet('Tom')))];
  await renderPage({ contract, page, handlers, wait: false });
  await screen.findByRole('button', { name: 'leave' });
  expect(pageState()).toBe('loading');
  open();
  await screen.findByText('Tom 1');
  expect(pageState()).toBe('ready');
});

it('counts it as in error until a failed read is tried again', async () => {
  const handlers = [
    http.get('*/pet', failure, { once: true }),
    http.get('*/pet', () => pet('Tom')),
  ];
  const { user } = await renderPage({ contract, page, handlers });
  expect(pageState()).toBe('error');
  await user.click(screen.getByRole('button', { name: 'Try again' }));
  await screen.findByText('Tom 1');
  expect(pageState()).toBe('ready');
});

it('shows a broken block its error, and leaves the rest working', async () => {
  const { user, visited } = await renderPage({
    contract,
    page,
    handlers: [http.get('*/pet', () => pet('Kaa', 0))],
  });
  expect(screen.getByRole('alert')).toHaveTextContent('division by zero');
  expect(pageState()).toBe('error');
  await user.click(screen.getByRole('button', { name: 'leave' }));
  expect(visited).toEqual(['/other']);
});

it('keeps what it has if a refresh fails, and says so', async () => {
  const handlers = [
    http.get('*/pet', () => pet('Tom'), { once: true }),
    http.get('*/pet', failure),
  ];
  const { runtime } = await renderPage({ contract, page, handlers });
  await act(() => refreshReads(runtime));
  expect(screen.getByRole('alert')).toHaveTextContent('Server connection failed');
  expect(screen.getByText('Tom 1')).toBeVisible();
});

it('gives up a slow read once its input has changed', async () => {
  const asked: Request[] = [];
  const handlers = [
    http.get('*/pet', ({ request }) => (asked.push(request) === 1 ? gate().opened : pet('New'))),
  ];
  const { query, runtime } = await renderPage({
    contract,
    page,
    handlers,
    query: 'id=1',
    wait: false,
  });
  await waitFor(() => expect(asked).toHaveLength(1));
  act(() => query.set(new URLSearchParams('id=2')));
  await settled();
  expect(screen.getByText('New 1')).toBeVisible();
  expect([runtime.api.activity.get().read, runtime.toasts.get()]).toEqual([0, []]);
});

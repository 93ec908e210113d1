import { screen, waitFor, within } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /terms:
      get:
        operationId: getTerms
        responses:
          200:
            description: Terms
            content: { application/json: { schema: { type: object, properties: { rate: { type: number } } } } }
    /pay:
      post:
        operationId: pay
        x-terms: getTerms
        x-review:
          - { label: amount, value: form.amount, format: amount }
          - { label: fee, value: 'percent(form.amount, terms.rate)', format: amount }
        requestBody:
          content:
            application/json:
              schema:
                type: object
                properties: { amount: { type: number }, to: { type: string }, pin: { type: string, format: password } }
        responses: { 204: { description: Paid } }
`;
const page = `
  title: title
  body:
    - actions:
        - { label: pay, call: pay, with: { amount: 1250, to: "'Ravi'", pin: "'135790'" }, then: { go: /other } }
`;

async function pressPay(terms: () => Response = () => HttpResponse.json({ rate: 2 })) {
  const view = await renderPage({ contract, page, handlers: [http.get('*/terms', terms)] });
  await view.user.click(screen.getByRole('button', { name: 'pay' }));
  return { ...view, payments: () => view.requests.filter(({ method }) => method === 'POST') };
}
const review = () => screen.findByRole('dialog', { name: 'Check before you send' });

it('shows all that will be sent but the password, and sends it once confirmed', async () => {
  const { user, payments, visited } = await pressPay();
  const lines = within(await review()).getAllByRole('definition');
  expect(lines.map((line) => line.textContent)).toEqual(['1,250.00', '25.00', 'Ravi']);
  expect(payments()).toEqual([]);

  await user.dblClick(screen.getByRole('button', { name: 'Confirm' }));
  await waitFor(() => expect(visited).toEqual(['/other']));
  expect(payments().map(({ body }) => body)).toEqual([{ amount: 1250, to: 'Ravi', pin: '135790' }]);
});

it.each(['Cancel', 'Close'])('sends nothing after %s', async (name) => {
  const { user, payments, visited } = await pressPay();
  await user.click(within(await review()).getByRole('button', { name }));
  expect(screen.queryByRole('dialog')).toBeNull();

  // The button works again only once its steps have ended.
  await user.click(screen.getByRole('button', { name: 'pay' }));
  await review();
  expect([payments(), visited]).toEqual([[], []]);
});

it('sends nothing if the terms cannot be loaded', async () => {
  const { payments } = await pressPay(() => new HttpResponse(null, { status: 500 }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Server connection failed');
  expect([payments(), screen.queryByRole('dialog')]).toEqual([[], null]);
});

it('sends nothing if the review cannot be drawn, and lets her try again', async () => {
  let rate: unknown = 'two';
  const { user, payments } = await pressPay(() => HttpResponse.json({ rate }));
  expect(await screen.findByRole('alert')).toHaveTextContent('expected a number but got text');
  expect([payments(), screen.queryByRole('dialog')]).toEqual([[], null]);

  rate = 2;
  await user.click(screen.getByRole('button', { name: 'pay' }));
  expect(await review()).toHaveTextContent('25.00');
});

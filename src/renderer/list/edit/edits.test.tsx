import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { gate, object, renderForm } from '../../../../tests/support/form/renderForm.tsx';
import {
  button,
  makeBooks,
  renderList,
  rowOf,
} from '../../../../tests/support/list/renderList.tsx';

const stepper = {
  widget: 'stepper',
  values: { max: 1005 },
  call: 'markBooks',
  with: { ids: '[row.id]', price: 'value' },
};
const basket = {
  columns: { name: null, price: { edit: stepper } },
  keptSelection: {
    selected: "row.kind == 'novel'",
    disabled: 'row.id == 4',
    call: 'markBooks',
    with: { ids: "pluck(rows, 'id')", kind: "value ? 'novel' : 'atlas'" },
  },
  bar: {
    figures: { price: null },
    actions: [
      {
        label: 'buy',
        needs: 'some',
        unselected: 'pickFirst',
        call: 'markBooks',
        with: { ids: '[]' },
      },
    ],
  },
};

/** The server stores each change once the gate is open, and refuses a price of 7. */
async function renderBasket(count: number) {
  const [books, sent, answer] = [makeBooks(count), [], gate()];
  const mark = http.post('*/mark', async ({ request }) => {
    const { ids, ...change } = await request.json();
    sent.push({ ids, ...change });
    await answer.opened;
    if (change.price === 7) return HttpResponse.json({}, { status: 422 });
    for (const id of ids) Object.assign(books[id - 1], change);
    return HttpResponse.json({});
  });
  return { ...(await renderList(basket, { books, handlers: [mark] })), sent, answer };
}

const price = () => rowOf('Book 1').getByRole('textbox');
const box = (name: string) => rowOf(name).getByLabelText('Select this row');

it('counts every quick tap, sends only the last that waits, and holds a button back meanwhile', async () => {
  const { user, sent, answer } = await renderBasket(1);
  await user.tripleClick(await screen.findByRole('button', { name: 'One more' }));
  expect(price()).toHaveValue('1003');
  await user.click(button('buy'));
  expect(sent).toEqual([{ ids: [1], price: 1001 }]);

  answer.open();
  await waitFor(() => expect(sent.slice(1)).toEqual([{ ids: [1], price: 1003 }, { ids: [] }]));
  expect(document.querySelector('.rt-total-bar')).toHaveTextContent('1,003.00');
  await user.tripleClick(button('One more'));
  expect(price()).toHaveValue('1005');
});

it('saves typed text when it is finished, and goes back after a refusal', async () => {
  const { user, sent, answer } = await renderBasket(1);
  answer.open();
  await user.clear(await screen.findByRole('textbox'));
  await user.keyboard('7');
  expect(sent).toEqual([]);
  await user.keyboard('{Enter}');
  await waitFor(() => expect(price()).toHaveValue('1000'));
  expect(sent).toEqual([{ ids: [1], price: 7 }]);
});

it('keeps a selection on the server, without the rows that cannot be selected', async () => {
  const { user, sent, answer } = await renderBasket(4);
  expect(box('Book 1')).toBeChecked();
  expect(box('Book 4')).toBeDisabled();
  await user.click(screen.getByLabelText(/Select all/));
  expect(box('Book 2')).toBeChecked();
  await user.click(screen.getByLabelText(/Select all/));
  answer.open();
  await waitFor(() => expect(sent.at(-1)).toEqual({ ids: [1, 2, 3], kind: 'atlas' }));
  await user.click(button('buy'));
  expect(await screen.findByText('pickFirst')).toBeInTheDocument();
});

it('runs a form’s button only on valid input, beside a bar that follows it', async () => {
  const { user, saved } = await renderForm({
    input: object(
      {
        size: { type: 'string', enum: ['small', 'large'] },
        count: { type: 'integer', minimum: 1 },
      },
      ['size'],
    ),
    form: {
      fields: { size: { widget: 'chips' }, count: { widget: 'stepper', initial: 1 } },
      bar: { figures: { total: { value: 'form.count * 12' } } },
      actions: [{ label: 'now', needs: 'valid', call: 'save', with: { size: 'form.size' } }],
    },
  });
  await user.click(await screen.findByRole('button', { name: 'One less' }));
  await user.dblClick(button('One more'));
  expect(document.querySelector('.rt-total-bar')).toHaveTextContent('36');
  await user.click(button('now'));
  await waitFor(() => expect(screen.getByRole('radiogroup')).toBeInvalid());
  await user.click(screen.getByRole('radio', { name: /large/ }));
  await user.click(button('now'));
  await waitFor(() => expect(saved()).toEqual([{ size: 'large' }]));
});

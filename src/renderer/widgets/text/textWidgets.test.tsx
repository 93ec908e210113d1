import { fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { afterEach, expect, test, vi } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';
import { answering, jsonContent } from '../../../../tests/support/jsonContent.ts';

afterEach(() => void vi.useRealTimers());

test('an amount stays as typed, and is sent as its number', async () => {
  const { user, submit, expectRefusal } = await renderFields({
    properties: { price: { type: 'number', format: 'amount' } },
  });
  const price = screen.getByLabelText('price');
  await user.type(price, '1,2');
  await expectRefusal(price, /Enter a number/);
  await user.type(price, '００.50');
  expect(price).toHaveValue('1,2００.50');
  expect(await submit()).toEqual({ price: 1200.5 });
});

test('a password can be shown, and keeps its spaces', async () => {
  const { user, submit } = await renderFields({
    properties: { secret: { type: 'string', format: 'password' } },
    fields: { secret: { autocomplete: 'current-password', settings: { digits: true } } },
  });
  const secret = screen.getByLabelText('secret');
  expect(secret).toMatchObject({
    type: 'password',
    autocomplete: 'current-password',
    inputMode: 'numeric',
  });
  await user.type(secret, ' 12 ');
  await user.click(screen.getByRole('button', { name: 'Show' }));
  expect(secret).toHaveAttribute('type', 'text');
  expect(secret).toHaveFocus();
  expect(await submit()).toEqual({ secret: ' 12 ' });
});

test('tags come from Enter, a pasted column and text left in the input', async () => {
  const { user, submit } = await renderFields({
    properties: { sizes: { type: 'array', items: { type: 'integer' }, uniqueItems: true } },
  });
  await user.type(await screen.findByLabelText('sizes'), '1,200{Enter}7{Enter}');
  await user.paste('2\r\n1200\r\n３');
  await user.click(screen.getByRole('button', { name: 'Remove 7' }));
  await user.keyboard('4');
  expect(await submit()).toEqual({ sizes: [1200, 2, 3, 4] });
});

test('the Enter that ends a composition adds no tag', async () => {
  const { user } = await renderFields({
    properties: { tags: { type: 'array', items: { type: 'string' } } },
  });
  const tags = await screen.findByLabelText('tags');
  await user.type(tags, 'お茶');
  fireEvent.keyDown(tags, { key: 'Enter', isComposing: true });
  expect(tags).toHaveValue('お茶');
});

test('a colour is sent in its full form', async () => {
  const { user, submit, expectRefusal } = await renderFields({
    properties: { tint: { type: 'string', format: 'color' } },
  });
  const tint = await screen.findByLabelText('tint');
  await user.type(tint, '0F');
  await expectRefusal(tint, /Enter a colour/);
  await user.type(tint, '7');
  await user.tab();
  expect(tint).toHaveValue('#00ff77');
  expect(await submit()).toEqual({ tint: '#00ff77' });
});

test("a code's countdown starts only on success, outlasts typing, and ends", async () => {
  const phone = { type: 'string' };
  const asked: unknown[] = [];
  const { user, submit } = await renderFields({
    properties: { phone, code: { type: 'string' } },
    fields: {
      phone: {},
      code: { widget: 'code', call: { call: 'sendCode', with: { phone: 'form.phone' } } },
    },
    paths: {
      '/code': {
        post: {
          operationId: 'sendCode',
          requestBody: jsonContent({ type: 'object', properties: { phone } }),
          responses: answering({}),
        },
      },
    },
    handlers: [
      http.post('*/code', async ({ request }) => {
        asked.push(await request.json());
        return HttpResponse.json({}, { status: asked.length === 1 ? 403 : 200 });
      }),
    ],
  });
  vi.useFakeTimers({ toFake: ['Date'] });
  await user.type(screen.getByLabelText('phone'), '012');
  await user.click(await screen.findByRole('button', { name: 'Send code' }));
  expect(await screen.findByRole('alert')).toHaveTextContent('Access denied.');

  const send = screen.getByRole('button', { name: 'Send code' });
  fireEvent.click(send);
  fireEvent.click(send);
  const button = await screen.findByRole('button', { name: 'Again in 60 s' });
  expect(asked).toEqual([{ phone: '012' }, { phone: '012' }]);
  await user.keyboard('０１２ 345');
  expect(button).toBeDisabled();

  vi.setSystemTime(Date.now() + 60_000);
  await waitFor(() => expect(button).toHaveTextContent('Send again'));
  expect(await submit()).toEqual({ phone: '012', code: '012345' });
});

import { act, fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';

test.each([
  ['{"a": ', /not valid JSON/],
  ['{"a": 1e999}', /too large/],
])('the JSON %s stops the submit until it is mended', async (text, reason) => {
  const { user, submit, saved, expectRefusal } = await renderFields({
    properties: { extra: {} },
    stored: '{"extra": {"old": true}}',
  });
  const extra = await screen.findByLabelText('extra');
  await user.clear(extra);
  await user.paste(text);
  await expectRefusal(extra, reason);
  expect(extra).toHaveValue(text);

  await user.clear(extra);
  await user.paste('[9007199254740993]');
  await user.click(screen.getByRole('button', { name: 'Tidy up' }));
  expect(extra).toHaveValue('[\n  9007199254740993\n]');
  await submit();
  expect(saved).toEqual(['{"extra":[9007199254740993]}']);
});

test('a JSON string is sent as that string', async () => {
  const { user, submit } = await renderFields({ properties: { extra: {} } });
  await user.type(await screen.findByLabelText('extra'), '"12"');
  expect(await submit()).toEqual({ extra: '12' });
});

test('Markdown is marked from the bar, and previewed', async () => {
  const { user, submit } = await renderFields({
    properties: { body: { type: 'string', format: 'markdown' } },
  });
  await user.type(await screen.findByLabelText('body'), 'Some ');
  await user.click(screen.getByRole('button', { name: 'Bold' }));
  await user.keyboard('news');
  await act(async () => fireEvent.click(screen.getByRole('button', { name: 'Preview' })));
  expect(await screen.findByRole('strong')).toHaveTextContent('news');
  expect(await submit()).toEqual({ body: 'Some **news**' });
});

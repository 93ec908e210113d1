import { act, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { object, renderForm } from '../../../../tests/support/form/renderForm.tsx';

/** Fills a form in, leaves it, and comes back to it in a new session. */
async function comeBack({ hasExpired, as }: { hasExpired: boolean; as: string }) {
  const input = object({ name: { type: 'string' }, pin: { type: 'string', format: 'password' } });
  const form = await renderForm({
    input,
    session: { key: 'old', id: 'mei' },
    place: (block) => ({ grid: { hide: "params.q == 'away'", body: [block] } }),
  });
  const { session } = form.runtime;
  await form.user.type(form.field('name'), 'Half done');
  await form.user.type(form.field('pin'), '135790');

  act(() => session.expired.set(hasExpired));
  expect(form.hasUnsaved()).toBe(!hasExpired);
  act(() => session.end());
  act(() => form.query.set(new URLSearchParams('q=away')));
  expect(screen.queryByLabelText('name')).toBeNull();
  act(() => session.start({ key: 'new', id: as }, false));
  act(() => form.query.set(new URLSearchParams()));
  await screen.findByLabelText('name');
  return form;
}

test('after an expired session, she finds her form as she left it, but for the password', async () => {
  const form = await comeBack({ hasExpired: true, as: 'mei' });
  expect(form.field('name')).toHaveValue('Half done');
  expect(form.field('pin')).toHaveValue('');
  expect(form.hasUnsaved()).toBe(true);
});

test.each([
  ['for someone else', { hasExpired: true, as: 'ali' }],
  ['after signing out', { hasExpired: false, as: 'mei' }],
])('nothing is kept %s', async (_, how) => {
  expect((await comeBack(how)).field('name')).toHaveValue('');
});

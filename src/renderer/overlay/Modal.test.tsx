import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, onTestFinished, test } from 'vitest';
import { setWindowWidth } from '../../../tests/support/dom/windowWidth.ts';
import { object, renderForm } from '../../../tests/support/form/renderForm.tsx';

const text = { type: 'string' };

async function openDialog(before: object[] = []) {
  const form = await renderForm({
    input: object({ name: text, email: text }),
    place: (block) => ({ actions: [{ label: 'open', dialog: { body: [...before, block] } }] }),
  });
  await form.user.click(screen.getByRole('button', { name: 'open' }));
  return { ...form, name: await screen.findByLabelText('name') };
}

test('a dialog that starts with a form is ready to type in, also once its code is at hand', async () => {
  const { name, user } = await openDialog();
  await waitFor(() => expect(name).toHaveFocus());
  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.getByRole('button', { name: 'open' })).toHaveFocus());
  await user.keyboard('{Enter}');
  await waitFor(() => expect(screen.getByLabelText('name')).toHaveFocus());
});

test('a dialog with something to read first does not skip it', async () => {
  await openDialog([{ text: 'ui.unsaved' }]);
  await waitFor(() => expect(screen.getByRole('button', { name: 'Close' })).toHaveFocus());
});

test('the Escape that cancels Chinese or Japanese input leaves the dialog open', async () => {
  const { name } = await openDialog();
  await waitFor(() => expect(name).toHaveFocus());
  const escape = { key: 'Escape', code: 'Escape' };
  fireEvent.keyDown(name, { ...escape, isComposing: true });
  fireEvent.keyDown(name, { ...escape, keyCode: 229 });
  expect(name).toBeInTheDocument();

  fireEvent.keyDown(name, escape);
  await waitFor(() => expect(name).not.toBeInTheDocument());
});

test('a question starts on the answer that loses nothing', async () => {
  const { name, user } = await openDialog();
  await user.type(name, 'Mei');
  await user.click(screen.getByRole('button', { name: 'Close' }));
  await screen.findByText('What you entered will be lost.');
  await waitFor(() =>
    expect(screen.getAllByRole('button', { name: 'Cancel' }).at(-1)).toHaveFocus(),
  );
});

test('Escape reaches only the dialog in front, and none in a hidden tab', async () => {
  const { name, user } = await openDialog();
  const holder = screen.getByRole('dialog').parentElement!;
  holder.hidden = true;
  await user.keyboard('{Escape}');
  expect(name).toBeInTheDocument();

  holder.hidden = false;
  await user.type(name, 'Mei{Escape}');
  const question = await screen.findByText('What you entered will be lost.');
  await user.keyboard('{Escape}');
  await waitFor(() => expect(question).not.toBeInTheDocument());
  expect(screen.getAllByRole('dialog')).toHaveLength(1);
  expect(name).toHaveValue('Mei');
});

test('Back dismisses a dialog on a phone only', async () => {
  const { name, runtime } = await openDialog();
  expect(runtime.leaveGuard.uncover()).toBe(false);

  const width = innerWidth;
  onTestFinished(() => setWindowWidth(width));
  act(() => setWindowWidth(390));
  act(() => void runtime.leaveGuard.uncover());
  await waitFor(() => expect(name).not.toBeInTheDocument());
});

import { waitFor } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLeaveGuard } from '../../runtime/createLeaveGuard.ts';
import { createRouter } from './createRouter.ts';

function underDialog() {
  history.replaceState(null, '', '/home');
  const guard = createLeaveGuard();
  const router = createRouter('/', guard);
  onTestFinished(router.listen());
  router.go('/notes');
  const dismiss = vi.fn(() => true);
  return { router, dismiss, remove: guard.addCover(dismiss) };
}

test("the browser's Back dismisses what covers the page, and the next one leaves", async () => {
  const { router, dismiss, remove } = underDialog();
  history.back();
  await waitFor(() => expect(dismiss).toHaveBeenCalledOnce());
  await waitFor(() => expect(location.pathname).toBe('/notes'));
  expect(router.get()).toBe('/notes');

  remove();
  history.back();
  await waitFor(() => expect(router.get()).toBe('/home'));
});

test("a page's own step back leaves at once", async () => {
  const { router, dismiss } = underDialog();
  router.back('/');
  await waitFor(() => expect(router.get()).toBe('/home'));
  expect(dismiss).not.toHaveBeenCalled();
});

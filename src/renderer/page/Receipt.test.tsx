import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const answer = '{ 200: { description: It, content: { application/json: { schema: {} } } } }';
const contract = `
  paths:
    /letter: { get: { operationId: getLetter, responses: ${answer} } }
    /seen: { post: { operationId: markSeen, x-receipt: true, responses: ${answer} } }
    /burn: { post: { operationId: burnLetter, responses: ${answer} } }
`;
const pageThatSends = (call) => ({
  title: 'title',
  data: { letter: 'getLetter' },
  receipt: { call, when: '!letter.isSeen' },
  body: [
    { text: { value: "letter.isSeen ? 'Seen' : 'New'" } },
    { actions: [{ label: 'next', follow: 'letter.next' }] },
    { actions: [{ label: 'away', follow: 'letter.away' }] },
  ],
});

it('is sent once the window is in sight, and the reads then load again', async () => {
  const hidden = vi.spyOn(document, 'hidden', 'get').mockReturnValue(true);
  onTestFinished(() => hidden.mockRestore());
  let receipts = 0;
  const links = { next: '/letters/2?tab=a', away: '/\t/example.com' };
  const { runtime, user, visited } = await renderPage({
    contract,
    page: pageThatSends('markSeen'),
    handlers: [
      http.get('*/letter', () => HttpResponse.json({ isSeen: receipts > 0, ...links })),
      http.post('*/seen', () => HttpResponse.json({ receipts: (receipts += 1) })),
    ],
  });
  await user.click(await screen.findByRole('button', { name: 'away' }));
  await user.click(screen.getByRole('button', { name: 'next' }));
  await waitFor(() => expect(visited).toEqual([links.next]));
  expect(receipts).toBe(0);

  hidden.mockReturnValue(false);
  document.dispatchEvent(new Event('visibilitychange'));
  document.dispatchEvent(new Event('visibilitychange'));
  expect(runtime.api.activity.get().write).toBe(0);
  await screen.findByText('Seen');
  expect(receipts).toBe(1);
});

it('cannot be any other write', async () => {
  await expect(renderPage({ contract, page: pageThatSends('burnLetter') })).rejects.toThrow(
    'x-receipt',
  );
});

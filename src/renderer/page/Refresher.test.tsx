import { screen } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it, onTestFinished, vi } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const answer = '{ 200: { description: It, content: { application/json: { schema: {} } } } }';
const contract = `
  paths:
    /job: { get: { operationId: getJob, responses: ${answer} } }
    /outcome: { get: { operationId: getOutcome, responses: ${answer} } }
`;

it('loads its data while the condition holds, then everything once, and then stops', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const asked = { job: 0, outcome: 0 };
  await renderPage({
    contract,
    page: {
      title: 'title',
      data: { job: 'getJob' },
      refresh: { seconds: 2, while: 'job.done < 100' },
      body: [
        { detail: { record: 'job', items: { done: { label: 'title', format: 'progress' } } } },
        { text: { call: 'getOutcome', value: 'data.text' } },
      ],
    },
    handlers: [
      http.get('*/job', () => HttpResponse.json({ done: 50 * asked.job++ })),
      http.get('*/outcome', () => HttpResponse.json({ text: `Read ${(asked.outcome += 1)}` })),
    ],
  });

  vi.advanceTimersByTime(2000);
  await screen.findByText('50%');
  expect(screen.getByRole('progressbar')).toHaveValue(50);
  expect(asked.outcome).toBe(1);
  vi.advanceTimersByTime(2000);
  await screen.findByText('Read 2');
  expect(vi.getTimerCount()).toBe(0);
});

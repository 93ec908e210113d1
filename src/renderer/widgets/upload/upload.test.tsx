import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';
import { answering } from '../../../../tests/support/jsonContent.ts';
import { CallError } from '../../data/CallError.ts';
import type { CallOptions } from '../../data/createApi.ts';

const url = { type: 'string', format: 'file' };
const file = (name: string, size = 3) => new File(['x'.repeat(size)], name);

interface Sending extends CallOptions {
  input: Record<string, unknown>;
  finish: (url: string) => void;
  fail: (error: Error) => void;
}

/** Node's fetch cannot send jsdom's files, so uploads stop at the API. A browser test goes on. */
async function renderUpload(schema: object, own: object = {}) {
  const body = {
    type: 'object',
    properties: { file: { type: 'string', format: 'binary' }, folder: { type: 'string' } },
  };
  const view = await renderFields({
    properties: { papers: schema },
    fields: { papers: { call: { call: 'upload', with: { folder: "'tax'" } }, ...own } },
    paths: {
      '/upload': {
        post: {
          operationId: 'upload',
          requestBody: { content: { 'multipart/form-data': { schema: body } } },
          responses: answering({}),
        },
      },
    },
  });
  const sendings: Sending[] = [];
  const { call } = view.runtime.api;
  const spy = vi.spyOn(view.runtime.api, 'call').mockImplementation((operation, input, options) => {
    if (operation.id !== 'upload') return call(operation, input, options);
    return new Promise((resolve, fail) => {
      const finish = (url: string) => resolve({ data: { url }, headers: new Headers() });
      sendings.push({ ...options, input, finish, fail });
    });
  });
  const control = await screen.findByLabelText('papers');
  const drop = (...files: File[]) => fireEvent.drop(control, { dataTransfer: { files } });
  return { ...view, sendings, spy, drop };
}

test('files go up in order with progress, and the form waits for them', async () => {
  const { user, drop, sendings, saved } = await renderUpload({ type: 'array', items: url });
  const first = file('a.pdf');
  drop(first, file('b.pdf'));
  expect(sendings.map(({ input }) => input)).toEqual([{ folder: 'tax', file: first }]);
  act(() => sendings[0]!.onProgress!(0.4));
  expect(screen.getByRole('progressbar', { name: /a\.pdf/ })).toHaveAttribute(
    'aria-valuenow',
    '40',
  );

  await user.click(screen.getByRole('button', { name: 'Submit' }));
  await act(async () => sendings[0]!.finish('/f/1'));
  expect(saved).toEqual([]);
  await act(async () => sendings[1]!.finish('/f/2'));
  await waitFor(() => expect(saved).toEqual(['{"papers":["/f/1","/f/2"]}']));
});

test('a cancelled or failed replacement leaves the earlier file', async () => {
  const { user, drop, sendings, submit } = await renderUpload(url);
  drop(file('a.pdf'));
  await act(async () => sendings[0]!.finish('/f/1'));

  drop(file('b.pdf'));
  await user.click(screen.getByRole('button', { name: 'Cancel the upload of b.pdf' }));
  expect(sendings[1]!.signal!.aborted).toBe(true);
  await act(async () => sendings[1]!.finish('/f/late'));

  drop(file('c.pdf'));
  await act(async () => sendings[2]!.fail(new CallError('refused', 'It is damaged.')));
  expect(screen.getByRole('alert')).toHaveTextContent('c.pdf was not uploaded: It is damaged.');
  expect(await submit()).toEqual({ papers: '/f/1' });
});

test('a file that cannot pass is refused by name, and the others go on', async () => {
  const settings = { maxSize: 1024, accept: '.pdf' };
  const { drop, sendings } = await renderUpload(
    { type: 'array', items: url, maxItems: 1 },
    { settings },
  );
  drop(
    file('big.pdf', 1025),
    file('a.exe'),
    file('nil.pdf', 0),
    file('OK.PDF', 1024),
    file('z.pdf'),
  );
  expect(screen.getAllByRole('alert').map((alert) => alert.textContent)).toEqual([
    'big.pdf is larger than 1 kB.',
    'a.exe is not of an accepted type (.pdf).',
    'nil.pdf is empty.',
    'z.pdf was not added: the limit is 1.',
  ]);
  expect(sendings).toMatchObject([{ input: { file: { name: 'OK.PDF' } } }]);
});

test('a binary input holds the files themselves', async () => {
  const items = { type: 'string', format: 'binary' };
  const { user, drop, sendings, spy } = await renderUpload(
    { type: 'array', items },
    { call: undefined },
  );
  const kept = file('b.pdf');
  drop(file('a.pdf'), kept);
  await user.click(screen.getByRole('button', { name: 'Remove a.pdf' }));
  await user.click(screen.getByRole('button', { name: 'Submit' }));
  await waitFor(() => expect(spy).toHaveBeenCalledOnce());
  expect(spy.mock.calls[0]![1].papers).toSatisfy(
    (files: File[]) => files.length === 1 && files[0] === kept,
  );
  expect(sendings).toEqual([]);
});

test('stored files are picked up to the limit, and put in order', async () => {
  const items = "['/a.pdf', '/b.pdf', '/c.pdf']";
  const { user, submit } = await renderUpload(
    { type: 'array', items: url, maxItems: 2 },
    { widget: 'file', options: { items, value: 'option', label: 'option' } },
  );
  await user.click(screen.getByRole('button', { name: 'Choose from the library' }));
  for (const name of ['/a.pdf', '/b.pdf', '/c.pdf']) await user.click(screen.getByTitle(name));
  expect(screen.getByRole('alert')).toHaveTextContent('/c.pdf was not added: the limit is 2.');
  await user.click(screen.getByRole('button', { name: 'Move /b.pdf up' }));
  expect(await submit()).toEqual({ papers: ['/b.pdf', '/a.pdf'] });
});

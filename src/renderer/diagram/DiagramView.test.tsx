import { screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { expect, it } from 'vitest';
import { mockServer } from '../../../tests/support/dom/mockServer.ts';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /parts:
      get:
        operationId: listParts
        parameters:
          - { name: of, in: query, schema: { type: integer } }
          - { name: q, in: query, schema: { type: string } }
          - { name: page, in: query, schema: { type: integer } }
          - { name: size, in: query, schema: { type: integer } }
        responses:
          200:
            description: Parts
            content:
              application/json:
                schema:
                  properties:
                    part: &part
                      properties: { id: { type: integer }, name: { type: string }, in: { type: integer }, parts: { type: integer }, locked: { type: boolean } }
                    rows: { type: array, items: *part }
                    total: { type: integer }
`;
const settings = {
  profile: {
    list: {
      paging: { by: 'page', page: 'page', size: 'size', first: 1 },
      rows: 'rows',
      total: 'total',
    },
  },
};
const diagram = {
  ...{ call: 'listParts', input: 'of', node: 'data.part', above: 'row.in', count: 'row.parts' },
  ...{ pageSize: 2, items: { name: { card: 'title' } } },
  search: { call: 'listParts', input: 'q' },
  open: { go: { to: '/other/:id', with: { id: 'row.id' } } },
};

const parts = [
  { id: 1, name: 'Bicycle', parts: 3 },
  { id: 2, name: 'Wheel', in: 1, parts: 1 },
  { id: 3, name: 'Saddle', in: 1, parts: 0, locked: true },
  { id: 4, name: 'Bell', in: 1, parts: 0 },
  { id: 5, name: 'Hub', in: 2, parts: 1 },
  { id: 6, name: 'Axle', in: 5, parts: 0 },
];
const handlers = [
  http.get('*/parts', ({ request }) => {
    const { of = 1, q, page, size } = Object.fromEntries(new URL(request.url).searchParams);
    const all = parts.filter((part) => (q ? part.name.includes(q) : part.in === +of));
    const rows = all.slice((+page - 1) * +size, +page * +size);
    return HttpResponse.json({ part: parts[+of - 1], rows, total: all.length });
  }),
];

const draw = (more = {}) => {
  const page = { title: 'title', body: [{ diagram: { ...diagram, ...more } }] };
  return renderPage({ contract, settings, page, handlers });
};
const item = (name) => screen.getByRole('treeitem', { name });
const outline = () =>
  screen
    .queryAllByRole('treeitem')
    .map((one) => `${one.getAttribute('aria-level')} ${one.firstChild!.textContent!.trim()}`);
const expectOutline = (...lines) => waitFor(() => expect(outline()).toEqual(lines));

it('opens two levels, and the rest by keyboard', async () => {
  const { user, visited } = await draw();
  await expectOutline('1 Bicycle', '2 Wheel', '3 Hub', '2 Saddle', '2 Show more (1 left)');
  expect(item('Saddle')).not.toHaveAttribute('aria-expanded');

  await user.click(screen.getByRole('combobox'));
  await user.keyboard('{Tab}{Tab}{Tab}{ArrowDown}{ArrowRight}{ArrowRight}');
  await screen.findByRole('treeitem', { name: 'Axle' });
  await user.keyboard('{ArrowRight}{Enter}');
  await waitFor(() => expect(visited).toEqual(['/other/6']));

  await user.keyboard('{End}{Enter}');
  await screen.findByRole('treeitem', { name: 'Bell' });
  expect(item('Saddle')).toHaveFocus();
  await user.keyboard('{Home}{ArrowDown}{ArrowLeft}');
  await expectOutline('1 Bicycle', '2 Wheel', '2 Saddle', '2 Bell');
});

it('starts at a node that was found, goes up from it, and returns', async () => {
  const { user } = await draw();
  await user.type(screen.getByRole('combobox'), 'Ax');
  await user.click(await screen.findByRole('option', { name: 'Axle' }));
  await expectOutline('1 Axle');
  await user.click(screen.getByRole('button', { name: 'Up one level' }));
  await expectOutline('1 Hub', '2 Axle');
  await user.click(screen.getByRole('button', { name: 'Back to the start' }));
  await waitFor(() => expect(outline()[0]).toBe('1 Bicycle'));
  expect(screen.getByRole('button', { name: 'Up one level' })).toHaveAttribute(
    'aria-disabled',
    'true',
  );
});

it('keeps the tree when a branch fails, and tries that again', async () => {
  const { user } = await draw();
  mockServer.use(
    http.get('*/parts', () => new HttpResponse(null, { status: 404 }), { once: true }),
  );
  await user.click(await screen.findByRole('button', { name: 'Expand' }));
  await user.click(await screen.findByRole('treeitem', { name: 'Not loaded. Try again' }));
  expect(await screen.findByRole('treeitem', { name: 'Axle' })).toHaveAttribute('aria-level', '4');
});

it('opens an empty place, unless it is locked', async () => {
  const vacancy = { when: 'row.parts == 0', locked: 'row.locked', open: { go: '/other' } };
  const { user, visited } = await draw({
    pageSize: 3,
    vacancy: { ...vacancy, label: 'free', lockedLabel: 'locked' },
  });
  await user.click(item('locked'));
  expect(visited).toEqual([]);
  await user.click(item('free'));
  await waitFor(() => expect(visited).toEqual(['/other']));
});

it.each([
  [{ input: 'off' }, 'Unknown input "off"'],
  [{ rowKey: 'key' }, 'Unknown column "key"'],
  [{ node: 'data.prat' }, '"prat"'],
  [{ items: { nmae: {} } }, 'Unknown column "nmae"'],
  [{ vacancy: { when: 'row.free', label: 'free' } }, '"free"'],
  [{ search: { call: 'listParts', input: 'text' } }, 'Unknown input "text"'],
])('is not compiled with %j', async (fault, message) => {
  await expect(draw(fault)).rejects.toThrow(message);
});

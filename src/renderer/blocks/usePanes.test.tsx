import { screen } from '@testing-library/react';
import { expect, it } from 'vitest';
import { renderPage } from '../../../tests/support/dom/renderPage.tsx';

const contract = `
  paths:
    /note:
      get:
        operationId: getNote
        responses: { 200: { description: A note, content: { application/json: { schema: { type: string, examples: [Loaded] } } } } }
`;
const page = (kind: string) => `
  title: title
  body:
    - ${kind}:
        id: pane
        panes:
          one: { title: one, body: [{ text: first }] }
          secret: { title: secret, hide: true, body: [{ text: never }] }
          two: { title: two, body: [{ text: { call: getNote, value: data } }] }
          three: { title: three, body: [{ text: last }] }
`;
const openTab = () => screen.getByRole('tab', { selected: true });

it('loads a tab when it is first opened, and keeps it from then on', async () => {
  const { user, requests, query } = await renderPage({ contract, page: page('tabs') });
  expect(requests).toEqual([]);
  await user.click(screen.getByRole('tab', { name: 'two' }));
  const note = await screen.findByText('Loaded');
  expect(query.get().toString()).toBe('pane=two');
  expect(screen.getByRole('tabpanel')).toHaveAccessibleName('two');

  await user.click(screen.getByRole('tab', { name: 'one' }));
  expect(note).not.toBeVisible();
  await user.click(screen.getByRole('tab', { name: 'two' }));
  expect(note).toBeVisible();
  expect(requests).toHaveLength(1);
});

it.each([
  ['three', 'three'],
  ['secret', 'one'],
  ['gone', 'one'],
])('opens a URL that names %s at %s', async (name, want) => {
  await renderPage({ contract, page: page('tabs'), query: `pane=${name}` });
  expect(openTab()).toHaveTextContent(want);
});

it('moves between tabs with the keys, round the ends', async () => {
  const { user } = await renderPage({ contract, page: page('tabs') });
  await user.tab();
  for (const [key, want] of [
    ['ArrowLeft', 'three'],
    ['ArrowRight', 'one'],
    ['ArrowRight', 'two'],
    ['End', 'three'],
    ['Home', 'one'],
  ]) {
    await user.keyboard(`{${key}}`);
    expect(openTab()).toHaveTextContent(want!);
    expect(openTab()).toHaveFocus();
  }
});

it('goes forward and back through steps, and says where it is', async () => {
  const { user } = await renderPage({ contract, page: page('steps') });
  const buttons = () =>
    screen.getAllByRole('button', { name: /Next|Previous/ }).map((button) => button.textContent);
  expect(buttons()).toEqual(['Next']);
  await user.click(screen.getByRole('button', { name: 'Next' }));
  await user.click(screen.getByRole('button', { name: 'Next' }));
  expect(buttons()).toEqual(['Previous']);
  expect(screen.getByRole('list', { name: 'Step 3 of 3' })).toHaveFocus();

  await user.click(screen.getByRole('button', { name: 'Previous' }));
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('two');
  expect(screen.getByText('last')).not.toBeVisible();

  expect(screen.getByRole('button', { name: 'three' })).toBeDisabled();
  await user.click(screen.getByRole('button', { name: 'one' }));
  expect(screen.getByRole('listitem', { current: 'step' })).toHaveTextContent('one');
});

import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { http, HttpResponse } from 'msw';
import { describe, expect, test } from 'vitest';
import { gate, object, refuse, renderForm } from '../../../../tests/support/form/renderForm.tsx';
import type { WidgetProps } from '../../widgets/WidgetProps.ts';

const text = { type: 'string' };
const input = object({ name: text, email: { ...text, format: 'email' } }, ['name']);
const REQUIRED = 'This is required.';

describe('errors', () => {
  test('wait until she leaves the field, and go as she mends it', async () => {
    const form = await renderForm({ input });
    await form.user.type(form.field('email'), 'mei@');
    expect(form.field('email')).not.toHaveAccessibleDescription();
    await form.user.tab();
    expect(form.field('email')).toHaveAccessibleDescription('Enter a valid email address.');
    await form.user.type(form.field('email'), 'example.com');
    expect(form.field('email')).not.toHaveAccessibleDescription();
  });

  test('do not appear between the press and the release of a click', async () => {
    const form = await renderForm({ input });
    await form.user.click(form.field('name'));
    await form.user.pointer({ keys: '[MouseLeft>]', target: document.body });
    expect(screen.queryByText(REQUIRED)).toBeNull();
    await form.user.pointer('[/MouseLeft]');
    expect(screen.getByText(REQUIRED)).toBeVisible();
  });

  test('stop a submit, and the first one gets the focus', async () => {
    const form = await renderForm({ input });
    await form.user.type(form.field('email'), 'x{Enter}');
    await waitFor(() => expect(form.field('name')).toHaveFocus());
    expect(form.field('name')).toHaveAccessibleDescription(REQUIRED);
    expect(form.saved()).toEqual([]);
  });

  test('from the server can bring out a field, until a submit succeeds', async () => {
    const asking = () =>
      HttpResponse.json({ fields: { pin: 'Add your PIN.' }, needsPin: true }, { status: 422 });
    const form = await renderForm({
      input: object({ name: text, pin: text }),
      form: { fields: { name: {}, pin: { hide: '!refusal.data.needsPin' } } },
      handlers: [http.post('*/save', asking, { once: true })],
    });
    await form.user.type(form.field('name'), 'Mei');
    expect(screen.queryByLabelText('pin')).toBeNull();
    await form.submit();
    expect(form.field('pin')).toHaveAccessibleDescription('Add your PIN.');
    await form.user.keyboard('1234');
    await form.submit();
    expect(form.saved()).toEqual([{ name: 'Mei' }, { name: 'Mei', pin: '1234' }]);
    expect(screen.queryByLabelText('pin')).toBeNull();
  });

  test('in a password let her type it afresh', async () => {
    const handlers = [http.post('*/save', () => refuse('No.', { pin: 'Wrong.' }))];
    const form = await renderForm({
      input: object({ pin: { ...text, format: 'password' } }),
      handlers,
    });
    await form.user.type(form.field('pin'), '111111');
    await form.submit();
    await form.user.keyboard('135790');
    expect(form.field('pin')).toHaveValue('135790');
  });

  test('of a property that is not drawn are said by name', async () => {
    const form = await renderForm({
      input: object({ name: text, shopId: { type: 'integer' } }, ['shopId']),
      form: { with: { shopId: 'null' } },
    });
    await form.submit();
    expect(screen.getByRole('alert')).toHaveTextContent(`shopId: ${REQUIRED}`);
  });

  test('from the server stand beside their field until it changes', async () => {
    const handlers = [http.post('*/save', () => refuse('No.', { name: 'Taken.', shop: 'Shut.' }))];
    const form = await renderForm({ input, handlers });
    await form.user.type(form.field('name'), 'Mei');
    await form.submit();
    expect(form.field('name')).toHaveFocus();
    expect(screen.getByRole('alert')).toHaveTextContent('shop: Shut.');

    await form.user.type(form.field('email'), 'x');
    expect(form.field('name')).toHaveAccessibleDescription('Taken.');
    await form.user.type(form.field('name'), '2');
    expect(form.field('name')).not.toHaveAccessibleDescription();
  });

  test.each([
    [() => refuse('Closed today.'), 'Closed today.'],
    [() => HttpResponse.error(), 'The server did not respond.'],
  ])('with no field are said in the form, and nothing is lost (%#)', async (answer, said) => {
    const form = await renderForm({ input, handlers: [http.post('*/save', answer)] });
    await form.user.type(form.field('name'), 'Mei');
    await form.submit();
    expect(screen.getByRole('alert')).toHaveTextContent(said);
    expect(form.field('name')).toHaveValue('Mei');
    expect(form.hasUnsaved()).toBe(true);
  });
});

describe('a submit', () => {
  test('happens once, however she clicks, and leaves a fresh form', async () => {
    const { open, opened } = gate();
    const handlers = [http.post('*/save', () => opened.then(() => HttpResponse.json({ id: 7 })))];
    const then = { go: { to: '/other/:id', with: { id: 'form.name + result.id' } } };
    const form = await renderForm({ input, handlers, form: { then } });
    await form.user.type(form.field('name'), 'Mei');
    await form.user.dblClick(form.button());
    await form.user.keyboard('{Enter}');
    open();
    await form.idle();
    expect([form.saved(), form.visited]).toEqual([[{ name: 'Mei' }], ['/other/Mei7']]);

    // The second click of a double click whose first has already been answered.
    fireEvent.click(form.button(), { detail: 2 });
    await form.idle();
    expect(screen.queryByText(REQUIRED)).toBeNull();
    expect(form.field('name')).toHaveValue('');
    expect(form.hasUnsaved()).toBe(false);
  });

  test.each([
    [false, 'Mei Ling'],
    [true, 'Mei'],
  ])('of a loaded record, with reset %s, leaves "%s"', async (reset, left) => {
    const form = await renderForm({
      input,
      reads: { get: { answer: input } },
      form: { load: 'get', reset },
      handlers: [http.get('*/get', () => HttpResponse.json({ name: 'Mei' }))],
    });
    await form.user.type(form.field('name'), ' Ling');
    await form.submit();
    expect(form.saved()).toEqual([{ name: 'Mei Ling' }]);
    expect(form.field('name')).toHaveValue(left);
  });

  test('is not set off by the Enter that ends a composition', async () => {
    const form = await renderForm({ input });
    const goesThrough = (keys: object) =>
      fireEvent.keyDown(form.field('name'), { key: 'Enter', ...keys });
    expect([{ isComposing: true }, { keyCode: 229 }, {}].map(goesThrough)).toEqual([
      false,
      false,
      true,
    ]);
  });

  test('closes its dialog, and Cancel asks before losing changes', async () => {
    const place = (form: object) => ({
      actions: { actions: [{ label: 'open', dialog: { body: [form] } }] },
    });
    const form = await renderForm({ input, place });
    await form.user.click(screen.getByRole('button', { name: 'open' }));
    await form.user.type(await screen.findByLabelText('name'), 'Mei');
    await form.user.click(screen.getByRole('button', { name: 'Cancel' }));
    await screen.findByText('What you entered will be lost.');
    await form.user.click(screen.getAllByRole('button', { name: 'Cancel' }).at(-1)!);

    await form.submit();
    await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
    expect([form.saved(), form.hasUnsaved()]).toEqual([[{ name: 'Mei' }], false]);
  });

  test('with no call of its own keeps what she typed until its steps succeed', async () => {
    const handlers = [http.post('*/save', () => refuse('No.'), { once: true })];
    const then = { call: 'save', with: { name: 'form.who' } };
    const block = { call: undefined, fields: { who: { local: 'string' } }, then };
    const form = await renderForm({ input, handlers, form: block });
    await form.user.type(form.field('who'), 'Mei');
    await form.submit();
    expect(form.field('who')).toHaveValue('Mei');
    expect(form.hasUnsaved()).toBe(true);
    await form.submit();
    expect(form.field('who')).toHaveValue('');
  });

  test.each([
    ['/photo.png', [{ name: '/photo.png' }]],
    [undefined, []],
  ])('waits for an upload, which ends with %s', async (outcome, wanted) => {
    let widget: WidgetProps;
    const form = await renderForm({
      input: object({ name: text }),
      registry: { widgets: { text: (props) => ((widget = props), null) } },
    });
    widget!.onBusy!(true);
    await form.user.click(form.button());
    expect(form.button()).toHaveAttribute('aria-busy');
    act(() => {
      if (outcome) widget.onChange(outcome);
      widget.onBusy!(false);
    });
    await form.idle();
    expect(form.saved()).toEqual(wanted);
    expect(screen.queryAllByText(/An upload did not finish/)).toHaveLength(outcome ? 0 : 1);
  });
});

describe('steps', () => {
  const stepped = {
    input: object({ name: text, city: text, note: text }, ['name', 'city']),
    form: {
      steps: [
        { title: 'who', fields: { name: {} } },
        { title: 'where', fields: { city: { hide: "form.name == 'local'" } } },
        { title: 'last', fields: { note: {} } },
      ],
    },
  };
  const current = () => screen.getByRole('listitem', { current: 'step' });

  test('are checked one by one, and a server error leads back to its step', async () => {
    const handlers = [http.post('*/save', () => refuse('No.', { name: 'Taken.' }))];
    const form = await renderForm({ ...stepped, handlers });
    await form.submit();
    expect(screen.getAllByText(REQUIRED)).toHaveLength(1);
    for (const [typed, next] of [
      ['Mei', 'city'],
      ['Ipoh', 'note'],
      ['Hi', 'name'],
    ] as const) {
      await form.user.keyboard(`${typed}{Enter}`);
      await waitFor(() => expect(form.field(next)).toHaveFocus());
    }
    expect(form.saved()).toEqual([{ name: 'Mei', city: 'Ipoh', note: 'Hi' }]);
    expect(current()).toHaveTextContent('who');
    expect(form.field('name')).toHaveAccessibleDescription('Taken.');
  });

  test('with nothing to ask are skipped in both directions', async () => {
    const form = await renderForm(stepped);
    await form.user.type(form.field('name'), 'local');
    await form.submit();
    expect(current()).toHaveTextContent('last');
    await form.user.click(screen.getByRole('button', { name: 'Previous' }));
    expect(current()).toHaveTextContent('who');
  });
});

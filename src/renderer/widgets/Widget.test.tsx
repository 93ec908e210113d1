import { screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { renderFields } from '../../../tests/support/dom/renderFields.tsx';
import type { WidgetProps } from './WidgetProps.ts';

const Stars = ({ id, onChange }: WidgetProps) => (
  <button id={id} type="button" onClick={() => onChange(5)} />
);

test('an application adds widgets, and replaces built-in ones', async () => {
  const { user, submit } = await renderFields({
    properties: { rating: { type: 'integer' }, count: { type: 'integer' } },
    fields: { rating: { widget: 'stars' }, count: {} },
    settings: { widgets: ['stars'] },
    registry: { widgets: { stars: Stars, number: Stars } },
  });
  await user.click(screen.getByLabelText('rating'));
  await user.click(screen.getByLabelText('count'));
  expect(await submit()).toEqual({ rating: 5, count: 5 });
});

test('what she does not change goes back exactly, even if she tabs through it', async () => {
  const text = (format?: string) => ({ type: 'string', format });
  const record = {
    name: [text(), '" a "'],
    note: [{ type: 'string', maxLength: 500 }, '"a\\r\\nb"'],
    id: [{ type: 'integer' }, '9007199254740993'],
    tiny: [{ type: 'number' }, '1e-7'],
    day: [text('date'), '"2026-01-01"'],
    time: [text('time'), '"09:30:00.5+08:00"'],
    moment: [text('date-time'), '"2026-01-01T09:30:00.123456-05:00"'],
    color: [text('color'), '"#0F766E"'],
    body: [text('markdown'), '"*a*  \\n"'],
    tags: [{ type: 'array', items: text() }, '["a","a"," b"]'],
    kind: [{ ...text(), 'x-dictionary': 'kind' }, '"retired"'],
    extra: [{}, '{"b":18446744073709551615,"a":null}'],
  };
  const entries = Object.entries(record);
  const stored = `{${entries.map(([name, [, json]]) => `"${name}":${json}`).join()}}`;
  const { user, submit, saved, hasUnsaved } = await renderFields({
    properties: Object.fromEntries(entries.map(([name, [schema]]) => [name, schema as object])),
    dictionaries: { kind: { a: 'kind.a' } },
    stored,
  });

  for (const name of Object.keys(record)) {
    await user.click(await screen.findByLabelText(name));
    await user.tab();
  }
  expect(screen.getByLabelText('tiny')).toHaveValue('0.0000001');
  expect(screen.getByLabelText('kind')).toHaveDisplayValue('retired');
  expect(hasUnsaved()).toBe(false);
  await submit();
  expect(saved).toEqual([stored]);
});

import { act, fireEvent, screen } from '@testing-library/react';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renderFields } from '../../../../tests/support/dom/renderFields.tsx';

const day = { type: 'string', format: 'date' };
const settings = { timeZone: 'Asia/Kuala_Lumpur' };
const range = (own?: object) => ({
  settings,
  properties: { from: day, to: day },
  fields: { period: { parts: ['from', 'to'], settings: own } },
});
const button = (name: string | RegExp) => screen.findByRole('button', { name });
// The calendar suspends for its code, and resumes only after an `act` that is awaited.
const open = (opener: HTMLElement) => act(async () => fireEvent.click(opener));

// At the site it is already 1 March. In the browser it is still February.
beforeEach(() => {
  vi.stubEnv('TZ', 'America/Los_Angeles');
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-02-28T17:00:00Z') });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('days and times are sent as they are shown, whatever zone the browser is in', async () => {
  const { user, submit } = await renderFields({
    settings,
    properties: {
      day,
      time: { type: 'string', format: 'time' },
      moment: { type: 'string', format: 'date-time' },
    },
    stored: '{"day": "2026-03-01", "moment": "2026-01-31T23:30:00Z"}',
  });
  expect(await screen.findByLabelText('moment')).toHaveValue('2026-02-01 07:30:00');
  await user.type(await screen.findByLabelText('time'), '9:30');
  const [forDay, forMoment] = screen.getAllByRole('button', { name: 'Open the calendar' });
  await open(forDay!);
  await user.click(await button(/March 8, 2026/));
  await open(forMoment!);
  await user.click(await button(/February 3, 2026/));

  expect(screen.getByLabelText('time')).toHaveValue('09:30:00');
  expect(await submit()).toEqual({
    day: '2026-03-08',
    time: '09:30:00',
    moment: '2026-02-02T23:30:00.000Z',
  });
});

test('a day that does not exist is refused, and stays to be mended', async () => {
  const { user, submit, expectRefusal } = await renderFields({ properties: { day } });
  const input = screen.getByLabelText('day');
  await user.type(input, '2026/2/30');
  await expectRefusal(input, /Enter a real date/);
  await user.type(input, '{Backspace}');
  expect(await submit()).toEqual({ day: '2026-02-03' });
});

test("presets go by the site's today", async () => {
  const { user, submit } = await renderFields(range({ preset: 'thisMonth' }));
  expect(screen.getByRole('textbox', { name: /End date/ })).toHaveValue('2026-03-31');
  await open(await button('Open the calendar'));
  await user.click(await button('This week'));
  expect(await submit()).toEqual({ from: '2026-02-23', to: '2026-03-01' });
});

test('two clicks make a range, in either order and across years', async () => {
  const { user, submit } = await renderFields(range());
  await open(await button('Open the calendar'));
  await user.click(await button(/March 10, 2026/));
  await user.selectOptions(screen.getByLabelText('Choose a month'), 'Jan');
  await user.click(await button('Previous month'));
  await user.click(await button(/December 31, 2025/));
  expect(await submit()).toEqual({ from: '2025-12-31', to: '2026-03-10' });
});

test('a reversed range says so and is not sent, while an open one is', async () => {
  const { user, submit, expectRefusal } = await renderFields(range());
  const from = screen.getByRole('textbox', { name: /Start date/ });
  await user.type(from, '20260310');
  await user.type(screen.getByRole('textbox', { name: /End date/ }), '20260309');
  expect(from).toHaveAccessibleDescription(/must not be after/);
  await expectRefusal(from, /must not be after/);
  await user.clear(from);
  expect(await submit()).toEqual({ to: '2026-03-09' });
});

import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { setUpOffice } from '../support/browser/office/setUpOffice.ts';
import { openPage, settled, visit } from '../support/browser/pages.ts';
import { PC, PHONE } from '../support/browser/setUpBrowser.ts';
import { answerUnsaved, button, choose, fromUserMenu, tabsOf } from '../support/browser/shell.ts';

const { enter } = setUpOffice();
const draft = (page: Page) => openPage(page).getByLabel('Text');
const scrollOf = (page: Page) => page.evaluate(() => scrollY);
const scroll = (page: Page, top: number) =>
  page.evaluate(
    (top) =>
      new Promise((resolve) => {
        addEventListener('scroll', resolve, { once: true });
        scrollTo(0, top);
      }),
    top,
  );

test('each tab keeps its form, address and scroll position, and shows fresh data', async () => {
  const { page, office } = await enter('notes');
  await page.getByRole('button', { name: /next/i }).click();
  const address = page.url();
  expect(address).toContain('?');
  await page.getByText('Memo 51').waitFor();
  await scroll(page, 700);

  await choose(page, 'Write');
  expect(await scrollOf(page)).toBe(0);
  await draft(page).fill('A draft');
  office.notes[50]!.text = 'Changed meanwhile';
  await choose(page, 'Notes');
  expect([page.url(), await scrollOf(page)]).toEqual([address, 700]);
  await page.getByText('Changed meanwhile').waitFor();
  expect(await openPage(page).count()).toBe(1);

  await page.goBack();
  expect(await draft(page).inputValue()).toBe('A draft');
  expect(await page.title()).toBe('Write - Office');
  expect(
    await page
      .getByRole('navigation', { name: 'You are here' })
      .getByRole('listitem')
      .allInnerTexts(),
  ).toEqual(['Work', 'Write']);
});

test('tabs outlast a reload and can be closed, but home cannot', async () => {
  const { page } = await enter('notes');
  await choose(page, 'Write');
  await visit(page, 'notes/3');
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home', 'Notes', 'Write', 'Note']);
  expect(await button(page, 'Close Home').count()).toBe(0);

  await choose(page, 'Notes');
  await button(page, 'Close Notes').click();
  expect(page.url()).toMatch(/notes\/3$/);
  await button(page, 'Tab actions').click();
  await button(page, 'Close other tabs').click();
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home', 'Note']);
  await button(page, 'Tab actions').click();
  await button(page, 'Close all tabs').click();
  expect(await tabsOf(page).allInnerTexts()).toEqual(['Home']);
  expect(page.url()).toMatch(/home$/);
});

test('a dialog goes into the background with its tab, and comes back filled in', async () => {
  const { page } = await enter('notes');
  await choose(page, 'Home');
  await button(page, 'Add').click();
  await page.getByRole('dialog').getByLabel('Text').fill('A draft');
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.goForward();
  expect(await page.getByRole('dialog').getByLabel('Text').inputValue()).toBe('A draft');
});

test('a phone returns to her place in a list, and opens it anew at the top', async () => {
  const { page } = await enter('notes', { viewport: PHONE });
  await page.getByText('Memo 30').scrollIntoViewIfNeeded();
  const top = (await scrollOf(page)) + 1;
  await scroll(page, top);
  await page.getByText('Memo 30').click();
  await draft(page).waitFor();
  await button(page, 'Back').click();
  await page.waitForFunction((top) => scrollY === top, top);

  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name: 'Notes' }).click();
  await settled(page);
  expect(await scrollOf(page)).toBe(0);
});

describe('unsaved changes', () => {
  test('are asked about when their tab closes, even from the background', async () => {
    const { page } = await enter('write');
    await draft(page).fill('A draft');
    await choose(page, 'Notes');
    await button(page, 'Close Write').click();
    await answerUnsaved(page, 'Cancel');
    await choose(page, 'Write');
    expect(await draft(page).inputValue()).toBe('A draft');

    await button(page, 'Close Write').click();
    await answerUnsaved(page, 'Discard');
    await choose(page, 'Write');
    expect(await draft(page).inputValue()).toBe('');
  });

  test('are asked about when their route gets other parameters, by a button or by going back', async () => {
    const { page } = await enter('notes/1');
    await draft(page).fill('About one');
    await button(page, 'Second note').click();
    await answerUnsaved(page, 'Cancel');
    expect(page.url()).toMatch(/notes\/1$/);
    await button(page, 'Second note').click();
    await answerUnsaved(page, 'Discard');
    await page.waitForURL('notes/2');
    expect(await draft(page).inputValue()).toBe('');

    await draft(page).fill('About two');
    await page.goBack();
    await answerUnsaved(page, 'Cancel');
    await page.waitForURL('notes/2');
    expect(await draft(page).inputValue()).toBe('About two');
    await page.goBack();
    await answerUnsaved(page, 'Discard');
    await openPage(page).getByText('1', { exact: true }).waitFor();
    await page.goForward();
    await openPage(page).getByText('2', { exact: true }).waitFor();
  });

  test('survive a narrower window, and are then asked about on every way out', async () => {
    const { page, office } = await enter('write');
    await draft(page).fill('A draft');
    await page.setViewportSize(PHONE);
    await page.getByRole('navigation', { name: 'Shortcuts' }).getByText('Notes').click();
    await answerUnsaved(page, 'Cancel');
    await fromUserMenu(page, 'Sign out');
    await answerUnsaved(page, 'Cancel');
    await fromUserMenu(page, 'Clear cache');
    await answerUnsaved(page, 'Cancel');
    expect(office.sessions.size).toBe(1);

    const unloading = page.waitForEvent('dialog');
    await page.close({ runBeforeUnload: true });
    expect((await unloading).type()).toBe('beforeunload');
    await (await unloading).dismiss();
    await page.setViewportSize(PC);
    expect(await draft(page).inputValue()).toBe('A draft');
  });

  test('are forgotten once saved', async () => {
    const { page } = await enter('write');
    await draft(page).fill('A draft');
    await button(page, 'Save').click();
    await page.getByText('Operation succeeded.').waitFor();
    await button(page, 'Close Write').click();
    await page.waitForURL('home');
  });
});

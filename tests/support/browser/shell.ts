import type { Locator, Page } from 'playwright-core';
import { settled } from './pages.ts';

// The shell's own controls, by their English names.

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export function menuOf(page: Page): Locator {
  return page.getByRole('navigation', { name: 'Menu', exact: true });
}

export function tabsOf(page: Page): Locator {
  return page.getByRole('navigation', { name: 'Open pages' }).getByRole('link');
}

/** Follows an entry of the menu that is on show, and waits for its page. */
export async function choose(page: Page, title: string): Promise<Locator> {
  await menuOf(page).getByRole('link', { name: title, exact: true }).click();
  return settled(page);
}

export async function fromUserMenu(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: /^User menu/ }).click();
  await button(page, name).click();
}

/** Answers the question about unsaved changes, which must come. */
export async function answerUnsaved(page: Page, answer: 'Cancel' | 'Discard'): Promise<void> {
  await button(page.getByRole('dialog', { name: 'Unsaved changes' }), answer).click();
}

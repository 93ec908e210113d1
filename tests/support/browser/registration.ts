import type { Locator, Page } from 'playwright-core';
import { newcomer, registrationUnder } from '../server/newcomer.ts';
import { openPage, settled } from './pages.ts';
import { button } from './shell.ts';

// These fill the forms by their English labels.

/** A control of the step that is on show. */
export function field(page: Page, label: string): Locator {
  const name = new RegExp(`^${label}\\s*\\*?$`);
  return openPage(page)
    .getByLabel(name)
    .and(page.locator('input, select'))
    .filter({ visible: true });
}

export async function next(page: Page): Promise<void> {
  await button(openPage(page), 'Next').click();
}

export async function fillPasswords(page: Page, person: ReturnType<typeof newcomer>) {
  await field(page, 'Sign-in password').fill(person.newPassword);
  await field(page, 'Confirm sign-in password').fill(person.newPassword);
  await field(page, 'Transaction password').fill(person.newTransactionPassword);
  await field(page, 'Confirm transaction password').fill(person.newTransactionPassword);
}

/** From the first step of `/memregister`, whose place it keeps, to the step after her account. */
export async function fillNewcomer(page: Page): Promise<void> {
  const person = registrationUnder({ account: '' });
  await next(page);
  await field(page, 'Full name').fill(person.name);
  await field(page, 'ID number').fill(person.idNumber);
  await field(page, 'Mobile number').fill(person.phone);
  await field(page, 'Email').fill(person.email);
  await next(page);
  await field(page, 'Bank').selectOption({ label: person.bank.bankName });
  await field(page, 'Account number').fill(person.bank.accountNumber);
  await field(page, 'Account holder').fill(person.bank.accountName);
  await fillPasswords(page, person);
  await next(page);
}

/** Registers a newcomer at the place that the open form shows, and gives her member number. */
export async function registerNewcomer(page: Page): Promise<string> {
  await fillNewcomer(page);
  await next(page);
  return finishRegistration(page);
}

/** Sends the form from its last step, and gives her member number. */
export async function finishRegistration(page: Page): Promise<string> {
  await openPage(page).getByLabel('accepts the agreement').check();
  await button(openPage(page), 'Register').click();
  await button(page.getByRole('dialog').or(page.getByRole('alertdialog')), 'Confirm').click();
  await page.waitForURL(/\/regDetail\//);
  await settled(page);
  return page.url().split('/').at(-1)!;
}

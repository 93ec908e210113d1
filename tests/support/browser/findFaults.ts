import axe from 'axe-core';
import type { Page } from 'playwright-core';

declare global {
  interface Window {
    axe?: typeof axe;
  }
}

/** A rule's findings all have its impact, so these could find nothing serious. */
const MILD_RULES = Object.fromEntries(
  (axe as unknown as { _audit: { rules: axe.Rule[] } })._audit.rules
    .filter(({ impact }) => impact === 'minor' || impact === 'moderate')
    .map(({ id }) => [id, { enabled: false }]),
);

/** What is on show now and should not be: serious or critical axe findings, and sideways scroll. */
export async function findFaults(page: Page): Promise<string[]> {
  return [...(await findBarriers(page)), ...(await findOverflow(page))];
}

/** Serious and critical axe findings, apart from those inside `except`. */
export async function findBarriers(page: Page, except: string[] = []): Promise<string[]> {
  // Loading axe takes longer than running it, so each document gets it once.
  for (const frame of page.frames()) {
    if (await frame.evaluate(() => !window.axe)) await frame.evaluate(`${axe.source};0`);
  }
  return page.evaluate(
    async ({ exclude, rules }) => {
      const { violations } = await window.axe!.run(
        { exclude },
        { resultTypes: ['violations'], rules },
      );
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) =>
          nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
        );
    },
    { exclude: except, rules: MILD_RULES },
  );
}

export async function findOverflow(page: Page): Promise<string[]> {
  const excess = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
  return excess > 0 ? [`The page scrolls ${excess} px sideways.`] : [];
}

import assert from 'node:assert';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';
import { openWindow } from './openWindow.ts';
import { FIELDS, HIDING_TEXT } from './screens.ts';

const TEXT = 'thequickbrownfoxjumpsoveradog';
const BETWEEN_KEYS = 50;
/** Long enough for work that a contender puts off until the typing stops. */
const AFTER_KEYS = 400;

/** The main thread's milliseconds for one key: all of them, and those in script. */
export interface Keystroke {
  all: number;
  script: number;
}

export interface OpenForm {
  /** Types a text into the first field, which all the hide expressions read. */
  type: () => Promise<Keystroke>;
  /** Checks that the typed text is submitted, and that the fields which should hide do. */
  finish: () => Promise<void>;
}

export async function openForm(browser: Browser, url: string, hides: boolean): Promise<OpenForm> {
  const { page, devTools, close } = await openWindow(browser);
  const inputs = page.locator('form input[type=text]:visible');
  async function expectFields(count: number): Promise<void> {
    await inputs.nth(count - 1).waitFor();
    await inputs.nth(count).waitFor({ state: 'detached' });
  }
  async function spent(): Promise<Keystroke> {
    const { metrics } = await devTools.send('Performance.getMetrics');
    const of = (wanted: string): number =>
      1000 * (metrics.find(({ name }) => name === wanted)?.value ?? NaN);
    return { all: of('TaskDuration'), script: of('ScriptDuration') };
  }

  await page.goto(url);
  await expectFields(FIELDS.length);
  await devTools.send('Performance.enable', { timeDomain: 'threadTicks' });

  return {
    async type() {
      await inputs.first().fill('a');
      await sleep(AFTER_KEYS);
      const before = await spent();
      for (const key of TEXT) {
        await page.keyboard.press(key);
        await sleep(BETWEEN_KEYS);
      }
      await sleep(AFTER_KEYS);
      const after = await spent();
      return {
        all: (after.all - before.all) / TEXT.length,
        script: (after.script - before.script) / TEXT.length,
      };
    },
    async finish() {
      const [request] = await Promise.all([
        page.waitForRequest('**/api/records'),
        page.locator('button[type=submit]:visible').click(),
      ]);
      const entered = Object.fromEntries(FIELDS.map(({ name, initial }) => [name, initial]));
      assert.deepEqual(request.postDataJSON(), { ...entered, field1: `a${TEXT}` });
      if (hides) {
        await page.reload();
        await expectFields(FIELDS.length);
        await inputs.first().fill(HIDING_TEXT);
        await expectFields(FIELDS.filter((field) => !field.hides).length);
        await inputs.first().press('x');
        await expectFields(FIELDS.length);
      }
      await close();
    },
  };
}

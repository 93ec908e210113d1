import type { Browser, Page } from 'playwright-core';
import { onTestFinished } from 'vitest';

const PETS = [
  { id: 1, name: 'Mochi', born: '2021-03-04' },
  { id: 2, name: 'Kopi', born: '2019-11-30' },
];

/** Opens the example application, and stands in for its API. */
export async function openHost(browser: Browser, url: string) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1100 } });
  onTestFinished(() => page.close());
  page.setDefaultTimeout(90_000);
  const errors: string[] = [];
  const scripts: string[] = [];
  const calls: { call: string; token: string | undefined; body: unknown }[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (line) => /error|warning/.test(line.type()) && errors.push(line.text()));
  page.on('request', (sent) => sent.resourceType() === 'script' && scripts.push(sent.url()));

  await page.route(`${new URL(url).origin}/api/**`, (route) => {
    const request = route.request();
    const { pathname, searchParams } = new URL(request.url());
    const call = `${request.method()} ${pathname}`;
    calls.push({ call, token: request.headers().authorization, body: request.postDataJSON() });
    if (request.method() === 'POST') return route.fulfill({ status: 204 });
    const named = PETS.filter(({ name }) => name.includes(searchParams.get('name') ?? ''));
    return route.fulfill({ json: PETS.find(({ id }) => pathname.endsWith(`/${id}`)) ?? named });
  });
  await page.goto(url);
  const press = (name: string) => page.getByRole('button', { name, exact: true }).first().click();
  return { page, errors, scripts, calls, press };
}

/** Every computed style of some elements and of what stands before and after them. */
export function stylesOf(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((elements) =>
    elements.flatMap((element, index) =>
      ['', '::before', '::after'].flatMap((pseudo) => {
        const style = getComputedStyle(element, pseudo);
        if (pseudo && style.content === 'none') return [];
        const name = `${index} ${element.localName}.${element.getAttribute('class')}${pseudo}`;
        return [...style].map((one) => `${name} ${one}: ${style.getPropertyValue(one)}`).join('\n');
      }),
    ),
  );
}

/** The first few styles that one reading has and the other lacks, either way. */
export function changesBetween(before: string[], after: string[]) {
  const [had, has] = [before, after].map((all) => new Set(all.flatMap((one) => one.split('\n'))));
  const lost = [...had!].filter((line) => !has!.has(line));
  const gained = [...has!].filter((line) => !had!.has(line));
  return [...lost.slice(0, 15).map((line) => `- ${line}`), ...gained.slice(0, 15)];
}

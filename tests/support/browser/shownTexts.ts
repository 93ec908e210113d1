import type { Page } from 'playwright-core';

/**
 * What a person reads or hears in a window, piece by piece. Left out are pages in the background,
 * code, and what says that it is in another language, as a language's own name does.
 */
export function shownTexts(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const { lang } = document.querySelector<HTMLElement>('.rattan')!;
    const texts = [document.title];
    const pending: Element[] = [document.body];
    for (const element of pending) {
      if (element.matches('[hidden], script, style, noscript')) continue;
      for (const name of ['aria-label', 'placeholder', 'title', 'alt']) {
        texts.push(element.getAttribute(name) ?? '');
      }
      if (element.matches(`[translate=no], code, kbd, textarea, [lang]:not([lang="${lang}" i])`))
        continue;
      for (const child of element.childNodes) {
        if (child instanceof Element) pending.push(child);
        else if (child instanceof Text) texts.push(child.data);
      }
    }
    return [...new Set(texts.map((text) => text.trim()))].filter(Boolean);
  });
}

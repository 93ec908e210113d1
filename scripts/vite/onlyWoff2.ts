import type { Plugin } from 'postcss';

/** PrimeIcons names its font in five formats, and Vite would ship every file that is named. */
export const onlyWoff2: Plugin = {
  postcssPlugin: 'only-woff2',
  Once(sheet) {
    sheet.walkDecls('src', (source) => {
      if (!source.value.includes('primeicons')) return;
      const woff2 = /url\([^)]*\.woff2[^)]*\) format\([^)]*\)/.exec(source.value);
      // A library's build would put it inside the style sheet, which a strict `font-src` refuses.
      if (woff2) source.value = woff2[0].replace('.woff2', '.woff2?no-inline');
      else source.remove();
    });
  },
};

import react from '@vitejs/plugin-react';
import path from 'node:path';
import { defineConfig } from 'vite';

/** PrimeIcons names its font in five formats, and Vite would ship every file that is named. */
const onlyWoff2 = {
  postcssPlugin: 'only-woff2',
  Once(sheet: { walkDecls: (name: string, visit: (source: Source) => void) => void }) {
    sheet.walkDecls('src', (source) => {
      if (!source.value.includes('primeicons')) return;
      const woff2 = /url\([^)]*\.woff2[^)]*\) format\([^)]*\)/.exec(source.value);
      if (woff2) source.value = woff2[0];
      else source.remove();
    });
  },
};

interface Source {
  value: string;
  remove: () => void;
}

export default defineConfig({
  root: path.join(import.meta.dirname, 'src/app'),
  // Every URL is relative to the `<base>` of index.html, so one build works under any path.
  base: './',
  plugins: [react()],
  css: { postcss: { plugins: [onlyWoff2] } },
  build: {
    outDir: path.join(import.meta.dirname, 'dist/app'),
    emptyOutDir: true,
    manifest: true,
    modulePreload: { polyfill: false },
  },
});

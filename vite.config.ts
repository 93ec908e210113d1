import react from '@vitejs/plugin-react';
import path from 'node:path';
import { defineConfig } from 'vite';
import { firstChunks } from './scripts/vite/firstChunks.ts';
import { onlyWoff2 } from './scripts/vite/onlyWoff2.ts';

export default defineConfig({
  root: path.join(import.meta.dirname, 'src/app'),
  // Every URL is relative to the `<base>` of index.html, so one build works under any path.
  base: './',
  plugins: [react(), firstChunks()],
  css: { postcss: { plugins: [onlyWoff2] } },
  build: {
    outDir: path.join(import.meta.dirname, 'dist/app'),
    emptyOutDir: true,
    license: { fileName: 'LICENSES.md' },
    modulePreload: { polyfill: false },
  },
});

import react from '@vitejs/plugin-react';
import { defineConfig, esmExternalRequirePlugin } from 'vite';
import { guestStyles } from './scripts/vite/guestStyles.ts';
import { onlyWoff2 } from './scripts/vite/onlyWoff2.ts';

export default defineConfig({
  root: import.meta.dirname,
  base: './',
  // All but React is bundled, so a host's own i18next, TanStack Query or PrimeReact shares no
  // version, context or setting with ours.
  plugins: [
    react(),
    guestStyles(),
    esmExternalRequirePlugin({ external: [/^react(-dom)?(\/|$)/] }),
  ],
  css: { postcss: { plugins: [onlyWoff2] } },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    outDir: 'dist/library',
    // The font's address in the style sheet is worked out from this.
    assetsDir: '',
    lib: {
      entry: { index: 'src/renderer/library/index.ts' },
      formats: ['es'],
      cssFileName: 'style',
    },
    // The host's build does this.
    minify: false,
    cssMinify: false,
    reportCompressedSize: false,
    license: { fileName: 'LICENSES.md' },
  },
});

import rattan from 'rattan/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  base: '/shop/',
  plugins: [rattan({ project: 'project' })],
});

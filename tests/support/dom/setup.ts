import '@testing-library/jest-dom/vitest';
import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, beforeAll } from 'vitest';
import { mockServer } from './mockServer.ts';
import { matchMedia, setWindowWidth } from './windowWidth.ts';

// Blocks are fetched on demand, and the first fetch of each includes transforming its source.
configure({ asyncUtilTimeout: 30_000 });

// What jsdom lacks.
window.matchMedia = matchMedia;
window.scrollTo = () => {};
Element.prototype.scrollIntoView = () => {};
window.ResizeObserver = class {
  observe() {}
  unobserve() {}
  disconnect() {}
};

beforeAll(() => mockServer.listen({ onUnhandledRequest: 'error' }));
afterEach(() => {
  cleanup();
  mockServer.resetHandlers();
  mockServer.events.removeAllListeners();
  localStorage.clear();
  sessionStorage.clear();
  setWindowWidth(1440);
});
afterAll(() => {
  mockServer.close();
  // The next file gets the same window.
  history.replaceState(null, '', '/');
  for (const cookie of document.cookie.split('; '))
    document.cookie = `${cookie}; path=/; max-age=0`;
});

import { setupServer } from 'msw/node';

/** Answers every request of a jsdom test. Handlers last for one test. */
export const mockServer = setupServer();

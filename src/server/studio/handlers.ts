import type { Handlers } from '../operations/Handler.ts';
import { dictionaryHandlers } from './dictionaries/handlers.ts';
import { editorHandlers } from './editor/handlers.ts';
import { historyHandlers } from './history/handlers.ts';
import { menuHandlers } from './menu/handlers.ts';
import { pageHandlers } from './pages/handlers.ts';

export const studioHandlers = {
  ...dictionaryHandlers,
  ...editorHandlers,
  ...historyHandlers,
  ...menuHandlers,
  ...pageHandlers,
} satisfies Partial<Handlers>;

import { menuFor } from '../../contract/page/menu.ts';
import { DEFAULT_PAGE_SIZE } from '../db/readPage.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { optionsOf } from './optionsOf.ts';

export const systemHandlers = {
  getMyMenu(call) {
    const caller = callerOf(call);
    return { menu: menuFor(call.menu, caller, call.translate), permissions: caller.permissions };
  },

  getDictionary: (call, { name }) => ({ name, options: optionsOf(call, name) }),

  getDictionaryTree: (call) => ({
    dictionaries: Object.keys(call.dictionaries).map((name) => ({
      name,
      options: optionsOf(call, name),
    })),
  }),

  listDictionaries({ dictionaries }, { page = 1, pageSize = DEFAULT_PAGE_SIZE, order }) {
    const all = Object.entries(dictionaries)
      .map(([name, options]) => ({ name, optionCount: options.length }))
      .sort((a, b) => (a.name < b.name ? -1 : 1));
    if (order === 'descending') all.reverse();
    return { rows: all.slice((page - 1) * pageSize, page * pageSize), total: all.length };
  },
} satisfies Partial<Handlers>;

import { menuFor } from '../../contract/page/menu.ts';
import { pageOf } from '../db/pageOf.ts';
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

  listDictionaries({ dictionaries }, { page, pageSize, order = 'ascending' }) {
    const all = Object.entries(dictionaries).map(([name, options]) => ({
      name,
      optionCount: options.length,
    }));
    return pageOf(all, { page, pageSize, order, prop: 'name' });
  },
} satisfies Partial<Handlers>;

import { found, Refusal } from '../errors/Refusal.ts';
import { parseBody, refuseUnsafe } from '../http/parseBody.ts';
import { callerOf } from '../operations/Call.ts';
import type { Handlers } from '../operations/Handler.ts';
import { exportRows } from './exportRows.ts';
import { findList } from './findList.ts';
import { titleOf } from './titleOf.ts';

export const exportHandlers = {
  exportList(call, { page: pageId, block, format, columns, input = '' }) {
    const page = found(call.pages.get(pageId));
    const list = findList(page, block, callerOf(call));
    const title = titleOf(call, [list.title, page.title]);
    const { operations } = page;
    return exportRows(call, { list, operations, title, format, columns, input: parse(input) });
  },
} satisfies Partial<Handlers>;

/** The list's input travels as text in a URL, and is held to the rules of a body. */
function parse(text: string): Record<string, unknown> {
  let input: Record<string, unknown>;
  try {
    input = parseBody(Buffer.from(text));
  } catch {
    throw Refusal.of('errors.malformedInput', {}, 'input');
  }
  refuseUnsafe(input);
  return input;
}

import type { Receipt } from '../../src/contract/page/page.ts';
import type { ReceiptSource } from '../language/page.ts';
import { compileCall } from './compileCall.ts';
import type { Cursor } from './Cursor.ts';
import { expressionsOf } from './expression/compileExpression.ts';

/** The one write that a page sends unasked. Only the contract can say that a call is that harmless. */
export function compileReceipt(cursor: Cursor, source: ReceiptSource): Receipt {
  const { call, operation } = compileCall(cursor, source);
  if (operation && !operation.isReceipt) {
    cursor
      .at('call')
      .report(
        `A page cannot send "${source.call}" by itself: the contract does not mark it "x-receipt".`,
      );
  }
  return { call, ...expressionsOf(cursor, source, 'when') };
}

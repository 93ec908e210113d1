import type { ChartShape } from '../../../contract/page/block.ts';
import type { Operation } from '../../../contract/page/operation.ts';
import type { Input } from '../../data/encodeInput.ts';
import type { Api } from '../../data/createApi.ts';

/** Where a list's rows and files come from. A report supplies its own. */
export interface ListSource {
  operation: Operation;
  /** Tells this source's answers from any other's in the cache. */
  name: string;
  api: Pick<Api, 'call'>;
  /** The download of every matching row, and the inputs that name the list to it. */
  exporter?: { operation: Operation; input: Input };
  period?: ChartShape['period'];
}

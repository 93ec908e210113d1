import type { Schema } from '../../../src/contract/schema.ts';
import { ANYWHERE, type ListStyle } from '../../../src/contract/wire/profile.ts';
import { isOpen, isPlain, itemOf, propertiesOf } from '../../compile/shapes.ts';
import type { ContractOperation } from '../../contract/Contract.ts';
import { findName, plainName } from '../words.ts';
import { inferPaging } from './inferPaging.ts';
import { inferSorting } from './inferSorting.ts';
import { walkAnswer, type Part } from './walkAnswer.ts';

const ROWS =
  /^(items|data|results?|content|rows|records|list|values?|entries|elements|hits|objects)$/;
const TOTAL = [
  ...'total totalcount totalelements totalitems totalrecords totalresults totalrows'.split(' '),
  ...'totalsize totalentries recordstotal odatacount count'.split(' '),
];
/** What stands beside the rows of a list, as against the properties of a record. */
const ABOUT_THE_LIST =
  /total|count|page|paging|pagination|next|prev|limit|offset|cursor|token|more|^(meta(data)?|links?|embedded|code|msg|message|status|success|ok|errors?|object|kind|url|apiversion|requestid|timestamp|size|number|first|last|empty|sort|start|skip|summary)$/;

export interface InferredList {
  style: ListStyle;
  /** Empty where the contract does not describe the rows. */
  row: Schema;
}

/**
 * How an operation works as a list, if it is one. `isLikely` says that its name or place suggests
 * a list, which decides where the contract does not describe the answer.
 */
export function inferList(
  operation: ContractOperation,
  answer: Schema,
  isLikely: boolean,
): InferredList | undefined {
  const inputs = propertiesOf(operation.input);
  for (const { name, input, in: place } of operation.parameters) {
    if (place !== 'query') inputs.delete(input ?? name);
  }
  const { headers = [] } = operation.answers[operation.successStatus] ?? {};
  const parts = walkAnswer(answer);
  const paging = inferPaging(inputs, parts, headers);
  const isPaged = paging.by !== 'none';

  const rows =
    answer.type === 'array' ? { path: '', name: '', shape: answer } : findRows(parts, isPaged);
  if (!rows && !((isPaged || isLikely) && isVague(answer))) return undefined;

  const style: ListStyle = {
    paging,
    sorting: inferSorting(inputs),
    rows: rows?.path ?? ANYWHERE,
    total: isPaged ? (rows ? findTotal(parts, rows.name) : ANYWHERE) : undefined,
    totalHeader: headers.find((name) => /total(?!-?pages)|content-range/.test(name)),
  };
  return { style, row: itemOf(rows?.shape ?? {}) };
}

function findRows(parts: Part[], isPaged: boolean): Part | undefined {
  const isAlone = ({ neighbours }: Part): boolean =>
    neighbours.every((name) => ABOUT_THE_LIST.test(plainName(name)));
  const isNamed = ({ name }: Part): boolean => ROWS.test(plainName(name));
  const lists = parts.filter(
    (part) =>
      part.shape.type === 'array' && !/^(errors?|links|warnings|sort)$/.test(plainName(part.name)),
  );
  const ofRecords = lists.filter(({ shape }) => !isPlain(itemOf(shape)));

  const sure = lists.find((part) => isAlone(part) && isNamed(part)) ?? lists.find(isAlone);
  return sure ?? (isPaged ? (ofRecords.find(isNamed) ?? ofRecords[0]) : undefined);
}

/** Whether the rows could be anywhere in an answer, for all that the contract says. */
function isVague(answer: Schema): boolean {
  // Some generators write `string` for any answer that they cannot describe.
  if (answer.type === 'string') return answer.format === undefined;
  if (typeof answer.additionalProperties === 'object' && answer.additionalProperties.type)
    return false;
  const properties = [...propertiesOf(answer)];
  if (properties.length === 0) return isOpen(answer);
  return properties.some(([name, shape]) => ROWS.test(plainName(name)) && isOpen(shape));
}

function findTotal(parts: Part[], rowsName: string): string | undefined {
  const numbers = parts.filter(({ shape }) => shape.type === 'integer' || shape.type === 'number');
  const noun = plainName(rowsName);
  const name = findName(
    numbers.map((part) => part.name),
    [...TOTAL, `${noun}count`, `total${noun}`],
  );
  return numbers.find((part) => part.name === name)?.path;
}

import { fromHundredths } from '../../../contract/amount.ts';
import type { Opening } from '../../../plan/Opening.ts';
import { readPhone } from '../../text/phone.ts';
import { POINT_KINDS, type ColumnName } from './columns.ts';
import type { Newcomer } from './Newcomer.ts';
import type { AllWords } from './readWords.ts';
import type { RowReader } from './RowReader.ts';

const MOST_LAYERS = 1000;
const PLACING = ['sponsorNo', 'parentNo', 'position'] as const;

/** Reads a row, and reports every cell that is wrong by itself. */
export function readNewcomer(row: number, cells: RowReader, words: AllWords): Newcomer {
  const isPlaced = PLACING.some((column) => cells.text(column));
  for (const column of ['memberNo', 'name', 'level', ...(isPlaced ? PLACING : [])] as const) {
    if (!cells.text(column)) cells.refuse(column, 'imports.problem.required');
  }

  const phone = cells.code('phone');
  const balances: Newcomer['balances'] = {};
  for (const kind of POINT_KINDS) {
    const amount = cells.amount(kind);
    if (amount) balances[kind] = amount;
  }
  return {
    row,
    memberNo: numberIn(cells, 'memberNo') ?? '',
    name: cells.judged('name', 'PersonName', cells.text('name')?.replace(/\s+/g, ' ')) ?? '',
    level: cells.word('level', words.level) ?? '',
    isTop: !isPlaced && cells.text('memberNo') !== undefined,
    sponsorNo: numberIn(cells, 'sponsorNo'),
    parentNo: numberIn(cells, 'parentNo'),
    position: cells.word('position', words.position),
    phone: phone && (readPhone(phone) ?? cells.refuse('phone', 'errors.invalidPhone')),
    email: cells.judged('email', 'Email')?.toLowerCase(),
    ...identityIn(cells, words),
    nickname: cells.judged('nickname', 'Nickname'),
    postcode: codeIn(cells, 'postcode', 5, (code) => cells.judged('postcode', 'Postcode', code)),
    state: cells.word('state', words.state),
    joinedOn: cells.day('joinedOn'),
    activatedOn: cells.day('activatedOn'),
    isFrozen: cells.word('status', words.status) === 'frozen',
    centerNo: numberIn(cells, 'centerNo'),
    balances,
    opening: openingIn(cells),
  };
}

function codeIn(
  cells: RowReader,
  column: ColumnName,
  length: number,
  judge: (code: string) => string | undefined,
): string | undefined {
  const code = cells.code(column, length);
  return code === undefined ? undefined : judge(code);
}

function numberIn(cells: RowReader, column: ColumnName): string | undefined {
  return codeIn(cells, column, 0, (code) =>
    /^[A-Z\d]{1,30}$/.test(code) ? code : cells.refuse(column, 'imports.problem.notANumber'),
  );
}

/** A number with no type is a MyKad's. */
function identityIn(cells: RowReader, words: AllWords): Pick<Newcomer, 'idType' | 'idNumber'> {
  const idType = cells.text('idType') ? cells.word('idType', words.idType) : 'myKad';
  if (!idType) return {};
  const idNumber = codeIn(cells, 'idNumber', idType === 'myKad' ? 12 : 0, (code) =>
    cells.judged('idNumber', 'IdNumber', code, { idType }),
  );
  return idNumber ? { idType, idNumber } : {};
}

function openingIn(cells: RowReader): Opening | undefined {
  function points(column: ColumnName, signed = false): number | undefined {
    const amount = cells.amount(column, { signed });
    return amount ? fromHundredths(amount) : undefined;
  }
  // A buy-back can leave a carry below zero.
  const carry = {
    left: points('carryLeft', true),
    right: points('carryRight', true),
    third: points('carryThird', true),
  };
  const layers = points('layersDone');
  const isCount = layers === undefined || (Number.isInteger(layers) && layers <= MOST_LAYERS);
  const opening = {
    carry: Object.values(carry).some(Boolean) ? carry : undefined,
    layersDone: isCount
      ? layers
      : cells.refuse('layersDone', 'imports.problem.notACount', { limit: MOST_LAYERS }),
    priorYearGross: points('priorYearGross'),
    yearGross: points('yearGross'),
  };
  return Object.values(opening).some(Boolean) ? opening : undefined;
}

import { readOwn, type JsonObject } from '../../contract/json.ts';
import type { TextKey } from '../../contract/page/basics.ts';
import { formatAmount } from '../../contract/text/numbers.ts';
import { levelNames } from '../awards/planVersions.ts';
import type { Call } from '../operations/Call.ts';
import { labelOf } from '../staff/authority.ts';

type Wording = (value: string) => string;
type Detail = readonly [label: TextKey, wording?: Wording];

/** Gives the function that puts a line's details into words. One with no label here is left out. */
export async function detailsDescriber(call: Call): Promise<(details: JsonObject) => string> {
  const { translate } = call;
  const known = Object.entries(await knownDetails(call));
  return (details) =>
    known
      .flatMap(([name, [label, wording = String]]) => {
        const value = valuesAt(details, name)
          .flatMap((one) => {
            if (typeof one === 'boolean') return translate(one ? 'ui.yes' : 'ui.no');
            return typeof one === 'string' || typeof one === 'number' ? wording(String(one)) : [];
          })
          .join(', ');
        return value ? translate('log.detail', { label: translate(label), value }) : [];
      })
      .join(' · ');
}

/** A detail's values. With a dot, its name reads one property of each row of a list. */
function valuesAt(details: JsonObject, path: string): unknown[] {
  const [name = '', property] = path.split('.');
  const values: unknown[] = [details[name]].flat();
  return property === undefined ? values : values.map((row) => readOwn(row, property));
}

/** In the order that they are read in. */
async function knownDetails(call: Call): Promise<Record<string, Detail>> {
  const { translate, dictionaries, language } = call;
  const level = await levelNames(call);
  const amount: Wording = (value) => formatAmount(Number(value), language);
  const from =
    (dictionary: string): Wording =>
    (value) =>
      translate(dictionaries[dictionary]?.find((one) => one.value === value)?.label ?? value);
  return {
    way: ['log.way', (way) => translate(`log.ways.${way}`)],
    application: ['log.application', from('applicationKind')],
    memberNo: ['fields.memberNo'],
    role: ['fields.role', (role) => labelOf(call, role)],
    enabled: ['fields.enabled'],
    permissions: ['staff.permissions', (id) => translate(`permission.${id}`)],
    which: ['people.reset.which', from('resettable')],
    before: ['log.before'],
    name: ['fields.name'],
    levelBefore: ['log.before', level],
    level: ['fields.level', level],
    parentNo: ['fields.parentName'],
    // A category's position is a number, which says nothing without the others'.
    position: ['fields.position', (value) => (/^-?\d/.test(value) ? '' : from('position')(value))],
    isCompany: ['account.isCompany'],
    members: ['imports.rows'],
    number: ['fields.reference'],
    to: ['log.recipient'],
    kind: ['fields.kind', from('pointKind')],
    points: ['fields.points', amount],
    count: ['log.count'],
    total: ['fields.amount', amount],
    'variants.price': ['log.price', amount],
    'variants.pv': ['fields.pv', amount],
    change: ['stock.change'],
    stock: ['stock.after'],
    courier: ['order.courier'],
    trackingNo: ['order.trackingNo'],
    event: ['log.event'],
    shipped: ['log.shipped'],
    events: ['log.events'],
    problems: ['log.problems'],
    west: ['log.west', amount],
    westFreeFrom: ['freight.freeFrom', amount],
    east: ['log.east', amount],
    eastFreeFrom: ['freight.freeFrom', amount],
    format: ['log.format', (format) => format.toUpperCase()],
    operation: ['log.operation'],
    publicUrl: ['company.publicUrl'],
    bankName: ['fields.bankName'],
    bankAccountName: ['fields.accountName'],
    bankAccountNumber: ['fields.accountNumber'],
    holidays: ['company.holidays'],
    refundWindow: ['mallSettings.refundWindow'],
    buyBackRate: ['mallSettings.buyBackRate'],
    buyBackMonths: ['mallSettings.buyBackMonths'],
    unpaidMinutes: ['mallSettings.unpaidMinutes'],
    mostUnpaid: ['mallSettings.mostUnpaid'],
    startsOn: ['plan.startsOn'],
    changes: ['log.changes'],
    reason: ['log.reason'],
  };
}

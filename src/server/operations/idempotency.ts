import type { ContractOperation } from '../../../generators/contract/Contract.ts';
import { isList, isRecord } from '../../contract/json.ts';
import { propertyOf, type Schema } from '../../contract/schema.ts';
import { digest } from '../auth/secrets.ts';
import { Refusal } from '../errors/Refusal.ts';
import { callerOf, type Call } from './Call.ts';

const LONGEST_KEY = 200;

/** Names one attempt to move points, and what it asked for. */
export interface Ticket {
  userId: number;
  operation: string;
  key: string;
  fingerprint: string;
}

/** The call's ticket, if its operation takes an idempotency key. */
export function ticketFor(
  call: Call,
  operation: ContractOperation,
  input: unknown,
): Ticket | undefined {
  if (operation.idempotencyHeader === undefined) return undefined;
  const key = call.idempotencyKey;
  if (!key || key.length > LONGEST_KEY) {
    throw Refusal.of('errors.idempotencyKeyRequired', { limit: LONGEST_KEY });
  }
  const fingerprint = digest(JSON.stringify(businessFields(input, operation.input)));
  return { userId: callerOf(call).id, operation: operation.id, key, fingerprint };
}

/** The answer that this key got before, if it did. */
export async function recall(
  { db }: Call,
  { fingerprint, ...identity }: Ticket,
): Promise<{ answer: unknown } | undefined> {
  const earlier = await db
    .selectFrom('idempotencyKeys')
    .select(['fingerprint', 'answer'])
    .where((where) => where.and(identity))
    .executeTakeFirst();
  if (earlier && earlier.fingerprint !== fingerprint)
    throw Refusal.of('errors.idempotencyKeyReused');
  return earlier;
}

export async function remember({ db, now }: Call, ticket: Ticket, answer: unknown): Promise<void> {
  await db
    .insertInto('idempotencyKeys')
    .values({ ...ticket, answer: JSON.stringify(answer), createdAt: now })
    .execute();
}

/** The input with its keys sorted and without passwords, which a fast hash would give away. */
function businessFields(value: unknown, schema: Schema = {}): unknown {
  if (isList(value)) return value.map((item) => businessFields(item, schema.items));
  if (!isRecord(value)) return value;
  const shapes = [schema, ...(schema.oneOf ?? [])];
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .flatMap((name) => {
        const declared = shapes.flatMap((shape) => propertyOf(shape, name) ?? []);
        if (declared.some(({ format }) => format === 'password')) return [];
        return [[name, businessFields(value[name], declared[0])]];
      }),
  );
}

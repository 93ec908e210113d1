import assert from 'node:assert';
import type { Contract, ContractOperation } from '../../../generators/contract/Contract.ts';
import { createValidator } from '../../../generators/validators/createValidator.ts';
import { readOwn } from '../../contract/json.ts';
import { checkInput, type Validator } from '../../contract/rules/checkInput.ts';
import type { Issue } from '../../contract/rules/Issue.ts';
import { inTransaction } from '../db/inTransaction.ts';
import { takeLock } from '../db/takeLock.ts';
import { isMisshapen, Refusal } from '../errors/Refusal.ts';
import { logStaffWrite } from '../log/logStaffWrite.ts';
import { StartError } from '../StartError.ts';
import { authorize } from './authorize.ts';
import type { Call } from './Call.ts';
import type { Data, Handler, Handlers, Input, OperationId, Run } from './Handler.ts';
import { recall, remember, ticketFor } from './idempotency.ts';

/** A body may have thousands of faults. Its answer need not. */
const MOST_ISSUES = 100;

interface Entry {
  operation: ContractOperation;
  handler: Handler<unknown, unknown>;
  validate?: Validator;
}

/**
 * The contract's operations, joined with their handlers. Every call goes this way, whether it comes
 * over HTTP or from the server itself: permission, replay, terms, validation, handler.
 */
export class Operations {
  readonly #entries = new Map<string, Entry>();

  constructor(contract: Contract, handlers: Partial<Handlers>) {
    for (const [id, operation] of contract.operations) {
      // The types are made from the contract, and an input is checked against it before it is used.
      const handler = readOwn(handlers, id) as Entry['handler'] | undefined;
      if (!handler) throw new StartError(`The operation ${id} has no handler.`);
      if (operation.isPublic === contract.permissions.has(operation.permission ?? '')) {
        throw new StartError(
          `The operation ${id} needs either "security: []" or a listed x-permission.`,
        );
      }
      this.#entries.set(id, { operation, handler });
    }
  }

  /** Calls an operation as `call.caller`, and gives its data or throws a `Refusal`. */
  invoke<Id extends OperationId>(call: Call, id: Id, input: Input<Id>): Promise<Data<Id>> {
    return this.invokeByName(call, id, input) as Promise<Data<Id>>;
  }

  /** The same, for an operation that is known only at run time. */
  async invokeByName(call: Call, id: string, input: unknown): Promise<unknown> {
    const entry = this.#entry(id);
    authorize(call, entry.operation);
    return entry.operation.effect === 'read'
      ? this.#read(call, entry, input)
      : this.#write(call, entry, input);
  }

  async #read(call: Call, entry: Entry, input: unknown): Promise<unknown> {
    const accepted = await this.#accept(call, entry, input);
    const { handler } = entry;
    const run = 'prepare' in handler ? await handler.prepare(call, accepted) : handler;
    return run(call, accepted);
  }

  async #write(given: Call, entry: Entry, input: unknown): Promise<unknown> {
    const { operation, handler } = entry;
    const log = { lines: 0 };
    const outside = { ...given, onLog: () => void (log.lines += 1) };
    const ticket = ticketFor(outside, operation, input);

    /** Runs `work` after the caller's other writes, unless one of them was this very call. */
    const inTurn = <Result>(
      work: (call: Call, accepted: unknown) => Promise<Result>,
    ): Promise<Result | { answer: unknown }> =>
      inTransaction(outside.db, async (db) => {
        const call = { ...outside, db };
        if (call.caller) await takeLock(db, 'caller', call.caller.id);
        const earlier = ticket && (await recall(call, ticket));
        if (earlier) call.client?.markReplayed();
        return earlier ?? work(call, await this.#accept(call, entry, input));
      });

    let run: Run<unknown, unknown>;
    if ('prepare' in handler) {
      // A faulty form must not cost a password try. Terms may change meanwhile, so it is judged twice.
      const first = await inTurn((_, accepted) => Promise.resolve({ accepted }));
      if ('answer' in first) return first.answer;
      run = await handler.prepare(outside, first.accepted);
    } else {
      run = handler;
    }

    const { answer } = await inTurn(async (call, accepted) => {
      const data = await run(call, accepted);
      if (log.lines === 0) await logStaffWrite(call, operation);
      if (ticket) await remember(call, ticket, data);
      return { answer: data };
    });
    return answer;
  }

  /** Gives the input without its hidden fields, if it meets the schema and every rule. */
  async #accept(call: Call, entry: Entry, input: unknown): Promise<unknown> {
    const { input: schema, terms: termsId } = entry.operation;
    const terms = termsId === undefined ? undefined : await this.#terms(call, termsId, input);
    entry.validate ??= createValidator(schema, 'input');

    const { value, issues } = checkInput({ schema, scope: { terms } }, entry.validate, input);
    const [first, ...others] = issues.sort((a, b) => rank(a) - rank(b)).slice(0, MOST_ISSUES);
    if (first) throw new Refusal([first, ...others], schema);
    return value;
  }

  #terms(call: Call, id: string, input: unknown): Promise<unknown> {
    const entry = this.#entry(id);
    const shared = Object.keys(entry.operation.input.properties ?? {})
      .map((name) => [name, readOwn(input, name)] as const)
      .filter(([, value]) => value !== undefined);
    return this.#read(call, entry, Object.fromEntries(shared));
  }

  #entry(id: string): Entry {
    const entry = this.#entries.get(id);
    assert(entry, `there is no operation ${id}`);
    return entry;
  }
}

/** A wrong type comes first, then what no field can mend, such as "add an account first". */
function rank(issue: Issue): number {
  if (isMisshapen(issue)) return 0;
  return issue.path.length === 0 ? 1 : 2;
}

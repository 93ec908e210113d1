import type { Data, Input, OperationId } from '../../../src/server/operations/Handler.ts';
import type { Books } from './Books.ts';
import type { Company } from './Company.ts';
import type { Dice } from './Dice.ts';

export interface Outcome {
  status: number;
  error?: string;
  data: unknown;
}

/** Each refusal that a step could meet, and whether it should now. */
export type Obstacles = Record<string, boolean>;

/** What the model says of a step. */
export interface Rules<Answer> {
  obstacles?: (books: Books) => Obstacles;
  /** Enters a success in the books, and gives what its answer must show. */
  enter: (books: Books, answer: Answer, isAlone: boolean) => unknown;
}

export interface Step extends Required<Rules<never>> {
  /** For the report of a failure. */
  description: string;
  /** Who makes the call, if sending it again with its key must give the same answer. */
  repeatableBy?: string | undefined;
  send: (key: string) => Promise<Outcome>;
}

export interface Scene {
  company: Company;
  books: Books;
  dice: Dice;
  /** In a race, it is usually the same one. */
  someMember: () => string;
}

/** A kind of operation. It draws nothing if it has nothing to act on. */
export interface Move {
  weight: number;
  draw: (scene: Scene) => Step | undefined;
  /** It is no call, so nothing refuses it. */
  isJob?: boolean;
  /** It is not one step of a race: it changes who can call, or takes several transactions. */
  neverRaces?: boolean;
}

/** A call over HTTP. Now and then its transaction password is mistyped. */
export function call<Id extends OperationId>(
  { company, dice }: Scene,
  by: string,
  id: Id,
  form: Partial<Input<Id>>,
  { obstacles = () => ({}), enter }: Rules<Data<Id>>,
): Step {
  const isMistyped = 'transactionPassword' in form && dice.chance(2);
  const input = isMistyped ? { ...form, transactionPassword: '000000' } : form;
  return {
    description: `${by} ${id} ${JSON.stringify(input)}`,
    repeatableBy: company.takesKey(id) ? by : undefined,
    send: async (key) =>
      (await company.signedIn(by)).with({ 'Idempotency-Key': key }).send(id, input),
    obstacles: (books) =>
      books.members.get(by)?.isFrozen
        ? { 'errors.notSignedIn': true }
        : { ...obstacles(books), 'errors.wrongTransactionPassword': isMistyped },
    enter,
  };
}

/** Work that the server does by itself. */
export function job<Answer>(
  description: string,
  work: () => Promise<Answer>,
  enter: Rules<Answer>['enter'],
): Step {
  const send = async () => ({ status: 200, data: await work() });
  return { description, send, obstacles: () => ({}), enter };
}

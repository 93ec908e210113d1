import { randomUUID } from 'node:crypto';
import createClient, {
  createQuerySerializer,
  defaultPathSerializer,
  type Client,
} from 'openapi-fetch';
import { URI } from 'otpauth';
import { expect } from 'vitest';
import type { Contract } from '../../../generators/contract/Contract.ts';
import type { paths } from '../../../src/contract/generated/api.ts';
import { readPath } from '../../../src/contract/json.ts';
import type { Data, Input, Model, OperationId } from '../../../src/server/operations/Handler.ts';
import { checkAnswer } from './checkAnswer.ts';
import { exchange } from './exchange.ts';

type Headers = Record<string, string>;

export type Answer<Id extends OperationId> = Partial<Omit<Model<'Refusal'>, 'code' | 'data'>> & {
  status: number;
  headers: Response['headers'];
  code: number;
  data: Data<Id>;
};

const writeQuery = createQuerySerializer();

/** One caller of the API. Every answer that it gets is checked against the contract. */
export class Api {
  readonly client: Client<paths>;
  readonly headers: Headers;
  readonly #url: string;
  readonly #contract: Contract;

  constructor(url: string, contract: Contract, headers: Headers = { 'Accept-Language': 'en' }) {
    this.#url = url;
    this.#contract = contract;
    this.headers = headers;
    this.client = createClient<paths>({ baseUrl: url, headers });
    this.client.use({ onResponse: ({ request, response }) => this.#check(request, response) });
  }

  with(headers: Headers): Api {
    return new Api(this.#url, this.#contract, { ...this.headers, ...headers });
  }

  /** Staff who have no authenticator enrol one, which needs a server on the real clock. */
  async signIn(account: string, password: string): Promise<Api> {
    let answer = await this.send('createToken', { account, password });
    if (answer.error === 'errors.enrolmentNeeded') {
      const link = String(readPath(answer.data, 'enrolment.link'));
      const totp = URI.parse(link).generate();
      answer = await this.send('createToken', { account, password, totp });
    }
    expect(answer.status, answer.message).toBe(200);
    return this.with({ Authorization: `Bearer ${answer.data.sessionKey}` });
  }

  /** Calls an operation by its ID, with a new idempotency key unless this caller has one set. */
  async send<Id extends OperationId>(id: Id, input?: Partial<Input<Id>>): Promise<Answer<Id>> {
    const { method, path } = this.#contract.operations.get(id)!;
    const given: Record<string, unknown> = input ?? {};
    const hasBody = method !== 'GET' && method !== 'DELETE';
    const query = Object.entries(given).filter(([name]) => !hasBody && !path.includes(`{${name}}`));
    const address = [defaultPathSerializer(path, given), writeQuery(Object.fromEntries(query))];
    const { status, headers, text } = await exchange(
      this.#url + address.filter(Boolean).join('?'),
      method,
      {
        ...(hasBody && { 'Content-Type': 'application/json' }),
        ...{ 'User-Agent': 'node', 'Idempotency-Key': randomUUID(), ...this.headers },
      },
      hasBody ? JSON.stringify(given) : undefined,
    );
    await checkAnswer(this.#contract, { method, path }, status, () => text);
    return { ...JSON.parse(text), status, headers };
  }

  /** The data of a call that must succeed. */
  async get<Id extends OperationId>(id: Id, input?: Input<Id>): Promise<Data<Id>> {
    const answer = await this.send(id, input);
    expect(answer.status, `${id}: ${answer.message}`).toBe(200);
    return answer.data;
  }

  /** A plain request with this caller's headers, for bodies and answers that are not JSON. */
  async fetch(path: string, init: RequestInit & { headers?: Headers } = {}): Promise<Response> {
    const headers = { ...this.headers, ...init.headers };
    const request = new Request(this.#url + path, { ...init, headers });
    const response = await fetch(request);
    await this.#check(request, response);
    return response;
  }

  /** Sends exactly these bytes, for what the typed client would not send. */
  async raw(path: string, body?: string | Uint8Array, headers: Headers = {}) {
    const method = body === undefined ? 'GET' : 'POST';
    const all = { 'Content-Type': 'application/json', ...this.headers, ...headers };
    const { text, ...head } = await exchange(this.#url + path, method, all, body);
    await checkAnswer(this.#contract, { method, path }, head.status, () => text);
    return { ...(JSON.parse(text) as object), ...head };
  }

  #check({ method, url }: Request, response: Response) {
    const path = new URL(url).pathname;
    const read = () => response.clone().text();
    return checkAnswer(this.#contract, { method, path }, response.status, read);
  }
}

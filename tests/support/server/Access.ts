import type { Api } from './Api.ts';
import type { TestServer } from './startTestServer.ts';

type Applicant = Awaited<ReturnType<TestServer['newApplicant']>>;

/** `member` and `owner` are in different teams. Each has bonus points and a collection account. */
export type Scene = TestServer & { member: Applicant; owner: Applicant; admin: Api };

/**
 * For each member's operation whose input names a record: the name of one of `owner`'s, the input
 * with which `member` asks for it, and a name that nothing has, if an unused ID will not do.
 * What belongs to nobody, such as a product, gives the reason instead.
 */
export type Records = Record<
  string,
  | [theirs: unknown, inputFor: (name: never) => object, missing?: unknown]
  | { sharedBecause: string }
>;

/** What a file in `tests/api/access/` tells the checks that go through every operation. */
export interface Access {
  /** The operations that need no session. */
  open?: string[];
  records?: (scene: Scene) => Promise<Records>;
  /** For a list that needs an input, or that the usual demo account finds empty. */
  lists?: Record<string, { as?: string; input?: (caller: Api) => object | Promise<object> }>;
}

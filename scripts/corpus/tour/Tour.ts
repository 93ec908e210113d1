import { readPath } from '../../../src/contract/json.ts';
import type { Call } from '../../../src/contract/page/basics.ts';
import type { Operation } from '../../../src/contract/page/operation.ts';
import type { Page } from '../../../src/contract/page/page.ts';
import { messageOf } from '../../../src/contract/text/messageOf.ts';
import { parseJson } from '../../../src/contract/wire/losslessJson.ts';
import { createMatcher } from '../../../generators/mocks/routes/createMatcher.ts';
import { noFindings, type Brief, type Failure, type Findings, type Host } from '../Findings.ts';
import type { Calls, Recorded } from './recordCalls.ts';

/** Where in a page the tour is. */
export interface Stop {
  page: Page;
  /** Gives the page's `data` and `row` here, as the API sent them. */
  scope: () => Record<string, unknown>;
  /** What deletes things is left until all else on its page has been seen. */
  later: (() => Promise<void>)[];
}

/** What a tour knows, and what it has found. */
export class Tour {
  readonly brief: Brief;
  readonly host: Host;
  readonly calls: Calls;
  readonly seen: Set<string>;
  findings = noFindings();
  readonly #match: (method: string, path: string) => { operation: Operation } | undefined;

  constructor(brief: Brief, host: Host, calls: Calls) {
    this.brief = brief;
    this.host = host;
    this.calls = calls;
    this.seen = new Set(brief.seen);
    const units = [brief.site, ...Object.values(brief.pages)];
    const operations = units.flatMap((unit) => Object.values(unit.operations));
    this.#match = createMatcher(new Map(operations.map((one) => [one.id, one])).values());
  }

  say(key: string): string {
    return this.brief.texts[key] ?? key;
  }

  operationOf({ page }: Stop, call: Call): Operation | undefined {
    return page.operations[call.operation];
  }

  /** The latest finished call of an operation, among those after the first `since`. */
  lastCall(operation: Operation | undefined, since = 0): Recorded | undefined {
    return this.calls.all
      .slice(since)
      .findLast(
        (one) => one.status && this.#match(one.method, one.path)?.operation.id === operation?.id,
      );
  }

  /** The data of an operation's latest answer. */
  lastData(operation: Operation | undefined): unknown {
    try {
      const body = parseJson(this.lastCall(operation)?.answer ?? '');
      return readPath(body, this.brief.site.profile.envelope?.data ?? '');
    } catch {
      return undefined;
    }
  }

  /** Notes what goes wrong in a piece of work, so that the tour can go on with the next. */
  async attempt(kind: Failure['kind'], where: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      const message = messageOf(error);
      this.findings.failures.push({
        kind,
        where,
        message: message.replace(/\s+/g, ' ').slice(0, 300),
      });
    }
  }

  async takeFindings(): Promise<Findings> {
    const { findings } = this;
    this.findings = noFindings();
    for (const { method, path, query, headers, body, status = 0 } of this.calls.all.splice(0)) {
      const found = this.#match(method, path)?.operation;
      const operation = found?.id;
      // The mocks say 404 only of what was deleted, which a page that showed it will ask for again.
      if (
        operation === undefined ||
        (status >= 400 && !(status === 404 && found?.effect === 'read'))
      ) {
        findings.failures.push({
          kind: 'request',
          where: `${method} ${path}`,
          message: `Answered ${status}.`,
        });
      } else {
        const bytes = new Uint8Array(await body.arrayBuffer());
        const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
        findings.requests.push({
          operation,
          method,
          path: path + query,
          headers,
          body: btoa(text),
        });
      }
    }
    return findings;
  }
}

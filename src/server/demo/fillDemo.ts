import { randomUUID } from 'node:crypto';
import { accountKey } from '../auth/accountKey.ts';
import type { Caller } from '../auth/Caller.ts';
import type { Call } from '../operations/Call.ts';
import type { Platform } from '../Platform.ts';
import type { Scene, Step } from './Demo.ts';
import { instantOf } from './instantOf.ts';
import { stories } from './stories.ts';

/** Hears how much of the demo is made, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Makes the demo's people and their history, through the services and operations that users use. */
export async function fillDemo(
  platform: Platform,
  present: Call,
  onProgress?: OnProgress,
): Promise<void> {
  const steps: { daysAgo: number; hour: number; step: Step }[] = [];
  for (const story of stories) {
    story({ at: (daysAgo, hour, step) => void steps.push({ daysAgo, hour, step }) });
  }
  steps.sort((a, b) => b.daysAgo - a.daysAgo || a.hour - b.hour);

  const callers = new Map<string, Caller>();
  for (const [index, { daysAgo, hour, step }] of steps.entries()) {
    onProgress?.(index / steps.length);
    const now = instantOf(present.now, daysAgo, hour);
    await step(sceneOf(platform, { ...present, now }, callers));
  }
  onProgress?.(1);
}

function sceneOf(platform: Platform, call: Call, callers: Map<string, Caller>): Scene {
  async function readCaller(account: string): Promise<Caller> {
    const { id } = await call.db
      .selectFrom('users')
      .select('id')
      .where('accountKey', '=', accountKey(account))
      .executeTakeFirstOrThrow();
    return (await platform.as(call, id)).caller;
  }
  const as: Scene['as'] = async (account) => {
    const caller = callers.get(account) ?? (await readCaller(account));
    callers.set(account, caller);
    return { ...call, caller };
  };
  return {
    call,
    as,
    idOf: async (account) => (await as(account)).caller.id,
    async invoke(account, id, input) {
      const own = { ...(await as(account)), idempotencyKey: randomUUID() };
      return platform.operations.invoke(own, id, input);
    },
  };
}

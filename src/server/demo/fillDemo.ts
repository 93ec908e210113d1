import { randomUUID } from 'node:crypto';
import { accountKey } from '../auth/accountKey.ts';
import type { Call } from '../operations/Call.ts';
import type { Platform } from '../Platform.ts';
import { DAY, later } from '../time/Clock.ts';
import type { Scene } from './Demo.ts';
import { stories } from './stories.ts';

/** Makes the demo's people and their history, through the services and operations that users use. */
export async function fillDemo(platform: Platform, present: Call): Promise<void> {
  const steps: { daysAgo: number; step: (scene: Scene) => Promise<unknown> }[] = [];
  for (const story of stories) story({ at: (daysAgo, step) => void steps.push({ daysAgo, step }) });

  for (const { daysAgo, step } of steps.sort((a, b) => b.daysAgo - a.daysAgo)) {
    await step(sceneOf(platform, { ...present, now: later(present.now, -daysAgo * DAY) }));
  }
}

function sceneOf(platform: Platform, call: Call): Scene {
  async function idOf(account: string): Promise<number> {
    const user = call.db
      .selectFrom('users')
      .select('id')
      .where('accountKey', '=', accountKey(account));
    return (await user.executeTakeFirstOrThrow()).id;
  }
  return {
    call,
    idOf,
    async invoke(account, id, input) {
      const own = await platform.as({ ...call, idempotencyKey: randomUUID() }, await idOf(account));
      return platform.operations.invoke(own, id, input);
    },
  };
}

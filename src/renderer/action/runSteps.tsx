import { evaluate, evaluateAll, holds, type Scope } from '../../contract/expression/evaluate.ts';
import type { Step } from '../../contract/page/action.ts';
import type { Text } from '../../contract/page/basics.ts';
import type { Operation } from '../../contract/page/operation.ts';
import { ownRoute } from '../../contract/page/ownRoute.ts';
import { inputOf } from '../data/inputOf.ts';
import { refreshReads } from '../data/readQuery.ts';
import { saveDownload } from '../data/saveDownload.ts';
import { plainText } from '../display/writeValue.ts';
import type { Closer } from '../overlay/CloseContext.ts';
import type { OpenOverlay } from '../overlay/OverlayHost.tsx';
import type { Ask } from '../overlay/useAsk.tsx';
import { loadChunk } from '../page/loadChunk.ts';
import type { Navigation } from '../page/Navigation.ts';
import type { Runtime } from '../runtime/Runtime.ts';
import { signOut } from '../session/signOut.ts';
import { routeOf } from './routeOf.ts';
import type { Send } from './useSend.tsx';

/** What steps act through. */
export interface Surroundings {
  runtime: Runtime;
  navigation: Navigation;
  closer: Closer | undefined;
  operationOf: (id: string) => Operation;
  send: Send;
  ask: Ask;
  open: OpenOverlay;
  copy: (text: string) => Promise<void>;
}

/** Runs steps in order, and says whether all ran. A refusal throws; a cancellation gives false. */
export async function runSteps(
  steps: Step[],
  start: Scope,
  around: Surroundings,
): Promise<boolean> {
  let scope: Scope | false = start;
  for (const step of steps) {
    scope = await runStep(step, scope, around);
    if (!scope) return false;
  }
  return true;
}

/** Gives the scope for the next step, or false to stop. */
async function runStep(step: Step, scope: Scope, around: Surroundings): Promise<Scope | false> {
  const { runtime, navigation } = around;
  const say = ({ key, values }: Text): string =>
    runtime.translator.t(key, { replace: evaluateAll(values, scope, key) });

  switch (step.do) {
    case 'call':
    case 'download': {
      const operation = around.operationOf(step.call.operation);
      const reply = await around.send(operation, inputOf(step.call, scope));
      if (reply && step.do === 'download') saveDownload(reply, operation.id);
      return reply ? { ...scope, result: reply.data } : false;
    }
    case 'confirm':
      return (await around.ask(say(step.text), { isDangerous: step.tone === 'danger' })) && scope;
    case 'dialog':
    case 'drawer': {
      const { BlocksDialog } = await loadChunk(() => import('../overlay/BlocksDialog.tsx'));
      const content = { kind: step.do, title: say(step.title), blocks: step.body, scope };
      return (
        (await around.open((finish) => <BlocksDialog {...content} finish={finish} />)) && scope
      );
    }
    case 'close':
      around.closer?.close();
      return scope;
    case 'go':
      navigation.go(routeOf(step, scope));
      return scope;
    case 'follow':
      follow(evaluate(step.route, scope, 'follow'), navigation);
      return scope;
    case 'back':
      navigation.back();
      return scope;
    case 'notify':
      runtime.toasts.show('success', say(step.text));
      return scope;
    case 'copy':
      await around.copy(plainText(evaluate(step.value, scope, 'copy')));
      return scope;
    case 'print':
      window.print();
      return scope;
    case 'refresh':
      await refreshReads(runtime);
      return scope;
    case 'signIn':
      signIn(step, scope, runtime);
      return scope;
    case 'signOut':
      await signOut(runtime);
      return scope;
  }
}

function follow(value: unknown, navigation: Navigation): void {
  const route = ownRoute(value);
  if (route !== undefined) navigation.go(route);
}

function signIn(step: Extract<Step, { do: 'signIn' }>, scope: Scope, runtime: Runtime): void {
  const { key, id } = evaluateAll({ key: step.key, id: step.id ?? 'null' }, scope, 'signIn');
  if (typeof key !== 'string' || key === '')
    throw new Error(runtime.translator.t('call.malformed'));
  const session = id === null ? { key } : { key, id: plainText(id) };
  runtime.session.start(session, holds(step.remember, scope, 'signIn'));
}

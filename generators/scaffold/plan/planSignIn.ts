import { pathExpression } from '../../compile/expression/compileExpression.ts';
import type { BlockSource, FormSource } from '../../language/block.ts';
import type { PageSource } from '../../language/page.ts';
import type { Endpoint } from '../infer/classify.ts';
import type { Scheme } from '../infer/inferScheme.ts';
import { parametersIn } from '../infer/segments.ts';
import { walkAnswer } from '../infer/walkAnswer.ts';
import { plainName } from '../words.ts';
import { planForm } from './planForm.ts';
import type { Planner } from './Planner.ts';
import { planTabs } from './planSection.ts';

const SIGNING_IN = /^(login|signin|token|tokens|session|sessions|authenticate|auth|accesstoken)$/;
const TOKEN = /^(accesstoken|token|jwt|idtoken|authtoken|sessionkey|apikey)$/;

/** The sign-in page: the API's own sign-in call if it has one, and a form to paste a credential. */
export function planSignIn(
  planner: Planner,
  scheme: Scheme,
  endpoints: readonly Endpoint[],
): PageSource {
  const common = { submit: 'shell.signIn', guard: false };
  const pasted: BlockSource = { form: { ...credentialForm(scheme), ...common } };
  const own =
    scheme.kind === 'basic'
      ? undefined
      : endpoints.map((one) => ownForm(planner, one)).find(Boolean);
  if (!own) return { title: 'shell.signIn', body: [pasted] };

  const tabs = planTabs(planner, [
    ['Password', [{ form: { ...own, ...common } }]],
    [scheme.kind === 'token' ? 'Token' : 'API key', [pasted]],
  ]);
  return { title: 'shell.signIn', body: [tabs] };
}

function credentialForm({ kind }: Scheme): FormSource {
  const secret = { local: 'string', required: true, widget: 'password' } as const;
  if (kind !== 'basic') {
    return {
      fields: { [kind]: { ...secret, autocomplete: 'off' } },
      then: { signIn: { key: `form.${kind}` } },
    };
  }
  return {
    fields: {
      username: { local: 'string', required: true, autocomplete: 'username' },
      password: { ...secret, autocomplete: 'current-password' },
    },
    then: { signIn: { key: "base64(form.username + ':' + form.password)" } },
  };
}

/** A form for an operation that takes a password and gives a token. */
function ownForm(planner: Planner, endpoint: Endpoint): FormSource | undefined {
  const { operation, segments, lastWords, answer } = endpoint;
  if (operation.method !== 'POST' || parametersIn(segments).length > 0) return undefined;
  if (!SIGNING_IN.test(lastWords.join(''))) return undefined;

  const takesPassword = walkAnswer(operation.input).some(({ name }) => /password/i.test(name));
  const token = walkAnswer(answer).find(
    ({ name, shape }) => shape.type === 'string' && TOKEN.test(plainName(name)),
  );
  if (!takesPassword || !token) return undefined;
  return {
    ...planForm(planner, endpoint, { known: [] }),
    then: { signIn: { key: pathExpression('result', token.path) } },
  };
}

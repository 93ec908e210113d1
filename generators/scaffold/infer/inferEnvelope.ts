import type { Schema } from '../../../src/contract/schema.ts';
import { propertiesOf } from '../../compile/shapes.ts';
import type { Contract } from '../../contract/Contract.ts';
import type { ProfileSource } from '../../language/project.ts';
import { findName } from '../words.ts';

type Envelope = NonNullable<ProfileSource['envelope']>;

/** What most APIs that wrap their answers mean by success, when the contract gives no example. */
const USUAL_SUCCESS = [0, 200];

/** The wrapper, such as `{code, message, data}`, that all of a contract's described answers have. */
export function inferEnvelope({ operations }: Contract): Envelope | undefined {
  const answers = [...operations.values()]
    .filter(({ answer }) => answer === 'json')
    .flatMap(({ answers, successStatus }) => answers[successStatus]?.schema ?? [])
    .filter(({ type }) => type === 'object' || type === 'array');
  const found = answers.map(envelopeOf);
  const first = found.find((one) => one?.data !== undefined);

  // An answer that lacked the wrapper would be read as a failure, so one exception is too many.
  const isShared = (one: Partial<Envelope> | undefined): boolean =>
    one !== undefined && one.code === first?.code && (one.data ?? first?.data) === first?.data;
  if (first?.data === undefined || !found.every(isShared)) return undefined;

  const stated = [...new Set(found.flatMap((one) => one?.success ?? []))];
  const isText = answers.some((one) => propertiesOf(one).get(first.code ?? '')?.type === 'string');
  const usual = isText ? USUAL_SUCCESS.map(String) : USUAL_SUCCESS;
  return { ...first, data: first.data, success: stated.length > 0 ? stated : usual };
}

function envelopeOf(answer: Schema): Partial<Envelope> | undefined {
  const properties = propertiesOf(answer);
  const code = findName(properties.keys(), ['code', 'errcode', 'errno', 'errorcode', 'ret']);
  const message = findName(properties.keys(), ['message', 'msg', 'errmsg']);
  if (code === undefined || message === undefined) return undefined;

  const { const: constant, enum: choices, default: usual, examples } = properties.get(code) ?? {};
  const value =
    constant ?? (choices?.length === 1 ? choices[0] : undefined) ?? usual ?? examples?.[0];
  const success = typeof value === 'number' || typeof value === 'string' ? [value] : [];
  return { code, message, data: findName(properties.keys(), ['data', 'result']), success };
}

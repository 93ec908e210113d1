import type { Channel } from '../../delivery/Message.ts';
import { Refusal } from '../../errors/Refusal.ts';
import type { Call } from '../../operations/Call.ts';
import { company } from '../../settings/company.ts';
import { countTry, refuseIfLocked } from '../attempts.ts';
import { CODES_SENT, RESEND_WAIT } from '../limits.ts';
import { CODE_MINUTES, issueCode, type CodeUse } from './codes.ts';

export interface CodeRequest extends CodeUse {
  channel: Channel;
  /** With nobody to send it to, everything else still happens. */
  to: string | null | undefined;
  /** Of the member whom it lets in. */
  seal?: string | undefined;
  /** Whether there is a recipient is a secret, so the answer must not wait for the sending. */
  isDiscreet?: boolean;
}

/** Sends a one-time code, in the language that it was asked for in. Call it in a `prepare` step. */
export async function sendCode(call: Call, request: CodeRequest): Promise<void> {
  const { purpose, subject, channel, to, isDiscreet } = request;
  call.delivery.require(channel);
  // Somebody who is over her own limit must not keep restarting the wait, which all callers share.
  await refuseIfLocked(call, CODES_SENT, subject);
  await countTry(call, RESEND_WAIT, `${purpose} ${subject}`);
  await countTry(call, CODES_SENT, subject);

  const code = await issueCode(call, request, request.seal);
  const values = { code, minutes: CODE_MINUTES, company: (await company.read(call.db)).name };
  const message = {
    channel,
    subject: call.translate('codes.subject', values),
    text: call.translate(`codes.text.${purpose}`, values),
  };
  const sending = to ? call.delivery.send(call, { ...message, to }) : undefined;
  if (!isDiscreet && !(await sending)) throw Refusal.of('errors.codeNotSent');
}

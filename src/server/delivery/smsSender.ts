import { PATIENCE, type Sender } from './Message.ts';

export interface SmsSettings {
  url: URL;
  /** Sent as a Bearer token. */
  token?: string | undefined;
  /** The sender's name or number, for a gateway that asks for one. */
  from?: string | undefined;
}

/** Posts `{to, text, from}` as JSON. Any 2xx status means that the gateway has taken it. */
export function smsSender({ url, token, from }: SmsSettings, patience = PATIENCE): Sender {
  return async ({ to, text }) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: {
        'Content-Type': 'application/json',
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: JSON.stringify({ to, text, from }),
      redirect: 'error',
      signal: AbortSignal.timeout(patience),
    });
    // Its words may repeat the message, so they stay out of the log.
    await response.body?.cancel();
    if (!response.ok) throw new Error(`The SMS gateway answered with status ${response.status}.`);
  };
}

import { PATIENCE, type Sender } from './Message.ts';

export interface SmtpSettings {
  /** `smtps:` is TLS from the start. `smtp:` takes STARTTLS, and insists on it before a password. */
  url: URL;
  from: string;
}

export function smtpSender({ url, from }: SmtpSettings, patience = PATIENCE): Sender {
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const secure = url.protocol === 'smtps:';
  const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  const isLocal = ['localhost', '127.0.0.1', '::1'].includes(host);
  const options = {
    host,
    port: Number(url.port) || (secure ? 465 : 587),
    secure,
    auth: user === '' ? undefined : { user, pass },
    requireTLS: user !== '' && !isLocal,
    connectionTimeout: patience,
    greetingTimeout: patience,
    socketTimeout: patience,
    dnsTimeout: patience,
  };

  return async ({ to, subject, text }) => {
    const { createTransport } = await import('nodemailer');
    // Given as an object, the address is never read as a list of recipients.
    await createTransport(options).sendMail({ from, to: { name: '', address: to }, subject, text });
  };
}

import { StartError } from '../StartError.ts';
import type { Sender, Senders } from './Message.ts';
import { smsSender } from './smsSender.ts';
import { smtpSender } from './smtpSender.ts';

type Environment = Readonly<Record<string, string | undefined>>;

const MAILBOX = /^([^<>\r\n]*<[^\s<>@]+@[^\s<>@]+>|[^\s<>@]+@[^\s<>@]+)$/;

/** The senders that the environment sets up. A fault stops the start, and repeats no secret. */
export function readSenders(environment: Environment): Senders {
  return { email: readSmtp(environment), sms: readSms(environment) };
}

function readSmtp({ SMTP_URL, SMTP_FROM = '' }: Environment): Sender | undefined {
  if (!SMTP_URL && !SMTP_FROM) return undefined;
  const url = readUrl(SMTP_URL, ['smtp:', 'smtps:']);
  if (!url || url.search !== '' || /%(?![\da-f]{2})/i.test(url.href)) {
    throw new StartError(
      'SMTP_URL must look like smtp://user:password@host:587 or smtps://host, with the password percent-encoded.',
    );
  }
  if (!MAILBOX.test(SMTP_FROM)) {
    throw new StartError('SMTP_FROM must be an address, such as "Rattan <no-reply@example.com>".');
  }
  return smtpSender({ url, from: SMTP_FROM });
}

function readSms({ SMS_URL, SMS_TOKEN, SMS_FROM }: Environment): Sender | undefined {
  if (!SMS_URL && !SMS_TOKEN && !SMS_FROM) return undefined;
  const url = readUrl(SMS_URL, ['http:', 'https:']);
  if (!url || url.username !== '' || url.password !== '') {
    throw new StartError(
      'SMS_URL must be the http or https address of the gateway. Its secret goes in SMS_TOKEN.',
    );
  }
  if (SMS_TOKEN && !/^[!-~]+$/.test(SMS_TOKEN)) {
    throw new StartError('SMS_TOKEN may have only visible ASCII characters, and no spaces.');
  }
  return smsSender({ url, token: SMS_TOKEN, from: SMS_FROM || undefined });
}

function readUrl(text: string | undefined, protocols: string[]): URL | undefined {
  const url = text && URL.canParse(text) ? new URL(text) : undefined;
  return url && protocols.includes(url.protocol) && url.hostname !== '' ? url : undefined;
}

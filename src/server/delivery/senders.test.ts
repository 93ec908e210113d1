import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import { createServer as createSocketServer, type AddressInfo, type Server } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Db } from '../db/Db.ts';
import { Delivery } from './Delivery.ts';
import { readSenders } from './readSenders.ts';
import { smsSender } from './smsSender.ts';
import { smtpSender } from './smtpSender.ts';

const SMS = { channel: 'sms', to: '+60123456789', subject: '', text: '验证码 402913' } as const;
const MAIL = {
  channel: 'email',
  to: 'mei@example.com',
  subject: 'Code',
  text: '验证码 402913',
} as const;
const FROM = 'Rattan <no-reply@example.com>';

async function listening(server: Server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

describe('email', () => {
  async function startMailServer() {
    const received: { to: string[]; content: string }[] = [];
    const { server } = new SMTPServer({
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      onAuth: ({ username, password }, _, done) =>
        password === 'p@ss word' ? done(null, { user: username }) : done(new Error('Unknown user')),
      onData(stream, { envelope }, done) {
        const to = envelope.rcptTo.map(({ address }) => address);
        void text(stream).then((content) => (received.push({ to, content }), done()));
      },
    });
    const host = await listening(server);
    const sender = (password: string) =>
      readSenders({ SMTP_URL: `smtp://rattan:${password}@${host}`, SMTP_FROM: FROM }).email!;
    return { received, sender };
  }

  test('reaches its one recipient, and a subject cannot add a header', async () => {
    const { received, sender } = await startMailServer();
    await sender('p%40ss%20word')({ ...MAIL, subject: 'Code\r\nBcc: thief@example.com' });
    expect(received.map(({ to }) => to)).toEqual([[MAIL.to]]);
    const [head = '', body = ''] = received[0]!.content.split('\r\n\r\n');
    expect(head).toContain(`From: ${FROM}`);
    expect(head).not.toMatch(/^Bcc:/m);
    expect(Buffer.from(body, 'base64').toString()).toContain(MAIL.text);
  });

  test('fails on a wrong password, and on a server that says nothing', async () => {
    await expect((await startMailServer()).sender('wrong')(MAIL)).rejects.toThrow('Unknown user');
    const url = new URL(`smtp://${await listening(createSocketServer())}`);
    await expect(smtpSender({ url, from: FROM }, 50)(MAIL)).rejects.toMatchObject({
      code: 'ETIMEDOUT',
    });
  });
});

describe('a text message', () => {
  const startGateway = async (answer: RequestListener) =>
    `http://${await listening(createServer(answer))}/send`;

  test('is posted as JSON with the token', async () => {
    const received: unknown[] = [];
    const SMS_URL = await startGateway((request, response) => {
      void json(request).then((body) => {
        received.push(request.url, request.headers.authorization, body);
        response.writeHead(202).end();
      });
    });
    await readSenders({ SMS_URL, SMS_TOKEN: 'abc', SMS_FROM: 'RATTAN' }).sms!(SMS);
    expect(received).toEqual([
      '/send',
      'Bearer abc',
      { to: SMS.to, text: SMS.text, from: 'RATTAN' },
    ]);
  });

  test('fails on a refusal, and on a gateway that says nothing', async () => {
    const refusing = new URL(await startGateway((_, response) => response.writeHead(402).end()));
    await expect(smsSender({ url: refusing })(SMS)).rejects.toThrow('status 402');
    const silent = new URL(await startGateway(() => undefined));
    await expect(smsSender({ url: silent }, 50)(SMS)).rejects.toThrow('timeout');
  });
});

test('nothing is sent from inside a transaction', () => {
  const delivery = new Delivery({ sms: () => Promise.resolve() });
  expect(() => delivery.send({ db: { isTransaction: true } as Db }, SMS)).toThrow('transaction');
});

test('with no settings there are no senders', () => {
  expect(readSenders({ SMTP_URL: '', SMS_URL: '' })).toEqual({});
});

test.each([
  [{ SMTP_URL: 'mail.example.com', SMTP_FROM: FROM }, 'SMTP_URL'],
  [{ SMTP_URL: 'smtp://me:secret%@mail.example.com', SMTP_FROM: FROM }, 'SMTP_URL'],
  [{ SMTP_FROM: FROM }, 'SMTP_URL'],
  [{ SMTP_URL: 'smtp://me:secret@mail.example.com' }, 'SMTP_FROM'],
  [{ SMS_TOKEN: 'secret' }, 'SMS_URL'],
  [{ SMS_URL: 'ftp://example.com' }, 'SMS_URL'],
  [{ SMS_URL: 'https://example.com', SMS_TOKEN: 'secret\n' }, 'SMS_TOKEN'],
])('%j stops the start, naming %s', (environment, name) => {
  expect(() => readSenders(environment)).toThrow(new RegExp(`^${name} `));
});

import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

export interface Relay {
  url: string;
  /** Sees what the client sends. After `cut` or `silence`, no answer reaches it on that connection. */
  onRequest: (text: string) => 'cut' | 'silence' | undefined;
  close: () => void;
}

/** Stands between a server and its test's database on loopback, as a network that can fail. */
export async function startRelay(databaseUrl: string): Promise<Relay> {
  const url = new URL(databaseUrl);
  const port = Number(url.port);
  const sockets = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    const database = connect({ port, host: '127.0.0.1', noDelay: true });
    let fault: ReturnType<Relay['onRequest']>;
    client.on('data', (bytes) => {
      fault ??= relay.onRequest(bytes.toString('latin1'));
      database.write(bytes);
    });
    database.on('data', (bytes) => {
      if (fault === 'cut') client.destroy();
      else if (!fault) client.write(bytes);
    });
    client.on('close', () => database.destroy());
    database.on('close', () => fault ?? client.end());
    for (const socket of [client, database]) sockets.add(socket.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  const relay: Relay = {
    url: url.href,
    onRequest: () => undefined,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return relay;
}

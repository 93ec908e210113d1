import type { ServerResponse } from 'node:http';

/** Refuses a request, with the reason where the application looks for one. */
export function sendRefusal(response: ServerResponse, status: number, message: string): void {
  if (response.headersSent) return void response.destroy();
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' });
  response.end(JSON.stringify({ message }));
}

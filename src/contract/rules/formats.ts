import type { Format } from 'ajv';
import { fullFormats } from 'ajv-formats/dist/formats.js';
import { isAmount } from '../amount.ts';

const { date, email, uri, uuid, hostname, ipv4, ipv6, duration, int32 } = fullFormats;

/** The formats that are checked, alike in the browser and on the server. Others are only hints. */
export const formats: Record<string, Format> = {
  date,
  // A time of day, with or without an offset.
  time: fullFormats['iso-time'],
  'date-time': fullFormats['date-time'],
  duration,
  email,
  uri,
  uuid,
  hostname,
  ipv4,
  ipv6,
  int32,
  color: /^#[0-9a-f]{6}$/i,
  amount: { type: 'number', validate: isAmount },
};

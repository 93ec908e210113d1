import { createHash } from 'node:crypto';
import { isList, readOwn } from '../../contract/json.ts';
import { StartError } from '../StartError.ts';
import { BATCH_BYTES, FORMAT, VERSION } from './format.ts';
import type { Header, SequenceLine, TableLine } from './format.ts';
import { readLines } from './readLines.ts';

const ROW_START = '['.charCodeAt(0);

/** `rows` are lines of the last table that was named, unparsed. */
export type Part = Header | TableLine | SequenceLine | { rows: Buffer[] };

/** A backup's parts, in order. Only when it has ended without throwing is the file known to be whole. */
export async function* readBackup(file: string): AsyncGenerator<Part> {
  const hash = createHash('sha256');
  let state: 'start' | 'body' | 'end' = 'start';
  let rows: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const lines of readLines(file)) {
      for (const line of lines) {
        if (state === 'end') throw new Error('there is more after its last line');
        const isRow = state === 'body' && line[0] === ROW_START;
        if (bytes >= BATCH_BYTES || (bytes > 0 && !isRow)) {
          yield { rows };
          [rows, bytes] = [[], 0];
        }
        if (isRow) {
          rows.push(line);
          bytes += line.length;
        } else if (state === 'start') {
          yield toHeader(file, parse(line));
          state = 'body';
        } else {
          const value = parse(line);
          const checksum = readOwn(value, 'sha256');
          if (checksum === undefined) yield toPart(value);
          else if (checksum === hash.copy().digest('hex')) state = 'end';
          else throw new Error('its checksum does not match');
        }
        hash.update(line);
      }
    }
    if (state !== 'end') throw new Error('it is cut short');
  } catch (cause) {
    throw explain(file, cause);
  }
}

function parse(line: Buffer): unknown {
  try {
    return JSON.parse(line.toString());
  } catch {
    return undefined;
  }
}

function toHeader(file: string, value: unknown): Header {
  const [format, version, takenAt, migrations] = ['format', 'version', 'takenAt', 'migrations'].map(
    (key) => readOwn(value, key),
  );
  if (format !== FORMAT) throw notABackup(file);
  if (typeof version === 'number' && version > VERSION) {
    throw new StartError(`This backup is from a newer Rattan (its format is version ${version}).`);
  }
  if (version !== VERSION || typeof takenAt !== 'string' || !areTexts(migrations)) {
    throw new Error('its first line is faulty');
  }
  return { format, version, takenAt, migrations };
}

function toPart(value: unknown): TableLine | SequenceLine {
  const [table, columns, sequence, next] = ['table', 'columns', 'sequence', 'next'].map((key) =>
    readOwn(value, key),
  );
  if (typeof table === 'string' && areTexts(columns)) return { table, columns };
  if (typeof sequence === 'string' && typeof next === 'string' && /^-?\d+$/.test(next)) {
    return { sequence, next };
  }
  throw new Error('a line cannot be read');
}

function areTexts(value: unknown): value is string[] {
  return isList(value) && value.every((item) => typeof item === 'string');
}

function notABackup(file: string): StartError {
  return new StartError(
    `${file} is not a Rattan backup. Give the file as it was written, neither unpacked nor packed again.`,
  );
}

function explain(file: string, cause: unknown): unknown {
  if (cause instanceof StartError || !(cause instanceof Error)) return cause;
  const code = readOwn(cause, 'code');
  if (readOwn(cause, 'syscall')) return new StartError(`${file} cannot be read (${String(code)}).`);
  if (cause.message === 'incorrect header check') return notABackup(file);
  const reason = code === 'Z_BUF_ERROR' ? 'it is cut short' : cause.message;
  return new StartError(`${file} is damaged: ${reason}.`, { cause });
}

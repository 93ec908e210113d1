import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { PGlite, types } from '@electric-sql/pglite';
import { NodeFS } from '@electric-sql/pglite/nodefs';
import { syncFolder } from './syncFolder.ts';

/** The part of Emscripten's NODEFS that its own types leave out. */
interface HostFiles {
  realPath: (node: unknown) => string;
  stream_ops: { fsync?: (stream: { nfd?: number; node: unknown }) => number };
}

/** PGlite's file system takes `fsync` as done without doing it. This one passes it on. */
class SyncingFS extends NodeFS {
  override async init(...given: Parameters<NodeFS['init']>): ReturnType<NodeFS['init']> {
    const { emscriptenOpts } = await super.init(...given);
    emscriptenOpts.preRun?.push((module) => {
      const files = module.NODEFS as unknown as HostFiles;
      files.stream_ops.fsync = ({ nfd, node }) => {
        if (nfd === undefined) syncFolder(files.realPath(node));
        else fsyncSync(nfd);
        return 0;
      };
    });
    return { emscriptenOpts };
  }
}

/**
 * Opens PGlite so that a commit is on the disk when it returns. When PostgreSQL panics, as it does
 * with no room for its log, PGlite would spin for ever. So `onCrash` must end the thread.
 */
export async function openDurable(
  folder: string,
  onCrash?: (reason: string) => never,
): Promise<PGlite> {
  if (!existsSync(folder)) await create(folder);
  let reason = 'the embedded database has crashed';
  const onAbort = (): void => onCrash?.(reason);
  return PGlite.create({
    onStderr(line) {
      reason = /PANIC: +(.*)/.exec(line)?.[1] ?? reason;
      return false;
    },
    extensions: {
      crashes: {
        name: 'crashes',
        setup: (_, options: object) => Promise.resolve({ emscriptenOpts: { ...options, onAbort } }),
      },
    },
    fs: new SyncingFS(folder),
    startParams: [
      // -F turns fsync off, and the default method, fdatasync, never reaches the file system.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...['-c', 'wal_sync_method=fsync'],
    ],
    parsers: { [types.INT8]: BigInt, [types.DATE]: String, [types.BYTEA]: fromHex },
    serializers: { [types.BYTEA]: toHex },
  });
}

// PGlite's own conversions make a string of each byte, and one import's file then fills the heap.
const toHex = (bytes: Uint8Array): string => `\\x${Buffer.from(bytes).toString('hex')}`;
const fromHex = (text: string): Uint8Array => new Uint8Array(Buffer.from(text.slice(2), 'hex'));

/** Works under another name, so that an interrupted first start leaves no half-made database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create({ fs: new NodeFS(draft) })).close();
  renameSync(draft, folder);
}

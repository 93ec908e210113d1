import path from 'node:path';
import { isList, isRecord, readOwn } from '../../src/contract/json.ts';
import { diskCache } from '../source/DiskCache.ts';
import { MEGABYTE } from '../source/limits.ts';
import { ProblemError, type Problem } from '../source/Problem.ts';
import { SourceFile } from '../source/SourceFile.ts';

const CONTRACT_LIMIT = 20 * MEGABYTE;

export interface Bundle {
  /** The whole contract as one document, with only `#/…` references left. */
  document: Record<string, unknown>;
  /** The files that it was made of, the entry first. */
  sources: [SourceFile, ...SourceFile[]];
  /** References to files that could not be read. Each stays in the document, dangling. */
  problems: Problem[];
}

/** Reads a contract and the files that it refers to. It fetches a URL only with `mayFetch`. */
export async function bundleContract(file: string, mayFetch = false): Promise<Bundle> {
  const entry = await SourceFile.read(path.resolve(file), CONTRACT_LIMIT);
  const document = entry.value;
  if (!isRecord(document) || !(document.openapi ?? document.swagger)) {
    const message = 'This is not an OpenAPI contract: it has no "openapi" or "swagger" version.';
    throw new ProblemError([entry.problemAt([], message)]);
  }
  if (!refersOutside(document)) return { document, sources: [entry], problems: [] };
  if (mayFetch) return bundleFiles(entry, true);
  return (await recall(entry)) ?? keep(await bundleFiles(entry, false));
}

interface Kept {
  document: Bundle['document'];
  /** Each file but the entry, as it was. */
  parts: { file: string; text: string }[];
}

const keyOf = ({ file, text }: SourceFile): string => `bundle ${JSON.stringify([file, text])}`;

function keep(bundle: Bundle): Bundle {
  const [entry, ...others] = bundle.sources;
  const parts = others.map(({ file, text }) => ({ file, text }));
  const kept: Kept = { document: bundle.document, parts };
  if (bundle.problems.length === 0) diskCache.write(keyOf(entry), kept);
  return bundle;
}

/** The bundle of an earlier run, if none of its files has changed. */
async function recall(entry: SourceFile): Promise<Bundle | undefined> {
  const kept = diskCache.read(keyOf(entry)) as Kept | undefined;
  if (!kept) return undefined;
  const sources: Bundle['sources'] = [entry];
  for (const { file, text } of kept.parts) {
    const source = await SourceFile.read(file, CONTRACT_LIMIT).catch(() => undefined);
    if (source?.text !== text) return undefined;
    sources.push(source);
  }
  return { document: kept.document, sources, problems: [] };
}

function refersOutside(document: unknown): boolean {
  // A set both queues the values and ends the circles that YAML anchors can make.
  const values = new Set([document]);
  for (const value of values) {
    const reference = readOwn(value, '$ref');
    if (typeof reference === 'string' && !reference.startsWith('#')) return true;
    if (!isRecord(value) && !isList(value)) continue;
    for (const child of Object.values(value)) if (typeof child === 'object') values.add(child);
  }
  return false;
}

async function bundleFiles(entry: SourceFile, mayFetch: boolean): Promise<Bundle> {
  const { BaseResolver, bundle, createConfig, getLineColLocation, isAbsoluteUrl, Source } =
    await import('@redocly/openapi-core');
  const sources: Bundle['sources'] = [entry];

  class LocalResolver extends BaseResolver {
    override async loadExternalRef(target: string): Promise<InstanceType<typeof Source>> {
      if (isAbsoluteUrl(target) && mayFetch) return super.loadExternalRef(target);
      if (isAbsoluteUrl(target))
        throw new Error(`${target} is fetched only by scaffold --fetch-refs`);
      if (target === entry.file) return new Source(target, entry.text);
      const source = await SourceFile.read(target, CONTRACT_LIMIT);
      sources.push(source);
      return new Source(target, source.text);
    }
  }

  const result = await bundle({
    ref: entry.file,
    config: await createConfig({}),
    externalRefResolver: new LocalResolver(),
  });
  const problems = result.problems.flatMap(({ severity, message, location: [place] }) =>
    severity === 'error' && place
      ? [{ file: place.source.absoluteRef, line: getLineColLocation(place).start.line, message }]
      : [],
  );
  return { document: result.bundle.parsed as Record<string, unknown>, sources, problems };
}

import { readFile, stat } from 'node:fs/promises';
import { isAlias, isMap, isNode, isPair, isScalar, isSeq } from 'yaml';
import { LineCounter, parseDocument, visit, type Document } from 'yaml';
import { isList, isRecord, readOwn, type Path } from '../../src/contract/json.ts';
import { decodeText } from './decodeText.ts';
import { diskCache } from './DiskCache.ts';
import { findYamlTrap } from './findYamlTrap.ts';
import { MEGABYTE, MOST_LEVELS, TOO_DEEP } from './limits.ts';
import { ProblemError, type Problem } from './Problem.ts';

/** A YAML or JSON file that can say on which line any of its values stands. */
export class SourceFile {
  readonly file: string;
  readonly text: string;
  readonly value: unknown;
  readonly #lines = new LineCounter();
  #parsed: Document | undefined;

  /** Throws a `ProblemError` if the text is neither YAML nor JSON, or its value has no end. */
  constructor(file: string, text: string, limit = MEGABYTE, parsedBefore?: unknown) {
    this.file = file;
    this.text = text;
    this.value = parsedBefore ?? this.#parseValue(limit);
    if (isTooDeep(this.value)) throw new ProblemError([{ file, line: 1, message: TOO_DEEP }]);
  }

  /** Throws a `ProblemError` if the file is missing, too large, or not text. */
  static async read(file: string, limit = MEGABYTE): Promise<SourceFile> {
    const refuse = (message: string): ProblemError =>
      new ProblemError([{ file, line: 1, message }]);
    let text: string;
    try {
      if ((await stat(file)).size > limit) {
        throw refuse(`The file is larger than the limit of ${limit / MEGABYTE} MB.`);
      }
      text = decodeText(await readFile(file));
    } catch (error) {
      const code = readOwn(error, 'code');
      if (code === 'ENOENT' || code === 'ENOTDIR') throw refuse('The file does not exist.');
      if (code === 'EISDIR') throw refuse('This is a folder, not a file.');
      if (code === 'EACCES') throw refuse('The file may not be read.');
      if (error instanceof TypeError) throw refuse('The file is not text in UTF-8 or UTF-16.');
      throw error;
    }
    const key = `file ${limit} ${text}`;
    const kept = diskCache.read(key);
    const source = new SourceFile(file, text, limit, kept);
    // JSON is read as quickly as the cache is.
    if (kept === undefined && source.#parsed) diskCache.write(key, source.value);
    return source;
  }

  /** The line of the value at `path`, or of the nearest value around it that exists. */
  lineOf(path: Path): number {
    const document = this.#document;
    let node: unknown = document.contents;
    let offset = document.contents?.range?.[0] ?? 0;
    for (const step of path) {
      if (isAlias(node)) node = node.resolve(document);
      const pair = isMap(node)
        ? node.items.find(({ key }) => isScalar(key) && String(key.value) === String(step))
        : undefined;
      node = isSeq(node) ? node.items[Number(step)] : pair?.value;
      const marker = pair?.key ?? node;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
    }
    return this.#lines.linePos(offset).line;
  }

  /** The first line that has exactly this text as a key or a value, below a `key` if one is given. */
  findLine(text: string, key?: RegExp): number | undefined {
    let offset: number | undefined;
    visit(this.#document, {
      Scalar(_key, node, ancestors) {
        if (node.value !== text) return undefined;
        const holder = ancestors.at(-1);
        if (key && !(isPair(holder) && key.test(String(holder.key)))) return undefined;
        offset = node.range?.[0];
        return visit.BREAK;
      },
    });
    return offset === undefined ? undefined : this.#lines.linePos(offset).line;
  }

  /** The value at `path` as it is written, moved to the left margin. */
  excerpt(path: Path): string {
    const node: unknown = this.#document.getIn(path, true);
    if (!isNode(node) || !node.range) return '';
    const [start, end] = node.range;
    const margin = new RegExp(`^ {0,${this.#lines.linePos(start).col - 1}}`, 'gm');
    return this.text.slice(start, end).replace(margin, '').trimEnd();
  }

  problemAt(path: Path, message: string): Problem {
    return { file: this.file, line: this.lineOf(path), message };
  }

  get #document(): Document {
    // `findYamlTrap` looks for keys that stand twice, and bounds what aliases repeat.
    const options = {
      lineCounter: this.#lines,
      merge: true,
      prettyErrors: false,
      uniqueKeys: false,
    };
    return (this.#parsed ??= parseDocument(this.text, { ...options, logLevel: 'error' }));
  }

  #parseValue(limit: number): unknown {
    // JSON parses a hundred times faster as such, but then a key that stands twice goes unnoticed.
    // That is accepted of a large contract, and ruled out for a file that prints back as it is.
    try {
      const value: unknown = JSON.parse(this.text);
      const isLarge = this.text.length > MEGABYTE / 16;
      if (isLarge || JSON.stringify(value, null, 2) === this.text.trimEnd()) return value;
    } catch {
      // Either it is YAML, or the YAML parser will say on which line it is broken.
    }
    const refuse = (offset: number, message: string): ProblemError =>
      new ProblemError([{ file: this.file, line: this.#lines.linePos(offset).line, message }]);
    const [error] = this.#document.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw refuse(error.pos[0], TOO_DEEP);
    if (error) throw refuse(error.pos[0], `This is not valid YAML or JSON: ${error.message}.`);
    const trap = findYamlTrap(this.#document, limit);
    if (trap) throw refuse(trap.offset, trap.message);
    try {
      return this.#document.toJS({ maxAliasCount: -1 });
    } catch (cause) {
      throw refuse(0, `This is not valid YAML: ${String(readOwn(cause, 'message'))}.`);
    }
  }
}

/** Whatever reads a file's value later may then recurse without running out of stack. */
function isTooDeep(value: unknown): boolean {
  let level = [value];
  for (let depth = 0; depth <= MOST_LEVELS && level.length > 0; depth += 1) {
    const inside = level.flatMap((one) => (isRecord(one) || isList(one) ? Object.values(one) : []));
    level = [...new Set(inside.filter((one) => typeof one === 'object'))];
  }
  return level.length > 0;
}

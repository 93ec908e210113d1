import { distance } from 'fastest-levenshtein';
import { isList, isRecord, type Path } from '../../src/contract/json.ts';
import type { Problem } from '../source/Problem.ts';
import type { SourceFile } from '../source/SourceFile.ts';
import { closest, unknownName } from '../source/suggest.ts';
import { extensionFor, EXTENSIONS } from './extensions.ts';

/** The keys below these are names that the author chose, such as a header's. */
const NAMING = ['properties', 'headers', 'parameters', 'schemas', 'securitySchemes', '$defs'];
/** What stands below these is data. */
const DATA = ['example', 'examples', 'const', 'enum'];

const MOST_SLIPS = 2;

/**
 * Finds each of Rattan's `x-` keywords in a file that has a value of the wrong kind. If the file
 * `isOwn`, written for Rattan, it also finds those that are misspelt and so would do nothing.
 */
export function checkKeywords(source: SourceFile, isOwn: boolean): Problem[] {
  const problems: Problem[] = [];
  const seen = new Set<unknown>();

  function visit(holder: unknown, path: Path, holdsNames: boolean): void {
    if ((!isRecord(holder) && !isList(holder)) || seen.has(holder)) return;
    seen.add(holder);
    for (const [key, value] of Object.entries(holder)) {
      if (holdsNames) {
        visit(value, [...path, key], false);
      } else if (key.startsWith('x-')) {
        const fault = faultOf(key, value, isOwn);
        if (fault !== undefined) problems.push(source.problemAt([...path, key], fault));
      } else if (!DATA.includes(key)) {
        visit(value, [...path, key], NAMING.includes(key));
      }
    }
  }
  visit(source.value, [], false);
  return problems;
}

function faultOf(keyword: string, value: unknown, isOwn: boolean): string | undefined {
  const extension = extensionFor(keyword);
  if (extension) return extension.fits(value) ? undefined : `${keyword} must be ${extension.must}.`;

  const guess = isOwn ? closest(keyword, Object.keys(EXTENSIONS)) : undefined;
  const isSlip = guess !== undefined && distance(keyword, guess) <= MOST_SLIPS;
  return isSlip ? unknownName('keyword', keyword, [guess]) : undefined;
}

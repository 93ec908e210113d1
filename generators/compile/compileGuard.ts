import type { Guard } from '../../src/contract/page/basics.ts';
import type { Block } from '../../src/contract/page/block.ts';
import type { Guarded } from '../language/basics.ts';
import { unknownName } from '../source/suggest.ts';
import type { Cursor } from './Cursor.ts';
import { expressionsOf } from './expression/compileExpression.ts';

/** Checks a name, or each of a list of names, against those that exist. */
export function compileNames(
  cursor: Cursor,
  kind: string,
  source: string | string[] | undefined,
  known: Iterable<string> = [],
): string[] | undefined {
  if (source === undefined) return undefined;
  const existing = [...known];
  const names = [source].flat();
  names.forEach((name, index) => {
    if (!existing.includes(name)) cursor.at(index).report(unknownName(kind, name, existing));
  });
  return names;
}

/** `implied` applies when the source names no audience: it is what the element's own call needs. */
export function compileGuard(cursor: Cursor, source: Guarded, implied?: string[]): Guard {
  const { contract, settings } = cursor.project;
  const permissions = compileNames(
    cursor.at('permission'),
    'permission',
    source.permission,
    contract.permissions,
  );
  const roles = compileNames(cursor.at('role'), 'role', source.role, settings.roles);

  // Without a call that lists the viewer's permissions, nobody would ever have one.
  const { session } = cursor.compilation.profile;
  const canImply = !roles && (session?.menu ?? session?.user?.permissions) !== undefined;
  return {
    permissions: permissions ?? (canImply ? implied : undefined),
    roles,
    ...expressionsOf(cursor, source, 'hide'),
  };
}

/** A container is for whoever can see anything in it. */
export function impliedByAll(children: readonly Guard[]): string[] | undefined {
  const isAllGuarded = children.every(({ permissions, roles }) => permissions && !roles);
  if (children.length === 0 || !isAllGuarded) return undefined;
  return [...new Set(children.flatMap(({ permissions = [] }) => permissions))];
}

/**
 * Fixed words alone are no reason to show a container to someone who can use nothing else in it. A
 * button under them that she may use is one.
 */
export function impliedByBlocks(blocks: readonly Block[]): string[] | undefined {
  const implied = impliedByAll(
    blocks.filter((block) => block.type !== 'text' || block.call !== undefined),
  );
  const ofButtons = blocks.flatMap((block) =>
    block.type === 'text' && !block.roles
      ? block.actions.flatMap(
          ({ permissions }) => (permissions && (block.permissions ?? permissions)) ?? [],
        )
      : [],
  );
  return implied && [...new Set([...implied, ...ofButtons])];
}

import type { Path } from '../../../contract/json.ts';
import type { Place } from '../draft/placesOf.ts';

/** The field beside which to say something about a path, or undefined if none is drawn for it. */
export function findField(places: Place[], path: Path): Place | undefined {
  const isAround = ({ path: own }: Place): boolean =>
    own.length <= path.length && own.every((step, at) => String(step) === String(path[at]));
  // The last is the innermost: of a choice and its branch, the branch.
  const place = places.findLast(isAround);
  if (!place || place.path.length === 0) return undefined;

  const { node, holder } = place;
  if (node.kind !== 'leaf') return place.path.length === path.length ? place : undefined;
  if (node.field.widget !== 'hidden') return place;

  const name = String(place.path.at(-1));
  return places.find((other) => other.holder === holder && other.node.field.parts?.includes(name));
}

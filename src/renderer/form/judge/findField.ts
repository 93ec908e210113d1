import type { Path } from '../../../contract/json.ts';
import type { Place } from '../draft/placesOf.ts';

/** The field beside which to say something about a path, or undefined if none is drawn for it. */
export function findField(root: Place, path: Path): Place | undefined {
  let place = innermost(root);
  for (const step of path) {
    // Whatever is wrong inside one widget's value, such as a tag in a list, is that widget's.
    if (place.node.kind === 'leaf') break;
    const next = place.inside?.get(String(step));
    if (!next) return undefined;
    place = innermost(next);
  }
  if (place.path.length === 0) return undefined;
  if (place.node.field.widget !== 'hidden') return place;

  const name = String(place.path.at(-1));
  const siblings = [...(place.outer?.inside?.values() ?? [])];
  return siblings.find(({ node }) => node.field.parts?.includes(name));
}

/** A choice and its branch have one path, which then means the branch. */
function innermost(place: Place): Place {
  return place.inner ? innermost(place.inner) : place;
}

import type { Path } from '../../../contract/json.ts';
import type { Draft, Group } from './Draft.ts';

/** A node, and where it stands just now. */
export interface Place {
  node: Draft;
  path: Path;
  /** The place directly around it. */
  outer: Place | undefined;
  /** The nearest object around it. */
  holder: Group | undefined;
}

/** Every node of a draft, each before those inside it. */
export function placesOf(draft: Draft): Place[] {
  const places: Place[] = [];

  function visit(node: Draft, path: Path, outer?: Place): void {
    const holder = outer?.node.kind === 'group' ? outer.node : outer?.holder;
    const place = { node, path, outer, holder };
    places.push(place);
    if (node.kind === 'group') {
      node.children.forEach((child, name) => visit(child, [...path, name], place));
    } else if (node.kind === 'rows') {
      node.rows.forEach((row, index) => visit(row, [...path, index], place));
    } else if (node.kind !== 'leaf' && node.inner) {
      visit(node.inner, path, place);
    }
  }
  visit(draft, []);
  return places;
}

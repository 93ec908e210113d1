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
  /** A group's or a list's own places, by the last step of their path. */
  inside?: Map<string, Place>;
  /** The chosen branch or the opened level, which has the same path. */
  inner?: Place;
}

/** The root's place, and then every other, each before those inside it. */
export type Places = [Place, ...Place[]];

export function placesOf(draft: Draft): Places {
  const places: Places = [{ node: draft, path: [], outer: undefined, holder: undefined }];

  function add(outer: Place, node: Draft, path: Path): Place {
    const holder = outer.node.kind === 'group' ? outer.node : outer.holder;
    const place = { node, path, outer, holder };
    places.push(place);
    fill(place);
    return place;
  }

  function fill(place: Place): void {
    const { node, path } = place;
    if (node.kind === 'group' || node.kind === 'rows') {
      place.inside = new Map();
      for (const [step, child] of (node.kind === 'group' ? node.children : node.rows).entries()) {
        place.inside.set(String(step), add(place, child, [...path, step]));
      }
    } else if (node.kind !== 'leaf' && node.inner) {
      place.inner = add(place, node.inner, path);
    }
  }
  fill(places[0]);
  return places;
}

import type { Endpoint } from '../infer/classify.ts';
import { literalsOf, parametersIn } from '../infer/segments.ts';
import { humanise, slug } from '../words.ts';
import { buildTree } from './buildTree.ts';
import { missingInputs } from './inputs.ts';
import { addPage, titleOf, type Place } from './planItem.ts';
import { Planner, type Screen } from './Planner.ts';
import { planSection } from './planSection.ts';
import { sectionsOf, type Section } from './Section.ts';

/** Every operation of a section and of its items. */
function endpointsOf({ endpoints, item }: Section): Endpoint[] {
  return [...endpoints, ...(item ? [item.self, ...item.sections].flatMap(endpointsOf) : [])];
}

/** Lays all operations out as screens: one for each resource that is not inside another. */
export function planScreens(endpoints: readonly Endpoint[]): {
  planner: Planner;
  screens: Screen[];
} {
  const sections = sectionsOf(buildTree(endpoints));
  const lookups = sections
    .flatMap(({ list }) => list ?? [])
    .filter((list) => parametersIn(list.segments).length + missingInputs(list).length === 0);
  const planner = new Planner(lookups);

  const screens = sections.map((section): Screen => {
    const { item } = section;
    const version = versionOf(section, sections);
    const steps = version === undefined ? section.steps : [version, ...section.steps];
    const fallback = item?.parameters[0] ?? 'overview';
    const route = planner.takeRoute(
      `/${(steps.length > 0 ? steps : [fallback]).map(slug).join('/')}`,
    );
    const title = [titleOf(section, fallback), version].filter(Boolean).join(' ');
    const place: Place = { pages: [], route, id: route.slice(1), title, params: [], known: [] };
    addPage(planner, place, place.id, () => planSection(planner, section, place));
    return { pages: place.pages, steps, title, endpoints: endpointsOf(section) };
  });
  // The application opens on its first screen, which is best a list.
  const isList = (screen: Screen): number =>
    Number(screen.endpoints.some(({ kind }) => kind === 'list'));
  return { planner, screens: screens.sort((a, b) => isList(b) - isList(a)) };
}

/** A section's version, if that is all that tells it from another. */
function versionOf(section: Section, all: readonly Section[]): string | undefined {
  const hasTwin = all.some(
    (other) => other !== section && other.steps.join('/') === section.steps.join('/'),
  );
  const [first] = endpointsOf(section);
  return hasTwin && first
    ? literalsOf(first.segments).findLast((step) => /^v\d/i.test(step))
    : undefined;
}

/** A screen's name where its last step alone would not tell it from another. */
export function fullTitle({ steps, title }: Screen): string {
  return humanise([...steps.slice(-3, -1), title].join(' '));
}

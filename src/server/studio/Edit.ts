import type { MenuItemSource } from '../../../generators/language/menu.ts';
import type { Tone } from '../../contract/page/basics.ts';
import type { Model } from '../operations/Handler.ts';

export type Labels = Model<'Labels'>;

export interface PageEdit {
  source: string;
  texts: Model<'PageText'>[];
}

export type MenuFields = Omit<MenuItemSource, 'title' | 'role' | 'feature' | 'children'>;

/** Of a built-in item only what differs is kept, so an upgrade still reaches the rest. */
export interface MenuEdit {
  isAdded: boolean;
  /** The ID of its group, or empty for the top. */
  parent?: string;
  titles?: Labels;
  set: MenuFields;
  unset: string[];
}

export interface ValueEdit {
  parent: string;
  value: string;
  labels: Labels;
  tone?: Tone;
}

export interface Contents {
  page: PageEdit;
  menuItem: MenuEdit;
  /** Named after the group whose items it orders. */
  menuOrder: string[];
  dictionary: { remarks?: string };
  dictionaryValue: ValueEdit;
}

export type Kind = keyof Contents;

/** One published change to the project's files. */
export type Edit = { [K in Kind]: { kind: K; name: string; content: Contents[K] } }[Kind];

export function keyOf({ kind, name }: Pick<Edit, 'kind' | 'name'>): string {
  return `${kind}:${name}`;
}

/** What the edits of one kind hold, by name, oldest first. */
export function contentsOf<K extends Kind>(
  edits: readonly Edit[],
  kind: K,
): Map<string, Contents[K]> {
  const own = edits.filter((edit) => edit.kind === kind);
  return new Map(own.map(({ name, content }) => [name, content as Contents[K]]));
}

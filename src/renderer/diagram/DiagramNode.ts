/** One box of a diagram, with those that are showing under it. */
export interface DiagramNode {
  /** Its path from the top, so that it is unique even if an API gives a key twice. */
  id: string;
  /** `more` loads the next page of its siblings, and `retry` one that failed. */
  kind: 'row' | 'vacancy' | 'more' | 'retry';
  row?: unknown;
  key?: unknown;
  /** How many nodes are under a row, or how many more there are to load. */
  count?: number;
  /** Missing for a leaf. */
  isExpanded?: boolean;
  isBusy?: boolean;
  children: DiagramNode[];
}

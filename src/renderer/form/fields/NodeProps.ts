import type { Draft } from '../draft/Draft.ts';
import type { Edit } from '../draft/editDraft.ts';
import type { FieldState } from '../state/FormState.ts';

/** What the component for one kind of node is given. */
export interface NodeProps<Node extends Draft> {
  node: Node;
  state: FieldState;
  /** The ID of its control in the document. */
  id: string;
  error: string | undefined;
  /** What is around it already shows its label. */
  isBare: boolean;
  edit: (edit: Edit) => void;
  leave: () => void;
}

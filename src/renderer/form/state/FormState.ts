import type { Scope } from '../../../contract/expression/evaluate.ts';
import type { Path } from '../../../contract/json.ts';
import type { Issue } from '../../../contract/rules/Issue.ts';
import type { Draft } from '../draft/Draft.ts';
import type { Assessment } from '../judge/assess.ts';

/** Why something is refused: an issue still to be translated, or the server's own words. */
export type Complaint = Issue | { path: Path; text: string };

/** What a form is told from outside. */
export interface Surroundings {
  /** The page's scope, with `terms` and `data`. */
  scope: Scope;
  /** Whether `terms` are those of the present input. */
  hasTerms: boolean;
}

/** Maps and sets are by node ID. */
export interface FormState extends Surroundings {
  draft: Draft;
  /** What the draft started from. */
  record: unknown;
  step: number;
  /** The fields that she has left or tried to submit, whose issues are therefore shown. */
  revealed: ReadonlySet<string>;
  /** What remote checks and the last submit had against a field. */
  failedChecks: ReadonlyMap<string, string>;
  refusals: ReadonlyMap<string, string>;
  /** What the last submit had against no visible field. */
  remarks: Complaint[];
  /** How far a refused submit got: to the end of a step, or of the whole form. */
  tried: 'step' | 'form' | undefined;
  /** Counts refused submits, each of which moves the focus. */
  refusalCount: number;
  isSending: boolean;
  /** What is entered is being handed over, so leaving loses nothing. */
  isSaved: boolean;
}

/** All that one field needs in order to draw itself. It is the same object until that changes. */
export interface FieldState {
  node: Draft;
  /** Its dotted path. */
  name: string;
  value: unknown;
  isRequired: boolean;
  isDisabled: boolean;
  /** Whether it has an issue, shown or not. */
  hasIssue: boolean;
  error: Complaint | undefined;
  /** Up to date in whatever the field's own expressions read. */
  scope: Scope;
}

export interface Snapshot extends FormState {
  assessment: Assessment;
  /** The fields that are drawn. */
  fields: ReadonlyMap<string, FieldState>;
}

/** The state of a form that has not been tried yet. */
export const UNTRIED = {
  step: 0,
  revealed: new Set<string>(),
  refusals: new Map<string, string>(),
  remarks: [],
  tried: undefined,
  isSaved: false,
} satisfies Partial<FormState>;

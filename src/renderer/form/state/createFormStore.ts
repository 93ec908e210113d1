import { readOwn } from '../../../contract/json.ts';
import type { FormBlock } from '../../../contract/page/block.ts';
import type { Validator } from '../../../contract/rules/checkInput.ts';
import { createStore, type Store } from '../../runtime/createStore.ts';
import type { Draft } from '../draft/Draft.ts';
import { editDraft, type Edit } from '../draft/editDraft.ts';
import { isChanged } from '../draft/isChanged.ts';
import { isSame } from '../draft/isSame.ts';
import { startDraft, type Source } from '../draft/startDraft.ts';
import { assess, type Assessment } from '../judge/assess.ts';
import { splitRules } from '../judge/splitRules.ts';
import { createPending, type Pending } from './createPending.ts';
import { fieldStates } from './fieldStates.ts';
import { UNTRIED, type FormState, type Snapshot, type Surroundings } from './FormState.ts';

/** A form's state, outside React so that each field can follow just its own part. */
export interface FormStore extends Pick<Store<Snapshot>, 'get' | 'subscribe'> {
  update: (changes: Partial<FormState>) => void;
  edit: (id: string, edit: Edit) => void;
  /** Shows a field's issue from now on. */
  reveal: (id: string) => void;
  /** Takes in new terms or a new record. Only a form with no changes starts again from them. */
  follow: (surroundings: Surroundings) => void;
  /** Lets expressions read the server's last refusal, so that a field can appear in answer to it. */
  noteRefusal: (error: string | undefined, data: unknown) => void;
  /** Starts afresh, from a record if one is given. */
  restart: (record?: unknown) => void;
  /** Judges another draft by the same standard. */
  assess: (draft: Draft) => Assessment;
  pending: Pending;
}

interface Options extends Surroundings {
  block: Pick<FormBlock, 'schema' | 'call' | 'load' | 'values'>;
  validate: Validator;
  timeZone?: string;
  /** A draft to go on with. */
  draft?: Draft;
}

export function createFormStore({
  block,
  validate,
  draft,
  timeZone,
  ...first
}: Options): FormStore {
  const { schema: root, call } = block;
  const rules = { all: splitRules(root, true), early: splitRules(root, false) };
  const sourceOf = ({ scope }: Surroundings): Source => ({ root, scope, timeZone });
  const recordIn = ({ scope }: Surroundings): unknown =>
    (block.load ?? block.values) ? scope.data : undefined;
  const judge = (judged: Draft, { scope, hasTerms }: Surroundings): Assessment =>
    assess(judged, { ...(hasTerms ? rules.all : rules.early), validate, call, scope });

  function derive(state: FormState, before?: Snapshot): Snapshot {
    const isAssessed =
      before?.draft === state.draft &&
      before.scope === state.scope &&
      before.hasTerms === state.hasTerms;
    const assessment = isAssessed ? before.assessment : judge(state.draft, state);
    return { ...state, assessment, fields: fieldStates(state, assessment, before) };
  }

  const { get, set, subscribe } = createStore(
    derive({
      ...first,
      ...UNTRIED,
      scope: { ...first.scope, refusal: null },
      draft: draft ?? startDraft(sourceOf(first), recordIn(first)),
      record: recordIn(first),
      failedChecks: new Map(),
      refusalCount: 0,
      isSending: false,
    }),
  );
  const update: FormStore['update'] = (changes) => set(derive({ ...get(), ...changes }, get()));

  function edit(id: string, change: Edit): void {
    const before = get();
    const edited = editDraft(sourceOf(before), before.draft, id, change);
    const refusals = new Map(before.refusals);
    // A refusal of a list or an object is answered by a change anywhere inside it.
    const place = refusals.size > 0 && before.assessment.places.find(({ node }) => node.id === id);
    for (let at = place || undefined; at; at = at.outer) refusals.delete(at.node.id);
    const after = derive({ ...before, draft: edited, refusals, remarks: [] }, before);

    // An error stays while it is true. A new one waits until she has finished typing.
    const said = ({ assessment }: Snapshot): unknown => assessment.issues.get(id)?.message;
    if (!before.revealed.has(id) || (said(after) && said(after) === said(before))) {
      return set(after);
    }
    const revealed = new Set([...before.revealed].filter((other) => other !== id));
    set(derive({ ...after, revealed }, after));
  }

  let followed = first.scope;
  function follow({ scope, hasTerms }: Surroundings): void {
    const before = get();
    const own = scope === followed ? before.scope : { ...scope, refusal: before.scope.refusal };
    const next = { scope: own, hasTerms };
    followed = scope;
    if (next.scope === before.scope && next.hasTerms === before.hasTerms) return;
    if (next.scope === before.scope || isChanged(before.draft)) return update(next);
    const record = isSame(recordIn(next), recordIn(before)) ? before.record : recordIn(next);
    update({ ...next, record, draft: startDraft(sourceOf(next), record) });
  }

  function noteRefusal(error: string | undefined, data: unknown): void {
    const { scope } = get();
    const count = Number(readOwn(scope.refusal, 'count') ?? 0) + 1;
    update({ scope: { ...scope, refusal: { error: error ?? null, data, count } } });
  }

  function restart(record?: unknown): void {
    const before = get();
    const scope = before.scope.refusal ? { ...before.scope, refusal: null } : before.scope;
    update({ ...UNTRIED, scope, record, draft: startDraft(sourceOf(before), record) });
  }

  return {
    noteRefusal,
    restart,
    get,
    subscribe,
    update,
    edit,
    follow,
    reveal: (id) => update({ revealed: new Set(get().revealed).add(id) }),
    assess: (other) => judge(other, get()),
    pending: createPending(),
  };
}

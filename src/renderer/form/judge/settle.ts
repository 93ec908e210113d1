import { evaluate, type Scope } from '../../../contract/expression/evaluate.ts';
import { ExpressionError } from '../../../contract/expression/ExpressionError.ts';
import { isRecord } from '../../../contract/json.ts';
import type { Call, Expression } from '../../../contract/page/basics.ts';
import { placeOf } from '../../../contract/rules/Subject.ts';
import { inputOf } from '../../data/inputOf.ts';
import type { Draft } from '../draft/Draft.ts';
import { isSame } from '../draft/isSame.ts';
import type { Place } from '../draft/placesOf.ts';
import { readDraft, type Facts, type Reading } from '../draft/readDraft.ts';

/** A draft with its expressions worked out. Sets hold node IDs. */
export interface Settled extends Facts {
  /** What expressions read as `form`. */
  form: Record<string, unknown>;
  /** The same, with any malformed text left in, for checking. */
  input: Record<string, unknown>;
  disabled: ReadonlySet<string>;
  /** The fields whose `x-required` holds. */
  demanded: ReadonlySet<string>;
  /** Whatever is inside an optional object that is being left out. */
  dormant: ReadonlySet<string>;
  parentOf: (place: Place) => unknown;
  /** The first expression that is broken. */
  fault: ExpressionError | undefined;
}

const MOST_ROUNDS = 100;

/** Hidden and computed fields feed other expressions, so this repeats until nothing changes. */
export function settle(draft: Draft, places: Place[], scope: Scope, call?: Call): Settled {
  let facts: Facts = { hidden: new Set(), computed: new Map() };
  for (let round = 1; ; round += 1) {
    const reading = readDraft(draft, facts, 'drop');
    const next = decide(places, reading, scope, call);
    const isSettled =
      isSame([...facts.hidden], [...next.hidden]) &&
      isSame([...facts.computed], [...next.computed]);

    if (isSettled) {
      const whole = reading.hasMalformed && readDraft(draft, facts, 'keep').value;
      return { ...next, input: isRecord(whole) ? { ...whole, ...next.given } : next.form };
    }
    if (round === MOST_ROUNDS) {
      const fault = new ExpressionError('hide, computed', 'fields follow one another in a circle');
      return { ...next, input: next.form, fault };
    }
    facts = next;
  }
}

type Round = Omit<Settled, 'input'> & { given: Record<string, unknown> };

function decide(places: Place[], reading: Reading, outer: Scope, call?: Call): Round {
  let fault: ExpressionError | undefined;
  function attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      fault ??= error;
      return undefined;
    }
  }

  const entered = isRecord(reading.value) ? reading.value : {};
  const given = attempt(() => inputOf(call, { ...outer, form: entered })) ?? {};
  const form = { ...entered, ...given };
  const parentOf = ({ holder }: Place): unknown => {
    const object = holder && reading.objects.get(holder.id);
    return object === entered ? form : object;
  };
  const run = (place: Place, expression: Expression | undefined, keyword: string): unknown =>
    expression &&
    attempt(() => {
      const scope = { ...outer, form, parent: parentOf(place) };
      return evaluate(expression, scope, placeOf(place.path, keyword));
    });

  const hidden = new Set<string>();
  const disabled = new Set<string>();
  const demanded = new Set<string>();
  const dormant = new Set<string>();
  const computed = new Map<string, unknown>();
  for (const place of places) {
    const { id, schema, field } = place.node;
    const around = place.outer?.node.id ?? '';
    if (hidden.has(around) || run(place, schema['x-hide'], 'x-hide')) {
      hidden.add(id);
      continue;
    }
    if (dormant.has(around) || reading.unused.has(around)) dormant.add(id);
    if (disabled.has(around) || run(place, field.disabled, 'disabled')) disabled.add(id);
    if (run(place, schema['x-required'], 'x-required')) demanded.add(id);
    if (field.computed) computed.set(id, run(place, field.computed, 'computed') ?? undefined);
  }
  return { form, given, hidden, disabled, demanded, dormant, computed, parentOf, fault };
}

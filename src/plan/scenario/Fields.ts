import { isAmount } from '../../contract/amount.ts';
import { isDay, type Day } from '../calendar.ts';
import type { PlanSettings } from '../PlanSettings.ts';
import { EXPECTED, findFaults } from '../settings/findFaults.ts';
import { ScenarioError } from './ScenarioError.ts';

/** Reads the fields of an object that nobody has checked yet. */
export class Fields {
  readonly #values: Record<string, unknown>;

  constructor(value: unknown, name: string) {
    if (typeof value !== 'object' || value === null || Array.isArray(value)) {
      throw new ScenarioError(`${name} must be an object`);
    }
    this.#values = value as Record<string, unknown>;
  }

  has(name: string): boolean {
    return (this.#values[name] ?? null) !== null;
  }

  object(name: string): Fields {
    return new Fields(this.#values[name], `"${name}"`);
  }

  list(name: string): unknown[] {
    const value = this.#values[name];
    return Array.isArray(value) ? value : this.#refuse(name, EXPECTED.list);
  }

  id(name: string): string {
    const value = this.#values[name];
    return typeof value === 'string' && value !== '' ? value : this.#refuse(name, EXPECTED.id);
  }

  day(name: string): Day {
    const value = this.#values[name];
    return isDay(value) ? value : this.#refuse(name, EXPECTED.day);
  }

  oneOf<Choice>(name: string, choices: readonly Choice[]): Choice {
    const value = this.#values[name] as Choice;
    return choices.includes(value) ? value : this.#refuse(name, `one of ${choices.join(', ')}`);
  }

  amount(name: string): number {
    const value = this.#values[name];
    const isValid = typeof value === 'number' && value >= 0 && isAmount(value);
    return isValid ? value : this.#refuse(name, EXPECTED.amount);
  }

  signedAmount(name: string): number {
    const value = this.#values[name];
    const isValid = typeof value === 'number' && isAmount(value);
    return isValid ? value : this.#refuse(name, 'an amount with at most two decimals');
  }

  depth(name: string): number {
    const value = this.#values[name];
    const isValid = typeof value === 'number' && Number.isSafeInteger(value) && value >= 0;
    return isValid ? value : this.#refuse(name, EXPECTED.depth);
  }

  plan(name: string): PlanSettings {
    const plan: unknown = this.object(name).#values;
    const [fault] = findFaults(plan);
    if (fault) throw new ScenarioError(`"${name}.${fault.path}" must be ${EXPECTED[fault.cause]}`);
    return plan as PlanSettings;
  }

  #refuse(name: string, expected: string): never {
    throw new ScenarioError(`"${name}" must be ${expected}`);
  }
}

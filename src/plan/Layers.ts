import type { Hundredths } from '../contract/amount.ts';
import type { Area, MemberId } from './Members.ts';

/** The first package seen at one layer under a member. */
export interface Layer {
  member: MemberId;
  depth: number;
  area: Area;
  pv: Hundredths;
  order: number;
  isComplete: boolean;
}

export class Layers {
  readonly #byDepth: Map<MemberId, Layer>[] = [];

  find(member: MemberId, depth: number): Layer | undefined {
    return this.#byDepth[depth]?.get(member);
  }

  add(layer: Layer): void {
    (this.#byDepth[layer.depth] ??= new Map()).set(layer.member, layer);
  }
}

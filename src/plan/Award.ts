/** The nine awards, in the order in which a close works them out. */
export const AWARDS = [
  'direct',
  'spot',
  'service',
  'repeat',
  'promotion',
  'layer',
  'pairing',
  'leader',
  'welfare',
] as const;

export type Award = (typeof AWARDS)[number];

/** The awards that one order pays by itself, and that its refund reverses. */
export const REVERSIBLE: readonly Award[] = ['direct', 'spot', 'service', 'repeat', 'promotion'];

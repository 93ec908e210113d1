/** The places under a member. Everybody below one of them is that area of hers. */
export const POSITIONS = ['left', 'right', 'third'] as const;

export type Position = (typeof POSITIONS)[number];

/** What the close of one day goes through, in order. */
export const CLOSE_STEPS = ['reading', 'computing', 'recording', 'paying'] as const;

export type CloseStep = (typeof CLOSE_STEPS)[number];

/** Is told as each step begins. */
export type OnStep = (step: CloseStep) => Promise<unknown>;

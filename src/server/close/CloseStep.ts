/** What the close of one day goes through, in order. */
export const CLOSE_STEPS = ['reading', 'computing', 'recording', 'indexing', 'paying'] as const;

export type CloseStep = (typeof CLOSE_STEPS)[number];

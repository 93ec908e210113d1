export const MEGABYTE = 1024 * 1024;

export const MOST_LEVELS = 200;
export const TOO_DEEP = `The file nests more than ${MOST_LEVELS} levels deep.`;

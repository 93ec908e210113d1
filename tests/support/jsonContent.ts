/** A contract's request body, or part of an answer, with JSON of this schema. */
export const jsonContent = (schema: object) => ({ content: { 'application/json': { schema } } });

/** An operation's `responses`. */
export const answering = (schema: object) => ({
  200: { description: 'Done.', ...jsonContent(schema) },
});

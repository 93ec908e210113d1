/**
 * `.ci/run` sets SHORT_RUN to stay within 20 minutes on two cores, unless it is given `--all`.
 * docs/architecture.md says what such a run leaves out.
 */
export const IS_SHORT_RUN = process.env.SHORT_RUN === '1';

import { createConfig, getLineColLocation, lint } from '@redocly/openapi-core';
import type { Problem } from '../../generators/source/Problem.ts';

/** Holds a contract to the OpenAPI specification and to Redocly's recommended style. */
export async function lintContract(file: string): Promise<Problem[]> {
  const config = await createConfig({
    extends: ['recommended-strict'],
    // Rattan is served from wherever its operator puts it, and its licence has no URL of its own.
    rules: { 'no-server-example.com': 'off', 'info-license-strict': 'off' },
  });
  return (await lint({ ref: file, config })).map(({ message, ruleId, location: [place] }) => ({
    file: place?.source.absoluteRef ?? file,
    line: place ? getLineColLocation(place).start.line : 1,
    message: `${message} (${ruleId})`,
  }));
}

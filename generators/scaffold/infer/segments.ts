export type Segment = { literal: string } | { parameter: string };

/** An ending that only says how the answer is written, as in `/Services.json`. */
const EXTENSION = /\.(json|do|action|php|aspx?)$/;

/** A path's steps. `{name}:cancel` is two: the item, and what is done to it. */
export function segmentsOf(path: string): Segment[] {
  const [route = ''] = path.split(/[?#]/);
  return route
    .split(/\/|(?<=[\w}]):(?=[a-z])/i)
    .map((step) => step.replace(EXTENSION, ''))
    .filter((step) => step !== '')
    .map((step) => {
      const parameter = /^\{([^{}]+)\}$/.exec(step)?.[1];
      return parameter === undefined ? { literal: step } : { parameter };
    });
}

export function literalsOf(segments: readonly Segment[]): string[] {
  return segments.flatMap((segment) => ('literal' in segment ? [segment.literal] : []));
}

export function parametersIn(segments: readonly Segment[]): string[] {
  return segments.flatMap((segment) => ('parameter' in segment ? [segment.parameter] : []));
}

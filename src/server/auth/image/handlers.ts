import type { Handlers } from '../../operations/Handler.ts';
import { issueImageCode } from './imageCodes.ts';

export const imageCodeHandlers = { getImageCode: issueImageCode } satisfies Partial<Handlers>;

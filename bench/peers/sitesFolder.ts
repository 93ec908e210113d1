import path from 'node:path';
import { packageRoot } from '../../generators/packageRoot.ts';

/** Holds each contender's production build, in a folder of its own. */
export const SITES = path.join(packageRoot, '.scratch/peers');

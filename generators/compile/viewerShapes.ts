import type { Schema } from '../../src/contract/schema.ts';
import type { Compilation, Shapes } from './Cursor.ts';
import { answerShape, operationNamed } from './operations.ts';
import { recordOf } from './shapes.ts';

export const DEVICE: Schema = recordOf({
  platform: { type: 'string', enum: ['pc', 'mobile', 'tablet', 'app'] },
  wechat: { type: 'boolean' },
});

/** What expressions can read on every page. */
export function viewerShapes(compilation: Compilation): Shapes {
  const { profile, project } = compilation;
  const call = operationNamed(project.contract, profile.session?.user?.call ?? '');
  return { user: call ? answerShape(compilation, call) : recordOf({}), device: DEVICE };
}

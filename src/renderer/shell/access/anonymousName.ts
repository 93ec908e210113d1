import type { TextKey } from '../../../contract/page/basics.ts';
import type { Device } from '../../runtime/detectDevice.ts';

/** What stands in place of a name while nobody is signed in. */
export function anonymousName({ platform, wechat }: Device): TextKey {
  if (wechat) return 'shell.anonymous.wechat';
  return platform === 'pc' ? 'shell.anonymous.pc' : 'shell.anonymous.mobile';
}

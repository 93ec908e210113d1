import type { Envelope, Profile } from '../../contract/wire/profile.ts';
import type { Registry } from '../runtime/Registry.ts';
import type { Credentials } from '../session/Credentials.ts';

/** The parts of a profile that name no operation, and so need no compiler. */
export interface ProfileChanges extends Partial<
  Pick<Profile, 'baseUrl' | 'timeout' | 'slowTimeout' | 'cacheBuster' | 'authentication' | 'stamp'>
> {
  envelope?: Pick<Envelope, 'data'> & Partial<Envelope>;
}

/** What the shell and the provider both take. */
export interface SiteOptions extends Credentials {
  /** The URL of the folder that holds `site.json`: the default export of `virtual:rattan`. */
  site: string;
  /** The widgets and blocks that `rattan.yaml` lists. */
  registry?: Registry | undefined;
  /** Replaces these keys of the project's profile. */
  profile?: ProfileChanges | undefined;
}

import { createElement, type ComponentType, type ReactNode } from 'react';
import { mapValues } from '../../contract/json.ts';
import type { Site } from '../../contract/page/site.ts';
import type { Authentication } from '../../contract/wire/profile.ts';
import type { Registry } from '../runtime/Registry.ts';
import type { SiteSource } from '../shell/site/openSite.ts';
import type { SiteOptions } from './SiteOptions.ts';

const BEARER: Authentication = { in: 'header', name: 'Authorization', prefix: 'Bearer' };

/** A host's options, as the renderer takes them. */
export function readOptions(options: SiteOptions): SiteSource {
  const { site, registry = {}, getToken, onSignedOut } = options;
  return {
    folder: new URL(site.replace(/\/?$/, '/'), document.baseURI),
    // The host's server may say nothing of caching, and this one file is not named by its content.
    cache: 'no-cache',
    adjust: (fetched) => withProfile(fetched, options),
    registry: {
      widgets: mapValues(registry.widgets ?? {}, foreign),
      blocks: mapValues(registry.blocks ?? {}, foreign),
    } satisfies Registry,
    credentials: { getToken, onSignedOut },
  };
}

function withProfile(site: Site, { profile: changes = {}, getToken }: SiteOptions): Site {
  const { envelope, ...rest } = changes;
  const given = Object.entries<unknown>(rest).filter(([, value]) => value !== undefined);
  const profile = { ...site.profile, ...Object.fromEntries(given) };
  if (envelope) profile.envelope = { success: [], listSuccess: [], signedOut: [], ...envelope };
  if (getToken) profile.authentication ??= BEARER;
  return { ...site, profile };
}

/** The library's style sheet stops at this element, so the host's components keep the host's styles. */
function foreign<Props extends object>(component: ComponentType<Props>): ComponentType<Props> {
  return function Foreign(props: Props): ReactNode {
    return <div className="rt-foreign">{createElement(component, props)}</div>;
  };
}

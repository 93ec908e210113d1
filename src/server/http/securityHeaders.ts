import type { FastifyHelmetOptions } from '@fastify/helmet';

/** Scripts come only from this server and from the origins that the operator lists. */
export function securityHeaders(
  trustedOrigins: readonly string[],
  pictureSources: readonly string[] = [],
): FastifyHelmetOptions {
  return {
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': ["'self'"],
        'script-src': ["'self'", ...trustedOrigins],
        // PrimeReact positions its overlays with inline styles.
        'style-src': ["'self'", "'unsafe-inline'"],
        'img-src': ["'self'", 'data:', 'blob:', ...pictureSources],
        'frame-src': ["'self'", ...trustedOrigins],
        'frame-ancestors': ["'self'"],
        'base-uri': ["'self'"],
        'form-action': ["'self'"],
        'object-src': ["'none'"],
      },
    },
    referrerPolicy: { policy: 'no-referrer' },
    // Over plain HTTP on a LAN a browser reports these as errors. `markAnswer` adds the first for HTTPS.
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  };
}

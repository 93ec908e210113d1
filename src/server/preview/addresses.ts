/** All that the preview adds stands below this, where no page has its route. */
export const OWN_PREFIX = '/_rattan';
export const API_PREFIX = `${OWN_PREFIX}/api`;

/** An answer of the API comes from the preview's origin, so it must never run as a page there. */
export const INERT = {
  'content-security-policy': "sandbox; default-src 'none'",
  'x-content-type-options': 'nosniff',
};

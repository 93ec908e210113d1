const SCHEMES = ['http:', 'https:', 'mailto:', 'tel:'];
const EMAIL = /^[\w.+-]+@[\w-]+(\.[\w-]+)+$/;

/** The `href` for text that is a web, mail or phone address. Anything else must not be a link. */
export function safeLink(text: string): string | undefined {
  if (EMAIL.test(text)) return `mailto:${text}`;
  try {
    const { protocol, href } = new URL(text);
    return SCHEMES.includes(protocol) ? href : undefined;
  } catch {
    return undefined;
  }
}

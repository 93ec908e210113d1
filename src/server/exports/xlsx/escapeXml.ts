const ENTITIES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  // A parser would read a bare one as a line feed.
  '\r': '&#13;',
};

/** What XML cannot hold, and an underscore that would be taken for the start of such an escape. */
const UNWRITABLE =
  /(?![\t\n\r\u007F-\u009F])[\p{Cc}\p{Surrogate}\uFFFE\uFFFF]|_(?=x[\dA-Fa-f]{4})/gu;

/** Any text, as a workbook's XML writes it. A character that XML forbids becomes `_x001B_`. */
export function escapeXml(text: string): string {
  return text
    .replace(
      UNWRITABLE,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    )
    .replace(/[&<>"\r]/g, (sign) => ENTITIES[sign] ?? sign);
}

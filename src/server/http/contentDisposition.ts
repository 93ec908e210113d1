/** The header that names a download. Whatever the name holds, the header is plain ASCII. */
export function contentDisposition(type: 'inline' | 'attachment', name: string): string {
  const safe = name.replace(/[\p{Cc}\p{Surrogate}/\\]/gu, '_');
  const plain = safe.replace(/[^\w .()-]/gu, '_');
  const encoded = encodeURIComponent(safe).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `${type}; filename="${plain}"; filename*=UTF-8''${encoded}`;
}

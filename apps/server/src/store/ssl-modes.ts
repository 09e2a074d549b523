/** What each `sslmode` has the driver try, in order. The driver has none of psql's second tries. */
const TRIES: Record<string, string[]> = {
  disable: ['disable'],
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  require: ['require'],
  'verify-ca': ['verify-ca'],
  'verify-full': ['verify-full'],
};

/** The URLs with which the driver does what psql does with this one, in the order to try them. */
export function urlsAsPsql(url: string): string[] {
  const [address, ...query] = url.split('?');
  const params = new URLSearchParams(query.join('?'));
  const trustsSystem = params.get('sslrootcert') === 'system';
  // The driver's own word for `require`.
  const mode = trustsSystem ? 'verify-full' : params.get('sslmode')?.replace('no-verify', 'require');
  if (!mode) return [url];
  if (!Object.hasOwn(TRIES, mode)) throw new Error(`sslmode must be one of ${Object.keys(TRIES).join(', ')}`);
  if (trustsSystem) params.delete('sslrootcert');
  params.set('uselibpqcompat', 'true');
  // Anyone can get a certificate from a public authority, so it counts only with the host's name.
  const needsName = mode === 'verify-ca' && !params.has('sslrootcert');
  return (TRIES[needsName ? 'verify-full' : mode] as string[]).map((tried) => {
    params.set('sslmode', tried);
    return `${address}?${params}`;
  });
}

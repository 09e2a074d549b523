import { useLayoutEffect, useMemo } from 'preact/hooks';

/** An address for a blob, which is freed with the component. */
export function useObjectUrl(blob: Blob): string {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useLayoutEffect(() => () => URL.revokeObjectURL(url), [url]);
  return url;
}

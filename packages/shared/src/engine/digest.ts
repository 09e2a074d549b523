/** A quick 32-bit fingerprint of plain data. It shows up accidents; it does not stop forgers. */
export function digest(data: unknown): number {
  return fold(0x811c9dc5, data) >>> 0;
}

function fold(start: number, data: unknown): number {
  if (typeof data === 'number') {
    const hash = mix(start, data);
    return (data | 0) === data ? hash : mix(hash, (data % 1) * 0x4000_0000 + data / 0x1_0000_0000);
  }
  let hash = start;
  if (typeof data === 'string') {
    for (let index = 0; index < data.length; index++) hash = mix(hash, data.charCodeAt(index));
  } else if (Array.isArray(data)) {
    hash = data.reduce(fold, hash);
  } else if (typeof data === 'object' && data !== null) {
    for (const key in data) hash = fold(mix(hash, key.length), (data as Record<string, unknown>)[key]);
  } else {
    return mix(hash, data === true ? -2 : data === false ? -3 : -4);
  }
  // Marks the end, so that [[1], 2] and [[1, 2]] differ.
  return mix(hash, -5);
}

function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

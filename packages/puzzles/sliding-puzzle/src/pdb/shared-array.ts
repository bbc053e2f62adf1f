/** Zeros that threads can share. Browsers offer such memory only to isolated pages. */
export function sharedArray<T>(
  kind: { new (buffer: ArrayBuffer): T; readonly BYTES_PER_ELEMENT: number },
  length: number,
): T {
  const Memory = (globalThis.SharedArrayBuffer ?? ArrayBuffer) as unknown as typeof ArrayBuffer;
  return new kind(new Memory(length * kind.BYTES_PER_ELEMENT));
}

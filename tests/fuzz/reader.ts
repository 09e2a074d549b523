/** Something of ours that reads bytes which it cannot trust. */
export interface Reader {
  /** Valid inputs, as the plain values that they encode. */
  samples(): unknown[] | Promise<unknown[]>;
  /** By default JSON. */
  encode?(value: unknown): Uint8Array;
  /** Puts a layer such as compression or a checksum around the bytes, so that damage gets past that layer too. */
  wrap?(bytes: Uint8Array): Uint8Array;
  /** Longer inputs are cut to this, where none can reach the reader. */
  mostBytes?: number;
  /** Gives its reason for refusing, or undefined if it takes the input. Whatever it throws is a finding. */
  read(bytes: Uint8Array): string | undefined | Promise<string | undefined>;
  /** How many inputs the tests try. */
  cases: number;
}

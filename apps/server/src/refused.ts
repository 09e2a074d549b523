/** A request that cannot be met, with the cause in words for people and as a code for programs. */
export class Refused extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

export const unknownPlayer = (): Refused =>
  new Refused(404, 'unknown-player', 'There is no player with this id.');

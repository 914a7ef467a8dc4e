/** Anything else that went wrong. It may be ssh2's fault, so it proves nothing. */
export interface Undecided {
  kind: "undecided";
  /** For the debug log. */
  why: string;
}

export function undecided(why: string): Undecided {
  return { kind: "undecided", why };
}

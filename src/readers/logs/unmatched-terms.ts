import { detached } from "./text/lines.js";

const MOST_TERMS = 20;

/** The terms of a pattern, each with its `!` or `&`. */
function termsOf(pattern: string): string[] {
  return pattern.split(/[,:]/).map((term) => term.trim());
}

/** Whether the pattern has the term only to leave its hosts out. */
function negates(pattern: string, term: string): boolean {
  const terms = termsOf(pattern);
  return terms.includes(`!${term}`) && !terms.includes(term);
}

/** Whether a limit has the term. */
function isInLimit(limit: string | undefined, term: string): boolean {
  return limit !== undefined && termsOf(limit).some((own) => own.replace(/^[!&]/, "") === term);
}

/** Ansible warns of a term that matches nothing, without its `!`, and without saying which pattern has it. */
export class UnmatchedTerms {
  /** The terms of a limit, or of a pattern that a task looked up. */
  readonly outsidePlays = new Set<string>();
  #pending: string[] = [];
  #beforePlaybook: string[] = [];

  get hasPending(): boolean {
    return this.#pending.length > 0;
  }

  add(term: string): void {
    if (this.#pending.length < MOST_TERMS) this.#pending.push(detached(term.trim()));
  }

  /** Ansible applies the limit before it starts the playbook. */
  startPlaybook(): void {
    if (this.hasPending) this.#beforePlaybook = this.#pending.splice(0);
  }

  /** The terms of the play that starts now. `pattern` is its name where the log has no more, as it is for a play with no name. */
  takeForPlay(pattern: string, limit: string | undefined): string[] {
    const terms = this.#pending.splice(0).filter((term) => !negates(pattern, term));
    const ofLimit = terms.filter((term) => isInLimit(limit, term) && !termsOf(pattern).includes(term));
    this.#keep([...this.#beforePlaybook.splice(0), ...ofLimit].filter((term) => !negates(limit ?? "", term)));
    return terms.filter((term) => !ofLimit.includes(term));
  }

  /** No play has followed the pending terms. */
  settle(): void {
    this.#keep(this.#pending.splice(0));
  }

  #keep(terms: readonly string[]): void {
    for (const term of terms) if (this.outsidePlays.size < MOST_TERMS) this.outsidePlays.add(term);
  }
}

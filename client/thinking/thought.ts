import type { ReactiveControllerHost } from "lit";
import type { Parsed } from "../../shared/result.ts";

/** The answer to an element's latest question. An answer to an earlier one is dropped. */
export class Thought<Value> {
  private question: string | undefined;
  private answer: Parsed<Value> | undefined;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Undefined while it is being worked out. `work` runs only when `about` has changed. */
  of(about: unknown, work: () => Promise<Parsed<Value>>): Parsed<Value> | undefined {
    const question = JSON.stringify(about);
    if (question === this.question) return this.answer;
    this.question = question;
    this.answer = undefined;
    void work().then((answer) => {
      if (question !== this.question) return;
      this.answer = answer;
      this.host.requestUpdate();
    });
    return undefined;
  }

  /** Asks the same question again. */
  readonly retry = (): void => {
    this.question = undefined;
    this.host.requestUpdate();
  };
}

import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { gameFor } from "../../../shared/games/game.ts";
import {
  describeSecretList,
  MAX_SECRET_FILE_BYTES,
  readSecretFile,
  readSecretList,
  type SecretList,
} from "../../../shared/games/secret-list.ts";
import { MAX_ROUNDS } from "../../../shared/protocol/settings.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { type Answer, refuse } from "../../../shared/result.ts";
import { count, quote } from "../../../shared/words.ts";
import { Attempt } from "../../components/attempt.ts";
import { closeDialog } from "../../components/dialog.ts";
import { fileField, typedIn } from "../../components/fields.ts";
import { pegs } from "../../components/pegs.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";

/** Takes a list of secrets, typed, pasted or from a file. A list with any fault changes nothing. */
@customElement("pr-secrets")
export class Secrets extends PageElement {
  @property({ attribute: false }) room!: Room;
  @state() private typed = "";
  @state() private outcome = "";
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const { rules, preparedSecrets = [] } = this.room.view;
    const isTyped = this.typed.trim() !== "";
    return html`
      <p>One secret on each line, used in order. <span class="muted">${gameFor(rules).describe()}.</span></p>
      <label class="field">
        <span>Type or paste them <small>They show here, so mind the projector.</small></span>
        <textarea rows="4" spellcheck="false" .value=${this.typed} @input=${(event: Event) => (this.typed = typedIn(event))}></textarea>
      </label>
      <div class="actions">
        ${fileField("Load a .txt or .csv file", ".txt,.csv,text/plain,text/csv", (file) => this.take(() => this.read(file)))}
      </div>
      ${this.attempt.error()}
      <p class="success" role="status">${this.outcome}</p>
      ${preparedSecrets.length > 0 ? this.prepared(preparedSecrets) : nothing}
      <button class="primary" @click=${isTyped ? this.takeTyped : () => closeDialog(this)}>${isTyped ? "Use this list" : "Done"}</button>`;
  }

  private prepared(secrets: string[]): TemplateResult {
    const { view, link } = this.room;
    const clear = async (): Promise<void> => {
      if (await this.attempt.run(() => link.send("room:configure", { secrets: [] })))
        this.outcome = "The list is cleared.";
    };
    return html`
      <details>
        <summary>Show the ${count(secrets.length, "prepared secret")}</summary>
        <ol class="rows small">
          ${secrets.map((secret, place) => html`<li class="row"><span class="row-number">${place + 1}</span>${pegs(view.rules, secret)}</li>`)}
        </ol>
        <button class="link" @click=${clear}>Clear the list</button>
      </details>`;
  }

  private async read(file: File): Promise<Answer<SecretList>> {
    // One byte past the limit is enough to refuse it, however large the file is.
    const bytes = await file
      .slice(0, MAX_SECRET_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes)
      return refuse("invalid_secret", `${quote(file.name)} cannot be read. Is it open in another program?`);
    return readSecretFile(gameFor(this.room.view.rules), new Uint8Array(bytes));
  }

  private async take(read: () => Promise<Answer<SecretList>>): Promise<void> {
    const { view, link } = this.room;
    this.outcome = "";
    const taken = await this.attempt.run(async () => {
      const list = await read();
      if (!list.ok) return list;
      // A match that has not begun is made as long as the list.
      const isFresh = isBetweenRounds(view.phase) && (view.round === 0 || view.match.over);
      const rounds = isFresh ? Math.min(MAX_ROUNDS, list.secrets.length) : view.settings.rounds;
      const saved = await link.send("room:configure", {
        secrets: list.secrets,
        settings: { rounds },
        round: view.round + 1,
      });
      const resized = rounds === view.settings.rounds ? "" : ` The match now has ${count(rounds, "round")}.`;
      if (saved.ok) this.outcome = describeSecretList(list) + resized;
      return saved;
    });
    if (taken) this.typed = "";
  }

  private takeTyped(): void {
    void this.take(async () => readSecretList(gameFor(this.room.view.rules), this.typed));
  }
}

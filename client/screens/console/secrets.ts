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
import { describeRules } from "../../../shared/messages/describe.ts";
import { MAX_ROUNDS } from "../../../shared/protocol/settings.ts";
import { isBetweenRounds } from "../../../shared/protocol/view.ts";
import { type Answer, refuser } from "../../../shared/result.ts";
import { quote } from "../../../shared/words.ts";
import { Action } from "../../components/action.ts";
import { closeDialog } from "../../components/dialog.ts";
import { fileField, typedIn } from "../../components/fields.ts";
import { pegs } from "../../components/pegs.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/console.en.ts";
import { voice } from "../../messages/voice.ts";
import type { LiveRoom } from "../../net/connection.ts";
import { tabStore } from "../../state/store.ts";

const say = voice(words);
const refuse = refuser(words);

/** Takes a list of secrets, typed, pasted or from a file. A list with any fault changes nothing. */
@customElement("pr-secrets")
export class Secrets extends PageElement {
  @property({ attribute: false }) room!: LiveRoom;
  @state() private typed = "";
  @state() private outcome = "";
  private readonly action = new Action(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.typed = tabStore.get<string>(this.draftKey) ?? "";
  }

  override render(): TemplateResult {
    const { rules, preparedSecrets = [] } = this.room.view;
    const isTyped = this.typed.trim() !== "";
    return html`
      <p>${say("secrets.one_on_each_line")} <span class="muted">${describeRules(rules)}.</span></p>
      <label class="field">
        <span>${say("secrets.type_or_paste")} <small>${say("secrets.projector_warning")}</small></span>
        <textarea rows="4" spellcheck="false" .value=${this.typed} @input=${(event: Event) => this.keep(typedIn(event))}></textarea>
      </label>
      <div class="actions">
        ${fileField(say("secrets.load_txt_csv"), ".txt,.csv,text/plain,text/csv", (file) => this.take(() => this.read(file)))}
      </div>
      ${this.action.error()}
      <p class="success" role="status">${this.outcome}</p>
      ${preparedSecrets.length > 0 ? this.prepared(preparedSecrets) : nothing}
      <button class="primary" @click=${isTyped ? this.takeTyped : () => closeDialog(this)}>${isTyped ? say("secrets.use_this_list") : say("secrets.done")}</button>`;
  }

  private get draftKey(): string {
    return `typed-secrets:${this.room.view.code}`;
  }

  /** The list outlives the dialog, which one Escape closes. */
  private keep(typed: string): void {
    this.typed = typed;
    tabStore.set(this.draftKey, typed || undefined);
  }

  private prepared(secrets: string[]): TemplateResult {
    const { view, link } = this.room;
    const clear = async (): Promise<void> => {
      if (await this.action.run(() => link.send("room:configure", { secrets: [] })))
        this.outcome = say("secrets.list_cleared");
    };
    return html`
      <details>
        <summary>${say("secrets.show_prepared", { count: secrets.length })}</summary>
        <ol class="rows small">
          ${secrets.map((secret, place) => html`<li class="row"><span class="row-number">${place + 1}</span>${pegs(view.rules, secret)}</li>`)}
        </ol>
        <button class="link" @click=${clear}>${say("secrets.clear_the_list")}</button>
      </details>`;
  }

  private async read(file: File): Promise<Answer<SecretList>> {
    // One byte past the limit is enough to refuse it, however large the file is.
    const bytes = await file
      .slice(0, MAX_SECRET_FILE_BYTES + 1)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return refuse("invalid_secret", "secrets.unreadable_file", { file: quote(file.name) });
    return readSecretFile(gameFor(this.room.view.rules), new Uint8Array(bytes));
  }

  private async take(read: () => Promise<Answer<SecretList>>): Promise<void> {
    const { view, link } = this.room;
    this.outcome = "";
    const taken = await this.action.run(async () => {
      const list = await read();
      if (!list.ok) return list;
      // A match that has not begun is made as long as the list.
      const isFresh = isBetweenRounds(view.phase) && (view.round === 0 || view.match.over);
      const rounds = isFresh ? Math.min(MAX_ROUNDS, list.secrets.length) : view.settings.rounds;
      const saved = await link.send("room:configure", {
        secrets: list.secrets,
        settings: { rounds },
        round: view.latestRound + 1,
      });
      const resized = rounds === view.settings.rounds ? [] : [say("secrets.match_resized", { rounds })];
      if (saved.ok) this.outcome = [describeSecretList(list), ...resized].join(" ");
      return saved;
    });
    if (taken) this.keep("");
  }

  private takeTyped(): void {
    void this.take(async () => readSecretList(gameFor(this.room.view.rules), this.typed));
  }
}

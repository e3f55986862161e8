import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Level } from "../../shared/protocol/settings.ts";
import { PageElement } from "../element.ts";
import words from "../messages/set-up.en.ts";
import { voice } from "../messages/voice.ts";
import type { Room } from "../net/connection.ts";
import { newRequestId } from "../net/server.ts";
import { Attempt } from "./attempt.ts";
import { selectField } from "./fields.ts";
import { LEVEL_OPTIONS } from "./settings-fields.ts";

const say = voice(words);

@customElement("pr-add-computer")
export class AddComputer extends PageElement {
  @property({ attribute: false }) room!: Room;
  @state() private level: Level = "medium";
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    const add = () =>
      this.attempt.run(() =>
        this.room.link.send("computer:add", { level: this.level, requestId: newRequestId() }),
      );
    return html`
      <div class="with-button">
        ${selectField(say("computer.computer_rival"), LEVEL_OPTIONS, this.level, (level) => (this.level = level))}
        <button @click=${add}>${say("computer.add")}</button>
      </div>
      ${this.attempt.error()}`;
  }
}

import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Settings } from "../../../shared/protocol/settings.ts";
import type { Answer } from "../../../shared/result.ts";
import { errorLine } from "../../components/attempt.ts";
import { copyField } from "../../components/copy.ts";
import { confirmButton } from "../../components/dialog.ts";
import { checkField } from "../../components/fields.ts";
import "../../components/add-computer.ts";
import { PageElement } from "../../element.ts";
import type { Room } from "../../net/connection.ts";
import { JoinAddress } from "../../net/reach.ts";
import { navigate } from "../../router.ts";
import { forgetSeat } from "../../state/seats.ts";

/** What the teacher can change at any time: who gets in, what is shown, where it is hosted. */
@customElement("pr-room-controls")
export class RoomControls extends PageElement {
  @property({ attribute: false }) room!: Room;
  @property() token = "";
  private readonly address = new JoinAddress(this);
  private error: string | undefined;

  override render(): TemplateResult {
    const { view, link } = this.room;
    const { generatedNames, nameFilter, showRankings } = view.settings;
    const set = (settings: Partial<Settings>): Promise<void> =>
      this.report(link.send("room:configure", { settings }));
    const lock = (locked: boolean): Promise<void> => this.report(link.send("room:lock", { locked }));
    return html`
      ${checkField("Lock the room", view.locked, lock, "Nobody new can join or watch. Seated players still get back in.")}
      ${checkField("Generated names only", generatedNames, (on) => set({ generatedNames: on }), "For those who join from now on.")}
      ${checkField("Refuse rude names", nameFilter, (on) => set({ nameFilter: on }))}
      ${checkField("Hide rankings", !showRankings, (on) => set({ showRankings: !on }), "Phones and the projector show no ranks or points.")}
      ${errorLine(this.error)}
      <pr-add-computer class="stack" .room=${this.room}></pr-add-computer>
      <details>
        <summary>Host from another device</summary>
        <div class="stack">
          <p>Open this private link there. Whoever has it can run the class and see its secrets, so do not project it.</p>
          ${copyField("Private hosting link", `${this.address.base}${view.code}/host#${this.token}`)}
        </div>
      </details>
      ${confirmButton("Delete the room", "Its names, boards and report are deleted for good.", () => this.deleteRoom())}`;
  }

  private async report(sent: Promise<Answer>): Promise<void> {
    const answer = await sent;
    this.error = answer.ok ? undefined : answer.error.message;
    this.requestUpdate();
  }

  private async deleteRoom(): Promise<Answer> {
    const { view, link } = this.room;
    const answer = await link.send("room:delete", {});
    if (!answer.ok && answer.error.code !== "room_not_found") return answer;
    forgetSeat({ code: view.code, token: this.token, name: null });
    navigate("", "replace");
    return { ok: true };
  }
}

import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { PageElement } from "../../element.ts";
import { seatInTab } from "../../state/seats.ts";
import "./join.ts";
import "./room.ts";

/** A room's link leads to the seat that this tab holds, or else to the join screen. */
@customElement("pr-entrance")
export class Entrance extends PageElement {
  @property() code = "";
  @state() private watching = false;

  override render(): TemplateResult {
    const seat = seatInTab(this.code);
    const again = (): void => {
      this.watching = false;
      this.requestUpdate();
    };
    if (seat || this.watching) {
      return html`${keyed(seat?.token, html`<pr-room .code=${this.code} .seat=${seat} @unseated=${again}></pr-room>`)}`;
    }
    return html`<pr-join .code=${this.code} @seated=${again} @watch=${() => (this.watching = true)}></pr-join>`;
  }
}

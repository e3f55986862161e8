import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { formatRoomCode } from "../../shared/protocol/room-code.ts";
import { PageElement } from "../element.ts";
import { JoinAddress, shortAddress } from "../net/reach.ts";
import { copyField } from "./copy.ts";
import { selectField } from "./fields.ts";
import { qrCode } from "./qr.ts";

const SCOPE_NOTES = {
  computer:
    "This link works on this computer only: it is not on a network, or the server listens on localhost alone.",
  network: "This link works on this network only.",
  anywhere: "",
};

@customElement("pr-invite")
export class Invite extends PageElement {
  @property() code = "";
  private readonly address = new JoinAddress(this);

  override render(): TemplateResult {
    const { base, scope, choices } = this.address;
    const options = choices.map((choice) => [choice, shortAddress(choice)] as const);
    return html`
      <div class="invite">
        <div>
          <p class="muted">Join at <b>${shortAddress(base)}</b></p>
          <p class="room-code" translate="no">${formatRoomCode(this.code)}</p>
        </div>
        ${qrCode(base + this.code)}
      </div>
      ${copyField("Link to this room", base + this.code)}
      ${SCOPE_NOTES[scope] ? html`<p class="small muted">${SCOPE_NOTES[scope]}</p>` : nothing}
      <details>
        <summary>Nobody can join?</summary>
        <div class="stack">
          ${choices.length > 1 ? selectField("Try another of this computer's addresses", options, base, (choice) => this.address.choose(choice)) : nothing}
          <ul class="bullets">
            <li>If the game runs on a laptop, everyone must be on its Wi-Fi, not on mobile data or a VPN.</li>
            <li>The laptop's firewall must let Node accept connections.</li>
            <li>Some school and guest networks keep devices apart. Use a phone's hotspot, or ask for Pegrace to be put on a school server.</li>
          </ul>
        </div>
      </details>`;
  }
}

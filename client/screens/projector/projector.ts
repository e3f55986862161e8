import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { gameFor } from "../../../shared/games/game.ts";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import type { View } from "../../../shared/protocol/view.ts";
import { connectionBanner } from "../../components/connection-banner.ts";
import { brand, heading } from "../../components/page.ts";
import { roundTitle } from "../../components/players.ts";
import { qrCode } from "../../components/qr.ts";
import { PageElement } from "../../element.ts";
import { Connection, type Room } from "../../net/connection.ts";
import { JoinAddress, shortAddress } from "../../net/reach.ts";
import { connectingPage, noticePage, problemPage } from "../notice.ts";
import "./debrief.ts";
import "./finale.ts";
import { Sounds } from "./sounds.ts";
import { countdownStage, lobbyStage, playingStage } from "./stages.ts";
import "../../styles/projector.css";

/** The page for the big screen. Its token, in the address's fragment, can only read. */
@customElement("pr-projector")
export class Projector extends PageElement {
  @property() code = "";
  private readonly connection = new Connection(this, () => ({
    code: this.code,
    token: location.hash.slice(1),
  }));
  private readonly address = new JoinAddress(this);
  private readonly sounds = new Sounds();

  override render(): TemplateResult {
    const { link, room } = this.connection;
    if (link?.closed) return problemPage(link.closed);
    if (!room) return connectingPage(link?.trouble);
    const { view } = room;
    if (view.role === "host" || view.role === "player") {
      return noticePage("Not a projector's link", "Open the projector from the teacher's console.");
    }
    const title = view.phase === "lobby" ? "Join the game" : roundTitle(view);
    return html`
      ${connectionBanner(room.link)}
      <div class="projector" data-phase=${view.phase}>
        <header>
          <div>${brand()}${heading(`${title} · ${gameFor(view.rules).describe()}`)}</div>
          ${view.phase === "lobby" ? nothing : this.joinSign(view)}
        </header>
        <main>${this.stage(room)}</main>
        <footer>
          <button class="link" aria-pressed=${this.sounds.isOn} @click=${this.toggleSound}>Sound ${this.sounds.isOn ? "on" : "off"}</button>
          ${document.fullscreenEnabled ? html`<button class="link" @click=${toggleFullScreen}>Full screen</button>` : nothing}
        </footer>
      </div>`;
  }

  protected override updated(): void {
    const view = this.connection.link?.view;
    if (view) this.sounds.follow(view);
  }

  private stage(room: Room): unknown {
    const { view } = room;
    if (view.phase === "lobby") return lobbyStage(view, this.joinSign(view));
    if (view.phase === "countdown") return countdownStage(room);
    if (view.phase === "playing") return playingStage(room);
    if (view.debrief) return html`<pr-debrief .room=${room}></pr-debrief>`;
    return keyed(`${view.round} ${view.match.over}`, html`<pr-finale .view=${view}></pr-finale>`);
  }

  private joinSign({ code, locked }: View): TemplateResult {
    const { base } = this.address;
    return html`
      <div class="join-sign">
        <div>
          <p>${locked ? "Locked ·" : "Join at"} <b>${shortAddress(base)}</b></p>
          <p class="room-code" translate="no">${formatRoomCode(code)}</p>
        </div>
        ${qrCode(base + code)}
      </div>`;
  }

  private toggleSound(): void {
    this.sounds.toggle();
    this.requestUpdate();
  }
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

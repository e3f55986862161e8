import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { ownPlayer, type View } from "../../../shared/protocol/view.ts";
import type { Problem } from "../../../shared/result.ts";
import { connectionBanner } from "../../components/connection-banner.ts";
import { onDemand } from "../../components/on-demand.ts";
import { announce, rescueFocus } from "../../components/page.ts";
import { roundTitle } from "../../components/players.ts";
import { PageElement } from "../../element.ts";
import { Connection, type Room } from "../../net/connection.ts";
import { navigate } from "../../router.ts";
import { forgetSeat, type HeldSeat } from "../../state/seats.ts";
import { connectingPage, problemPage } from "../notice.ts";
import { lobby } from "./lobby.ts";
import { outcomeTitle } from "./outcome.ts";
import { play } from "./play.ts";
import "./results.ts";
import { watch } from "./watch.ts";
import "../../styles/room.css";

const loadConsole = () => import("../console/console.ts");

/** A connection to a room, and the screen for its phase. Fires `unseated` to go back to the join screen. */
@customElement("pr-room")
export class RoomScreen extends PageElement {
  @property() code = "";
  /** None for a watcher. */
  @property({ attribute: false }) seat: HeldSeat | undefined;
  private readonly connection = new Connection(this, () => ({ code: this.code, token: this.seat?.token }));
  private news = "";

  override render(): TemplateResult {
    const { link, room } = this.connection;
    if (link?.closed) return this.closed(link.closed);
    if (!room) return connectingPage(link?.trouble);
    return html`${connectionBanner(room.link)}${this.screen(room)}`;
  }

  protected override updated(): void {
    const view = this.connection.link?.view;
    const news = view ? newsOf(view) : "";
    if (news === this.news) return;
    if (this.news) scrollTo(0, 0);
    this.news = news;
    announce(news);
    setTimeout(rescueFocus);
  }

  private screen(room: Room): unknown {
    const { view } = room;
    if (view.mode === "class" && view.role === "host") {
      return onDemand(loadConsole, html`<pr-console .room=${room} .token=${this.seat?.token}></pr-console>`);
    }
    if (view.phase === "lobby") return lobby(room);
    if (view.phase === "results") return keyed(view.round, html`<pr-results .room=${room}></pr-results>`);
    const status = ownPlayer(view)?.status ?? "waiting";
    return status === "waiting" || status === "codemaker" ? watch(room) : play(room);
  }

  private closed(problem: Problem): TemplateResult {
    // The seat is forgotten only on a tap: a server that was started on the wrong data may yet come back.
    const forget = (): void => this.seat && forgetSeat(this.seat);
    const goHome = (): void => {
      forget();
      navigate("");
    };
    const joinAgain = (): void => {
      forget();
      this.dispatchEvent(new Event("unseated"));
    };
    if (problem.code === "not_allowed") {
      return problemPage(
        problem,
        html`<button class="primary" @click=${() => location.reload()}>Reload</button>`,
      );
    }
    return problemPage(
      problem,
      html`
        ${problem.code === "bad_token" ? html`<button @click=${joinAgain}>Join again</button>` : ""}
        <button class="primary" @click=${goHome}>Back to the start</button>`,
    );
  }
}

/** What a screen reader hears of the room: the round's start, pauses and end, and nothing of rivals' rows. */
function newsOf(view: View): string {
  if (view.phase === "lobby") return "Waiting for the round to start.";
  if (view.phase === "countdown") return `${roundTitle(view)} is about to start.`;
  if (view.phase === "results") return `The round is over. ${outcomeTitle(view)}.`;
  return view.paused ? "The round is paused." : `${roundTitle(view)} is on. Go!`;
}

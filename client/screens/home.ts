import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PRESETS } from "../../shared/games/rules.ts";
import { formatRoomCode, parseRoomCode } from "../../shared/protocol/room-code.ts";
import { refuse } from "../../shared/result.ts";
import { Attempt } from "../components/attempt.ts";
import { onSubmit, typedIn } from "../components/fields.ts";
import { howToPlay } from "../components/how-to.ts";
import { brand, heading } from "../components/page.ts";
import { pegs } from "../components/pegs.ts";
import { PageElement } from "../element.ts";
import { api } from "../net/server.ts";
import { navigate } from "../router.ts";
import { forgetSeat, type RememberedSeat, rememberedSeats, takeSeat } from "../state/seats.ts";
import "../styles/home.css";

const WAYS = [
  ["new/race", "Race a friend", "Send a link. First to crack it wins."],
  ["new/class", "Host a class", "One code on the projector. No accounts."],
  ["new/practice", "Practise", "Alone, or against the computer."],
];
const RECENT_ROOMS = 3;

@customElement("pr-home")
export class Home extends PageElement {
  @state() private typed = "";
  private readonly attempt = new Attempt(this);

  override render(): TemplateResult {
    return html`
      <div class="page home">
        <header>${brand()}<a href="toolbox">Toolbox</a></header>
        <main>
          <div class="hero">
            <div aria-hidden="true">${pegs(PRESETS.letters, "bfde")}</div>
            ${heading("Crack the code before they do.")}
          </div>
          <div class="ways stack">
            ${this.joinForm()}
            ${WAYS.map(([href, title, about]) => html`<a class="card way" href=${href}><b>${title}</b><span class="muted">${about}</span></a>`)}
            ${this.rooms()}
          </div>
          <section class="how stack"><h2>How to play</h2>${howToPlay(PRESETS.letters)}</section>
        </main>
      </div>`;
  }

  private joinForm(): TemplateResult {
    return html`
      <form class="card stack" @submit=${onSubmit(() => this.join())}>
        <label class="field">
          <span>Join a room</span>
          <input
            class="code-entry"
            placeholder="Room code"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            @input=${(event: Event) => (this.typed = typedIn(event))}
          />
        </label>
        ${this.attempt.error()}
        <button class="primary" aria-busy=${this.attempt.busy}>Join</button>
      </form>`;
  }

  private rooms(): TemplateResult | typeof nothing {
    const seats = rememberedSeats();
    if (seats.length === 0) return nothing;
    const list = (some: RememberedSeat[]): TemplateResult =>
      html`<ul class="lines">${some.map((seat) => this.room(seat))}</ul>`;
    const older = seats.slice(RECENT_ROOMS);
    return html`
      <section class="card stack">
        <h2>Your rooms</h2>
        ${list(seats.slice(0, RECENT_ROOMS))}
        ${older.length > 0 ? html`<details><summary>Older rooms</summary>${list(older)}</details>` : nothing}
      </section>`;
  }

  private room(seat: RememberedSeat): TemplateResult {
    const code = formatRoomCode(seat.code);
    const day = new Date(seat.usedAt).toLocaleDateString(undefined, { day: "numeric", month: "short" });
    const forget = (): void => {
      forgetSeat(seat);
      this.requestUpdate();
    };
    // A class's token is the only way to its report, so it is not one stray tap from being lost.
    const action =
      seat.name === null
        ? html`<a href="${seat.code}/report" aria-label="Report of ${code}">Report</a>`
        : html`<button class="link" aria-label="Forget ${code}" @click=${forget}>Forget</button>`;
    return html`
      <li>
        <a href=${seat.code} @click=${() => takeSeat(seat)}><b>${code}</b></a>
        <span class="name muted grow"><bdi>${seat.name ?? "Your class"}</bdi> · ${day}</span>
        ${action}
      </li>`;
  }

  private async join(): Promise<void> {
    // A whole link may have been pasted.
    const code = parseRoomCode(this.typed.split("/").findLast(Boolean) ?? "");
    const found = await this.attempt.run(() =>
      code
        ? api(`rooms/${code}/invitation`)
        : refuse("room_not_found", "A room's code is six letters, with no vowels or digits."),
    );
    if (found && code) navigate(code);
  }
}

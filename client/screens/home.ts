import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { PRESETS } from "../../shared/games/rules.ts";
import { LOCALE } from "../../shared/messages/locale.ts";
import { formatRoomCode, parseRoomCode } from "../../shared/protocol/room-code.ts";
import { Action } from "../components/action.ts";
import { onSubmit, typedIn } from "../components/fields.ts";
import { howToPlay } from "../components/how-to.ts";
import { brand, heading } from "../components/page.ts";
import { pegs } from "../components/pegs.ts";
import { PageElement } from "../element.ts";
import { api } from "../net/server.ts";
import { navigate } from "../router.ts";
import { forgetSeat, type RememberedSeat, rememberedSeats, standUp, takeSeat } from "../state/seats.ts";
import "../styles/home.css";
import { repeat } from "lit/directives/repeat.js";
import { type Answer, isPassing, refuser } from "../../shared/result.ts";
import { confirmButton } from "../components/dialog.ts";
import words from "../messages/home.en.ts";
import { voice } from "../messages/voice.ts";

const say = voice(words);
const refuse = refuser(words);

const WAYS = [
  ["new/race", say("home.race_a_friend"), say("home.race_about")],
  ["new/class", say("home.host_a_class"), say("home.class_about")],
  ["new/practice", say("home.practise"), say("home.practise_about")],
];
const RECENT_ROOMS = 3;

@customElement("pr-home")
export class Home extends PageElement {
  @state() private typed = "";
  private readonly action = new Action(this);

  override render(): TemplateResult {
    return html`
      <div class="page home">
        <header>${brand()}<a href="toolbox">${say("home.toolbox")}</a></header>
        <main>
          <div class="hero">
            <div aria-hidden="true">${pegs(PRESETS.letters, "bfde")}</div>
            ${heading(say("home.headline"))}
          </div>
          <div class="ways stack">
            ${this.joinForm()}
            ${WAYS.map(([href, title, about]) => html`<a class="card way" href=${href}><b>${title}</b><span class="muted">${about}</span></a>`)}
            ${this.rooms()}
          </div>
          <section class="how stack"><h2>${say("home.how_to_play")}</h2>${howToPlay(PRESETS.letters)}</section>
        </main>
      </div>`;
  }

  private joinForm(): TemplateResult {
    return html`
      <form class="card stack" @submit=${onSubmit(() => this.join())}>
        <label class="field">
          <span>${say("home.join_a_room")}</span>
          <input
            class="code-entry"
            placeholder=${say("home.room_code")}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            enterkeyhint="go"
            @input=${(event: Event) => (this.typed = typedIn(event))}
          />
        </label>
        ${this.action.error()}
        <button class="primary" aria-busy=${this.action.busy}>${say("home.join")}</button>
      </form>`;
  }

  private rooms(): TemplateResult | typeof nothing {
    const seats = rememberedSeats();
    if (seats.length === 0) return nothing;
    const list = (some: RememberedSeat[]): TemplateResult =>
      html`<ul class="lines">${repeat(
        some,
        ({ token }) => token,
        (seat) => this.room(seat),
      )}</ul>`;
    const older = seats.slice(RECENT_ROOMS);
    return html`
      <section class="card stack">
        <h2>${say("home.your_rooms")}</h2>
        ${list(seats.slice(0, RECENT_ROOMS))}
        ${older.length > 0 ? html`<details><summary>${say("home.older_rooms")}</summary>${list(older)}</details>` : nothing}
      </section>`;
  }

  private room(seat: RememberedSeat): TemplateResult {
    const code = formatRoomCode(seat.code);
    const day = new Date(seat.usedAt).toLocaleDateString(LOCALE, { day: "numeric", month: "short" });
    const forget = async (): Promise<Answer> => {
      const left = await api(`rooms/${seat.code}/player/leave`, { token: seat.token, body: {} });
      // Any other refusal means that the seat or its room is gone already.
      if (!left.ok && isPassing(left.error)) return left;
      forgetSeat(seat);
      this.requestUpdate();
      return { ok: true };
    };
    // A class's token is the only way to its report, so it is not one stray tap from being lost.
    const action =
      seat.name === null
        ? html`<a href="${seat.code}/report" aria-label=${say("home.report_of", { code })}>${say("home.report")}</a>`
        : confirmButton(say("home.forget"), say("home.forget_help"), forget, {
            className: "link",
            name: say("home.forget_room", { code }),
          });
    return html`
      <li>
        <a href=${seat.code} @click=${() => takeSeat(seat)}><b>${code}</b></a>
        <span class="name muted grow"><bdi>${seat.name ?? say("home.your_class")}</bdi> · ${day}</span>
        ${action}
      </li>`;
  }

  private async join(): Promise<void> {
    // A whole link may have been pasted.
    const code = parseRoomCode(this.typed.split("/").findLast(Boolean) ?? "");
    const found = await this.action.run(() =>
      code ? api(`rooms/${code}/invitation`) : refuse("room_not_found", "home.bad_code"),
    );
    if (!found || !code) return;
    // Whoever types a code may not be the one who played in this tab before.
    standUp(code);
    navigate(code);
  }
}

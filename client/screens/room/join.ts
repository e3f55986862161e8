import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Join as JoinRequest, TakenSeat } from "../../../shared/protocol/commands.ts";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import type { Invitation } from "../../../shared/protocol/view.ts";
import { type Answer, isPassing } from "../../../shared/result.ts";
import { Attempt } from "../../components/attempt.ts";
import { onSubmit, textField } from "../../components/fields.ts";
import { describeGame } from "../../components/how-to.ts";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import words from "../../messages/join.en.ts";
import { voice } from "../../messages/voice.ts";
import { api, newRequestId } from "../../net/server.ts";
import { type HeldSeat, rememberedSeats, takeSeat } from "../../state/seats.ts";
import { tabStore } from "../../state/store.ts";
import { connectingPage, problemPage } from "../notice.ts";

const say = voice(words);

const RETRY_MS = 3000;

/** Fires `seated` once this tab holds a seat, or `watch`. */
@customElement("pr-join")
export class Join extends PageElement {
  @property() code = "";
  @state() private invited: Answer<{ invitation: Invitation }> | undefined;
  @state() private name: string | undefined;
  @state() private seatCode = "";
  private readonly joining = new Attempt(this);
  private readonly reclaiming = new Attempt(this);

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
    this.every(RETRY_MS, () => {
      const { invited } = this;
      if (invited && (invited.ok ? invited.invitation.locked : isPassing(invited.error))) void this.load();
    });
  }

  override render(): TemplateResult {
    const { invited } = this;
    if (!invited) return connectingPage();
    if (!invited.ok)
      return isPassing(invited.error) ? connectingPage(invited.error) : problemPage(invited.error);
    const { mode, hostName, rules, players, locked } = invited.invitation;
    const remembered = rememberedSeats().filter((seat) => seat.code === this.code);
    const title =
      mode === "class"
        ? say("join.join_the_class")
        : hostName
          ? say.rich("join.race_host", { name: hostName })
          : say("join.join_the_race");
    return html`
      <div class="page narrow">
        <header>${brand()}<b>${formatRoomCode(this.code)}</b></header>
        <main class="stack">
          ${heading(title)}
          <p class="muted">${describeGame(rules)} · ${say("join.players_here", { players })}</p>
          ${remembered.length > 0 ? this.welcomeBack(remembered) : nothing}
          ${locked ? html`<p class="card">${say("join.locked")}</p>` : this.form(invited.invitation, remembered.length > 0)}
          ${mode === "class" ? this.seatCodeForm() : nothing}
          ${locked ? nothing : html`<button class="link" @click=${() => this.dispatchEvent(new Event("watch"))}>${say("join.just_watch")}</button>`}
        </main>
      </div>`;
  }

  private welcomeBack(seats: HeldSeat[]): TemplateResult {
    const button = (seat: HeldSeat): TemplateResult =>
      html`<button class="primary" @click=${() => this.sit(seat)}><span>${seat.name === null ? say("join.go_on_as_host") : say.rich("join.go_on_as", { name: seat.name })}</span></button>`;
    return html`<div class="card stack"><h2>${say("join.welcome_back")}</h2>${seats.map(button)}</div>`;
  }

  private form({ mode, suggestedName, generatedNames }: Invitation, isAnother: boolean): TemplateResult {
    const name = this.name ?? suggestedName;
    const suggestion = this.joining.problem?.suggestion;
    const join = async (chosen: string): Promise<void> => {
      await this.join(this.joining, { name: chosen });
      // Two of a class may have been offered the same name. Neither chose it, so any other will do.
      if (this.name === undefined && this.joining.problem?.code === "name_taken")
        await this.join(this.joining, {});
    };
    return html`
      <form class="card stack" @submit=${onSubmit(() => join(name))} @focusin=${this.selectSuggestion}>
        ${generatedNames ? html`<p>${say("join.generated_names")}</p>` : textField(say("join.your_name"), name, (typed) => (this.name = typed))}
        ${this.joining.error()}
        ${suggestion && mode === "class" ? html`<p>${say("join.name_taken_help")}</p>` : nothing}
        ${suggestion ? html`<button type="button" @click=${() => join(suggestion)}><span>${say.rich("join.join_as", { name: suggestion })}</span></button>` : nothing}
        <button class=${isAnother ? "" : "primary"} aria-busy=${this.joining.busy}>${isAnother ? say("join.join_as_another") : say("join.join")}</button>
      </form>`;
  }

  private seatCodeForm(): TemplateResult {
    return html`
      <details class="card">
        <summary>${say("join.have_seat_code")}</summary>
        <form class="stack" @submit=${onSubmit(() => this.join(this.reclaiming, { seatCode: this.seatCode }))}>
          <p class="muted">${say("join.seat_code_help")}</p>
          ${textField(say("join.seat_code"), this.seatCode, (typed) => (this.seatCode = typed), say("join.seat_code_shape"))}
          ${this.reclaiming.error()}
          <button aria-busy=${this.reclaiming.busy}>${say("join.take_my_seat")}</button>
        </form>
      </details>`;
  }

  /** So that typing replaces the suggested name. */
  private selectSuggestion({ target }: Event): void {
    if (this.name === undefined && target instanceof HTMLInputElement) target.select();
  }

  private async load(): Promise<void> {
    this.invited = await api(`rooms/${this.code}/invitation`);
  }

  private async join(attempt: Attempt, request: JoinRequest): Promise<void> {
    // Kept until it is answered, so that trying again after a lost answer, or a reload, finds the same seat.
    const key = `joining:${this.code}`;
    const requestId = tabStore.get<string>(key) ?? newRequestId();
    tabStore.set(key, requestId);
    const seat = await attempt.run(() =>
      api<TakenSeat>(`rooms/${this.code}/players`, { body: { ...request, requestId } }),
    );
    if (!attempt.busy && !(attempt.problem && isPassing(attempt.problem))) tabStore.set(key, undefined);
    if (seat) this.sit({ code: this.code, token: seat.token, name: seat.name });
  }

  private sit(seat: HeldSeat): void {
    takeSeat(seat);
    this.dispatchEvent(new Event("seated"));
  }
}

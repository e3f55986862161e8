import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { LOCALE } from "../../../shared/messages/locale.ts";
import type { Report } from "../../../shared/protocol/report.ts";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import type { Answer } from "../../../shared/result.ts";
import { Action } from "../../components/action.ts";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import { api, BASE_URL } from "../../net/server.ts";
import { rememberedSeats, seatInTab } from "../../state/seats.ts";
import { connectingPage, noticePage, problemPage } from "../notice.ts";
import { boardsSection, roundSection, summarySection } from "./sections.ts";
import { recordsOf } from "./totals.ts";
import "../../styles/report.css";
import { refuser } from "../../../shared/result.ts";
import words from "../../messages/report.en.ts";
import { voice } from "../../messages/voice.ts";

const say = voice(words);
const refuse = refuser(words);

/** Boards are most of the page. A class gets them all at once, and a whole school a part at a time. */
const BOARDS_PER_PAGE = 100;

@customElement("pr-report")
export class ReportPage extends PageElement {
  @property() code = "";
  @state() private loaded: Answer<{ report: Report }> | undefined;
  @state() private shown = BOARDS_PER_PAGE;
  private readonly action = new Action(this);

  private get token(): string | undefined {
    const hosted = rememberedSeats().find(({ code, name }) => code === this.code && name === null);
    return (hosted ?? seatInTab(this.code))?.token;
  }

  protected override async firstUpdated(): Promise<void> {
    this.loaded = await api(`rooms/${this.code}/report.json`, { token: this.token });
  }

  override render(): TemplateResult {
    const { loaded } = this;
    if (!loaded) return connectingPage();
    if (loaded.ok) return this.report(loaded.report);
    if (["not_allowed", "room_locked"].includes(loaded.error.code)) {
      return noticePage(say("report.host_only"), say("report.host_only_help"));
    }
    return problemPage(loaded.error);
  }

  private report(report: Report): TemplateResult {
    const records = recordsOf(report);
    const day = (time: string): string => new Date(time).toLocaleDateString(LOCALE, { dateStyle: "long" });
    const more = records.length - this.shown;
    const body = (): TemplateResult => html`
      ${summarySection(report, records)} ${report.rounds.map((round) => roundSection(report, round))}
      <h2 class="new-page">${say("report.each_players_boards")}</h2>
      ${records.slice(0, this.shown).map((record) => boardsSection(report, record))}
      ${more > 0 ? html`<button @click=${() => (this.shown += BOARDS_PER_PAGE)}>${say("report.show_more", { more })}</button>` : nothing}`;
    return html`
      <div class="page report">
        <header>${brand()}<a class="unprinted" href=${report.code}>${say("report.back_room")}</a></header>
        <main class="stack">
          ${heading(say("report.title", { code: formatRoomCode(report.code) }))}
          <p class="muted">${day(report.createdAt)}. ${report.rounds.at(-1)?.endReason === null ? say("report.still_open") : html`<span class="unprinted">${say("report.kept_until", { day: day(report.expiresAt) })}</span>`}</p>
          <div class="actions unprinted">
            <button @click=${() => this.action.run(() => this.downloadCsv())}>${say("report.download_csv")}</button>
            <button @click=${() => this.save("json", new Blob([JSON.stringify(report, null, 2)]))}>${say("report.download_json")}</button>
            <button @click=${() => print()}>${say("report.print")}</button>
          </div>
          ${this.action.error()}
          ${report.uncounted > 0 ? html`<p class="nudge">${say("report.uncounted", { boards: report.uncounted })}</p>` : nothing}
          ${report.rounds.length > 0 ? body() : html`<p class="card">${say("report.no_rounds")}</p>`}
        </main>
      </div>`;
  }

  private async downloadCsv(): Promise<Answer> {
    // Where a comma marks decimals, Excel expects semicolons between cells.
    const query = (1.5).toLocaleString(navigator.language).includes(",") ? "?separator=semicolon" : "";
    try {
      const response = await fetch(`${BASE_URL}api/rooms/${this.code}/report.csv${query}`, {
        headers: { authorization: `Bearer ${this.token}` },
      });
      if (!response.ok) return await response.json();
      this.save("csv", await response.blob());
      return { ok: true };
    } catch {
      return refuse("unavailable", "report.download_failed");
    }
  }

  private save(extension: string, content: Blob): void {
    const href = URL.createObjectURL(content);
    Object.assign(document.createElement("a"), {
      href,
      download: `pegrace-${this.code}.${extension}`,
    }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

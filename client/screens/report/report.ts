import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Report } from "../../../shared/protocol/report.ts";
import { formatRoomCode } from "../../../shared/protocol/room-code.ts";
import { type Answer, refuse } from "../../../shared/result.ts";
import { formatNumber } from "../../../shared/words.ts";
import { Attempt } from "../../components/attempt.ts";
import { brand, heading } from "../../components/page.ts";
import { PageElement } from "../../element.ts";
import { api, BASE_URL } from "../../net/server.ts";
import { rememberedSeats, seatInTab } from "../../state/seats.ts";
import { connectingPage, noticePage, problemPage } from "../notice.ts";
import { boardsSection, roundSection, summarySection } from "./sections.ts";
import { recordsOf } from "./totals.ts";
import "../../styles/report.css";

/** Boards are most of the page. A class gets them all at once, and a whole school a part at a time. */
const BOARDS_PER_PAGE = 100;

@customElement("pr-report")
export class ReportPage extends PageElement {
  @property() code = "";
  @state() private loaded: Answer<{ report: Report }> | undefined;
  @state() private shown = BOARDS_PER_PAGE;
  private readonly attempt = new Attempt(this);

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
      return noticePage(
        "For the host only",
        "Open this page in the browser that hosted the room, or open its private hosting link first.",
      );
    }
    return problemPage(loaded.error);
  }

  private report(report: Report): TemplateResult {
    const records = recordsOf(report);
    const day = (time: string): string => new Date(time).toLocaleDateString(undefined, { dateStyle: "long" });
    const more = records.length - this.shown;
    const body = (): TemplateResult => html`
      ${summarySection(report, records)} ${report.rounds.map((round, place) => roundSection(round, place, records))}
      <h2 class="new-page">Each player's boards</h2>
      ${records.slice(0, this.shown).map((record) => boardsSection(report, record))}
      ${more > 0 ? html`<button @click=${() => (this.shown += BOARDS_PER_PAGE)}>Show more boards (${formatNumber(more)} players to go)</button>` : nothing}`;
    return html`
      <div class="page report">
        <header>${brand()}<a class="unprinted" href=${report.code}>Back to the room</a></header>
        <main class="stack">
          ${heading(`Report of ${formatRoomCode(report.code)}`)}
          <p class="muted">${day(report.createdAt)}. <span class="unprinted">Kept until ${day(report.expiresAt)}, unless the room is used again.</span></p>
          <div class="actions unprinted">
            <button @click=${() => this.attempt.run(() => this.downloadCsv())}>Download CSV</button>
            <button @click=${() => this.save("json", new Blob([JSON.stringify(report, null, 2)]))}>Download JSON</button>
            <button @click=${() => print()}>Print</button>
          </div>
          ${this.attempt.error()}
          ${report.rounds.length > 0 ? body() : html`<p class="card">No round has finished yet.</p>`}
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
      return refuse("unavailable", "The download failed. Check the connection and try again.");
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

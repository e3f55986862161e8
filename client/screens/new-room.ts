import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { type FullRules, PRESETS } from "../../shared/games/rules.ts";
import type { CreatedRoom } from "../../shared/protocol/commands.ts";
import { drawName } from "../../shared/protocol/names.ts";
import { defaultSettings, type Level, type Mode, type Settings } from "../../shared/protocol/settings.ts";
import { secureRandom } from "../../shared/random.ts";
import { type Answer, accept, type Parsed } from "../../shared/result.ts";
import { Attempt } from "../components/attempt.ts";
import { onSubmit, selectField, textField } from "../components/fields.ts";
import { gamePicker } from "../components/game-picker.ts";
import { brand, heading } from "../components/page.ts";
import { LEVEL_OPTIONS, settingsFields } from "../components/settings-fields.ts";
import { PageElement } from "../element.ts";
import { api } from "../net/server.ts";
import { navigate, type Purpose } from "../router.ts";
import { takeSeat } from "../state/seats.ts";

const WORDS: Record<Purpose, { title: string; button: string }> = {
  race: { title: "Race a friend", button: "Create the room" },
  class: { title: "Host a class", button: "Open the class" },
  practice: { title: "Practise", button: "Play" },
};

@customElement("pr-new-room")
export class NewRoom extends PageElement {
  @property() purpose: Purpose = "race";
  @state() private name = drawName(secureRandom);
  @state() private rules: Parsed<FullRules> = accept(PRESETS.letters);
  @state() private chosenSettings: Settings | undefined;
  @state() private rival: Level | null = null;
  private readonly attempt = new Attempt(this);

  private get mode(): Mode {
    return this.purpose === "class" ? "class" : "race";
  }

  private get settings(): Settings {
    const isAlone = this.purpose === "practice" && this.rival === null;
    return this.chosenSettings ?? { ...defaultSettings(this.mode), ...(isAlone && { countdownSeconds: 0 }) };
  }

  override render(): TemplateResult {
    const { title, button } = WORDS[this.purpose];
    const rivals: [Level | null, string][] = [[null, "None: play alone, with hints"], ...LEVEL_OPTIONS];
    return html`
      <div class="page medium">
        <header>${brand()}</header>
        <main>
          <form class="stack" @submit=${onSubmit(() => this.attempt.run(() => this.create()))}>
            ${heading(title)}
            ${this.purpose === "race" ? textField("Your name", this.name, (name) => (this.name = name)) : nothing}
            ${this.purpose === "practice" ? selectField("Computer rival", rivals, this.rival, (rival) => (this.rival = rival)) : nothing}
            ${gamePicker(PRESETS.letters, (rules) => (this.rules = rules))}
            <details class="card">
              <summary>Settings</summary>
              <div class="stack">${settingsFields(this.mode, this.settings, (settings) => (this.chosenSettings = settings))}</div>
            </details>
            <div class="dock stack">
              ${this.attempt.error()}
              <button class="primary" aria-busy=${this.attempt.busy}>${button}</button>
            </div>
          </form>
        </main>
      </div>`;
  }

  private async create(): Promise<Answer> {
    const { mode, rules, settings } = this;
    if (!rules.ok) return rules;
    const name = mode === "race" ? this.name.trim() || drawName(secureRandom) : undefined;
    const room = await api<CreatedRoom>("rooms", { body: { mode, name, game: rules.value, settings } });
    if (!room.ok) return room;
    const { code, token } = room;
    takeSeat({ code, token, name: name ?? null });
    if (this.purpose === "practice") {
      // If either of these fails, the player lands in the lobby and can do it from there.
      if (this.rival) await api(`rooms/${code}/computer/add`, { token, body: { level: this.rival } });
      await api(`rooms/${code}/round/start`, { token, body: { round: 1 } });
    }
    navigate(code, "replace");
    return room;
  }
}

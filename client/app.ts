import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { onDemand } from "./components/on-demand.ts";
import { PageElement } from "./element.ts";
import { currentRoute, followLink, navigate, type Route } from "./router.ts";
import "./screens/home.ts";
import { noticePage } from "./screens/notice.ts";
import "./screens/room/entrance.ts";
import words from "./messages/common.en.ts";
import { voice } from "./messages/voice.ts";
import { takeSeat } from "./state/seats.ts";

const say = voice(words);

const loadNewRoom = () => import("./screens/new-room.ts");
const loadProjector = () => import("./screens/projector/projector.ts");
const loadReport = () => import("./screens/report/report.ts");
const loadToolbox = () => import("./screens/toolbox/toolbox.ts");

@customElement("pr-app")
export class App extends PageElement {
  @state() private route: Route = { page: "home" };

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen("popstate", () => this.arrive());
    this.listen("click", followLink);
    this.arrive();
  }

  override render(): unknown {
    return keyed(location.href, this.page());
  }

  private arrive(): void {
    const route = currentRoute();
    if (route.page !== "host") {
      this.route = route;
      return;
    }
    // The private link carries the host's token in its fragment, which must not stay in the address bar.
    if (location.hash) takeSeat({ code: route.code, token: location.hash.slice(1), name: null });
    navigate(route.code, "replace");
  }

  private page(): TemplateResult {
    const { route } = this;
    switch (route.page) {
      case "home":
        return html`<pr-home></pr-home>`;
      case "room":
        return html`<pr-entrance .code=${route.code}></pr-entrance>`;
      case "new":
        return onDemand(loadNewRoom, html`<pr-new-room .purpose=${route.purpose}></pr-new-room>`);
      case "projector":
        return onDemand(loadProjector, html`<pr-projector .code=${route.code}></pr-projector>`);
      case "report":
        return onDemand(loadReport, html`<pr-report .code=${route.code}></pr-report>`);
      case "toolbox":
        return onDemand(loadToolbox, html`<pr-toolbox></pr-toolbox>`);
      default:
        return noticePage(say("app.nothing_here"), say("app.link_not_room"));
    }
  }
}

import type { ReactiveController, ReactiveControllerHost } from "lit";
import { type LinkOptions, RoomLink } from "../../shared/protocol/link.ts";
import type { View } from "../../shared/protocol/view.ts";
import { reloadIfOutdated } from "./reload.ts";
import { BASE_URL } from "./server.ts";

/** Drawing a thousand tiles for every batch of scores would leave no time for anything else. */
const CROWD = 100;
const CROWD_REDRAW_MS = 200;
const WAKING_EVENTS = ["online", "offline", "visibilitychange"];

/** A room at one moment, as screens receive it. */
export interface LiveRoom {
  view: View;
  /** When each seat that is away was last seen, on the clock of `performance.now`. */
  away: ReadonlyMap<number, number>;
  link: RoomLink;
}

/** Keeps an element connected to a room while it is on the page. */
export class Connection implements ReactiveController {
  link: RoomLink | undefined;
  private redraw: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly target: () => Pick<LinkOptions, "code" | "token" | "ownScopeInHall">,
  ) {
    host.addController(this);
  }

  get room(): LiveRoom | undefined {
    const { link } = this;
    return link?.view && { view: link.view, away: link.away, link };
  }

  hostConnected(): void {
    this.link = new RoomLink({
      ...this.target(),
      baseUrl: BASE_URL,
      now: () => performance.now(),
      onChange: () => this.changed(),
      onRelease: reloadIfOutdated,
    });
    for (const type of WAKING_EVENTS) addEventListener(type, this.wake);
  }

  hostDisconnected(): void {
    for (const type of WAKING_EVENTS) removeEventListener(type, this.wake);
    this.link?.close();
  }

  private readonly wake = (): void => {
    if (!document.hidden) this.link?.wake();
  };

  private changed(): void {
    const view = this.link?.view;
    if (!view || view.you || view.players.length <= CROWD) {
      this.host.requestUpdate();
      return;
    }
    this.redraw ??= window.setTimeout(() => {
      this.redraw = undefined;
      this.host.requestUpdate();
    }, CROWD_REDRAW_MS);
  }
}

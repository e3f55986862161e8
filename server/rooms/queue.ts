/** One room's queue: decide, save, and only then tell. Commands that arrive together share one commit. */
import { type Answer, type Refusal, refuse } from "../../shared/result.ts";
import type { Context } from "../context.ts";
import type { Step } from "../game/changes.ts";
import type { Decision, Moment } from "../game/decision.ts";
import type { RoomEvent } from "../game/events.ts";
import { evolve } from "../game/evolve.ts";
import { dueEvent } from "../game/settle.ts";
import type { RoomState } from "../game/state.ts";
import { journalFailure, ROOM_NOT_FOUND } from "./refusals.ts";

const MAX_CONFLICTS = 50;
/** Keeps a flood of commands in one room from holding up the others. */
const MAX_BATCH = 250;
const REWOUND = refuse("unavailable", "The room went back to an earlier save. Try again in a moment.");

interface Task {
  decide: (moment: Moment) => Decision;
  resolve: (answer: Answer) => void;
}

export interface QueueListener {
  onSaved(steps: Step[]): void;
  /** The journal no longer holds this state. */
  onGone(refusal: Refusal): void;
  /** The journal may hold events that this server has not seen, such as those it failed to confirm. */
  onFailure(): void;
}

export class RoomQueue {
  private readonly tasks: Task[] = [];
  private draining = false;

  /** `state` only ever holds what the journal has. */
  constructor(
    public state: RoomState,
    private readonly context: Context,
    private readonly listener: QueueListener,
  ) {}

  run<Fields>(decide: (moment: Moment) => Decision<Fields>): Promise<Answer<Fields>> {
    return new Promise((resolve) => {
      this.tasks.push({ decide, resolve } as Task);
      if (this.draining) return;
      this.draining = true;
      setImmediate(() => void this.drain());
    });
  }

  private async drain(): Promise<void> {
    const batch = this.tasks.splice(0, MAX_BATCH);
    const outcome = await this.commit(batch).catch((error) => {
      this.listener.onFailure();
      return journalFailure(this.context, this.state.code, error);
    });
    for (const [place, task] of batch.entries())
      task.resolve(Array.isArray(outcome) ? (outcome[place] as Answer) : outcome);
    if (this.tasks.length > 0) setImmediate(() => void this.drain());
    else this.draining = false;
  }

  private async commit(batch: Task[]): Promise<Answer[] | Refusal> {
    const { journal, metrics } = this.context;
    const { code } = this.state;
    for (let attempt = 0; attempt < MAX_CONFLICTS; attempt++) {
      const draft = new Draft(this.state, this.context);
      const answers = batch.map((task) => draft.decide(task));
      if (draft.steps.length > 0) {
        const stopTimer = metrics.commits.startTimer();
        const events = draft.steps.map((step) => step.event);
        const result = await journal.append(code, this.state.seq, events, draft.state.activeAt);
        stopTimer();
        if (result === "saved") {
          this.adopt(draft);
          return answers;
        }
        metrics.conflicts.inc();
      }
      // Even a batch that saves nothing must not answer from a state that another server has moved on from.
      const missed = await journal.read(code, this.state.seq);
      if (!missed) {
        // A room that is still there has gone back in time, as after a failover, and must be loaded afresh.
        const refusal = (await journal.read(code, 0)) ? REWOUND : ROOM_NOT_FOUND;
        this.listener.onGone(refusal);
        return refusal;
      }
      const caughtUp = new Draft(this.state, this.context);
      caughtUp.apply(missed);
      this.adopt(caughtUp);
      // An answer is current enough if its state was read after the command arrived.
      if (draft.steps.length === 0 && (missed.length === 0 || attempt > 0)) return answers;
    }
    return refuse("unavailable", "The room is very busy. Try again in a moment.");
  }

  private adopt({ state, steps }: Draft): void {
    if (steps.length === 0) return;
    this.state = state;
    this.listener.onSaved(steps);
  }
}

/** Events that are decided but not yet saved, and the state that they lead to. */
class Draft {
  readonly steps: Step[] = [];
  private readonly now: number;

  constructor(
    public state: RoomState,
    private readonly context: Context,
  ) {
    this.now = context.now();
  }

  decide(task: Task): Answer {
    this.settle();
    const decision = this.guarded(task);
    if (!decision.ok) return decision;
    if (decision.events.length > 0) {
      if (this.state.seq >= this.context.limits.eventsPerRoom) {
        return refuse("room_full", "This room's record is full. Save its report and start a new room.");
      }
      this.apply(decision.events);
      this.settle();
    }
    return { ok: true, ...decision.fields };
  }

  apply(events: RoomEvent[]): void {
    for (const event of events) {
      const before = this.state;
      this.state = evolve(before, event);
      this.steps.push({ before, event, after: this.state });
    }
  }

  /** A bug in one command must not refuse the others in its batch. */
  private guarded(task: Task): Decision {
    try {
      return task.decide(this.moment());
    } catch (error) {
      this.context.log.error({ room: this.state.code, err: error }, "a command failed");
      return refuse("invalid_request", "The server could not handle that command.");
    }
  }

  private settle(): void {
    for (let due = dueEvent(this.moment()); due; due = dueEvent(this.moment())) this.apply([due]);
  }

  private moment(): Moment {
    return { state: this.state, now: this.now, random: this.context.random };
  }
}

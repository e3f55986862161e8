import { Counter, Gauge, Histogram, Registry } from "prom-client";

export class Metrics {
  readonly registry = new Registry();
  private readonly registers = [this.registry];

  readonly commands = new Counter({
    name: "pegrace_commands_total",
    help: "Commands answered, by name and by result: ok or the error's code.",
    labelNames: ["command", "result"],
    registers: this.registers,
  });

  readonly commits = new Histogram({
    name: "pegrace_commit_seconds",
    help: "Time for the journal to save one room's batch of events.",
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
    registers: this.registers,
  });

  readonly conflicts = new Counter({
    name: "pegrace_journal_conflicts_total",
    help: "Batches decided again because another server was first.",
    registers: this.registers,
  });

  readonly failures = new Counter({
    name: "pegrace_journal_failures_total",
    help: "Reads and writes of the journal that failed.",
    registers: this.registers,
  });

  readonly rooms = new Gauge({
    name: "pegrace_open_rooms",
    help: "Rooms in memory.",
    registers: this.registers,
  });
  readonly sockets = new Gauge({
    name: "pegrace_sockets",
    help: "Connected sockets.",
    registers: this.registers,
  });
}

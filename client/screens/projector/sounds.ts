import type { View } from "../../../shared/protocol/view.ts";
import { solvers } from "../../state/players.ts";

const NOTE_SECONDS = 0.13;
/** In hertz. */
const TUNES = {
  on: [660],
  countdown: [440, 440],
  playing: [523, 784],
  solved: [880, 1175],
  results: [523, 659, 784, 1047],
};

/** Short tones made in the browser, so there is nothing to download. Off until asked for. */
export class Sounds {
  private audio: AudioContext | undefined;
  private last: { phase: View["phase"]; solved: number } | undefined;
  private quietAt = 0;

  get isOn(): boolean {
    return this.audio !== undefined;
  }

  toggle(): void {
    void this.audio?.close();
    this.audio = this.audio ? undefined : new AudioContext();
    this.quietAt = 0;
    this.play(TUNES.on);
  }

  follow(view: View): void {
    const { last } = this;
    this.last = { phase: view.phase, solved: solvers(view).length };
    if (!last || !this.audio || view.phase === "lobby") return;
    if (view.phase !== last.phase) this.play(TUNES[view.phase]);
    // A crowd of solvers makes one chime at a time, not a din.
    else if (this.last.solved > last.solved && this.audio.currentTime > this.quietAt) this.play(TUNES.solved);
  }

  private play(tune: number[]): void {
    const { audio } = this;
    if (!audio) return;
    for (const [place, frequency] of tune.entries()) {
      const at = audio.currentTime + place * NOTE_SECONDS;
      this.quietAt = at + 3 * NOTE_SECONDS;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency });
      const volume = new GainNode(audio);
      volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, this.quietAt);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(this.quietAt);
    }
  }
}

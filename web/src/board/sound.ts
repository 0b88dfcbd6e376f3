import { settings } from "../settings";
import type { Change } from "./changes";
import { duration } from "./timing";

/** A struck note: when it starts and how long it rings, in seconds, and its pitch in hertz. */
type Note = readonly [start: number, length: number, pitch: number];

const run = (pitches: number[], step: number, length: number): Note[] =>
  pitches.map((pitch, index) => [index * step, length, pitch]);

/** Short notes knock like wood and long ones ring like a marimba. The tunes are pentatonic. */
const sounds = {
  pick: run([880], 0, 0.05),
  refuse: run([220, 196], 0.09, 0.1),
  play: run([392, 294], 0.04, 0.08),
  banana: run([587, 880, 1175], 0.05, 0.15),
  gift: run([523, 659, 880], 0.07, 0.25),
  speak: run([659, 784], 0.06, 0.08),
  roll: run([520, 700, 430, 620, 810, 470, 660, 390, 560], 0.055, 0.045),
  knock: run([310, 540], 0.008, 0.05),
  trick: run([659, 988], 0.11, 0.4),
  turn: run([784], 0, 0.35),
  won: run([523, 587, 659, 784, 880, 1047, 784, 1047], 0.11, 0.6),
  lost: run([440, 392, 330, 392], 0.2, 0.6),
};

/** An instrument. Each chapter's table has its own. */
export interface Voice {
  wave: OscillatorType;
  /** Factors on every note's pitch and length. */
  pitch: number;
  ring: number;
  /** A softer note sounds with each, at this multiple of its pitch. */
  overtone?: number;
  /** Each note slides in from this multiple of its pitch. */
  bend?: number;
  /** Each note comes again, softly, after so many seconds. */
  echo?: number;
}

export const marimba: Voice = { wave: "triangle", pitch: 1, ring: 1 };
let tableVoice = marimba;

export function setVoice(voice: Voice): void {
  tableVoice = voice;
}

const volume = 0.09;
let context: AudioContext | undefined;

/** Browsers let sound start only from a press, so the first presses wake it. */
function wake(): void {
  if (settings.get().sound === "off" || typeof AudioContext === "undefined") return;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(console.error);
}
globalThis.addEventListener?.("click", wake, { capture: true });

function strike(out: AudioContext, [at, length, pitch]: Note, peak: number, voice: Voice): void {
  const tone = new OscillatorNode(out, { type: voice.wave, frequency: pitch });
  tone.frequency.setValueAtTime(pitch * (voice.bend ?? 1), at);
  tone.frequency.exponentialRampToValueAtTime(pitch, at + 0.04);
  const loudness = new GainNode(out, { gain: 0 });
  loudness.gain.setValueAtTime(0, at);
  loudness.gain.linearRampToValueAtTime(peak, at + 0.005);
  loudness.gain.exponentialRampToValueAtTime(0.0001, at + length);
  tone.connect(loudness).connect(out.destination);
  tone.start(at);
  tone.stop(at + length);
}

function play(notes: readonly Note[], voice: Voice): void {
  if (settings.get().sound === "off") return;
  // Opening the audio device is slow, so it gets a task apart from the drawing that called this.
  if (!context && navigator.userActivation?.hasBeenActive) setTimeout(wake);
  if (context?.state !== "running") return;
  const { overtone, echo } = voice;
  for (const note of notes) {
    const at = context.currentTime + note[0];
    const [length, pitch] = [note[1] * voice.ring, note[2] * voice.pitch];
    strike(context, [at, length, pitch], volume, voice);
    // A throw is many knocks at once, which must stay cheap and dry.
    if (note[1] < 0.08) continue;
    if (overtone) strike(context, [at, length / 2, pitch * overtone], volume / 4, voice);
    if (echo) strike(context, [at + echo, length, pitch], volume / 4, voice);
  }
}

/** Each sound is built when it is due, and not in the task that draws its cause. */
export function playSound(name: keyof typeof sounds, delayMilliseconds = 0): void {
  setTimeout(play, delayMilliseconds, sounds[name], tableVoice);
}

/** Each step is so many semitones above C, or null for a rest. */
export function playTune(steps: readonly (number | null)[], voice: Voice): void {
  const notes = steps.flatMap((step, index): Note[] =>
    step === null ? [] : [[index * 0.19, 0.7, 523 * 2 ** (step / 12)]],
  );
  play(notes, voice);
}

/** The sounds of `found`, in time with its motion. */
export function soundChanges(found: readonly Change[]): void {
  let wait = 0;
  for (const change of found) {
    if (change.kind === "played") {
      playSound(change.play.banana || change.play.turn ? "banana" : "play", duration("travel") / 2);
    } else if (change.kind === "picked") {
      playSound("play", duration("travel") / 2);
    } else if (change.kind === "swapped" || change.kind === "took") {
      playSound("gift", duration("journey") / 2);
    } else if (change.kind === "decided") {
      playSound("trick", duration("travel"));
    } else if (change.kind === "collected") {
      wait = duration("collect");
    } else if (change.kind === "rolled" || change.kind === "rerolled") {
      playSound("roll", wait + duration("tumble") * 0.45);
    } else if (change.kind === "bid" || change.kind === "said") {
      playSound("speak");
    }
  }
}

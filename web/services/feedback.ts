// Sounds are made here, so there is no file to fetch.
export type Cue = 'move' | 'right' | 'wrong' | 'win' | 'end';

/** Notes in hertz, and the pattern of a vibration in milliseconds. */
const CUES: Record<Cue, { notes: number[]; buzz: number[] }> = {
  move: { notes: [330], buzz: [12] },
  right: { notes: [523, 784], buzz: [15, 60, 15] },
  wrong: { notes: [196], buzz: [70] },
  win: { notes: [523, 659, 784, 1047], buzz: [30, 60, 30, 60, 90] },
  end: { notes: [392, 294], buzz: [60] },
};
const SECONDS = { apart: 0.09, fading: 0.22 };

let audio: AudioContext | undefined;

function sound(notes: readonly number[]): void {
  const context = (audio ??= new AudioContext());
  void context.resume();
  notes.forEach((frequency, index) => {
    const start = context.currentTime + index * SECONDS.apart;
    const tone = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain
      .setValueAtTime(0.2, start)
      .exponentialRampToValueAtTime(0.001, start + SECONDS.fading);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + SECONDS.fading);
  });
}

export function giveCue(
  cue: Cue,
  wanted: { readonly sound?: boolean; readonly vibration?: boolean },
): void {
  if (wanted.sound) sound(CUES[cue].notes);
  if (wanted.vibration && 'vibrate' in navigator) navigator.vibrate(CUES[cue].buzz);
}

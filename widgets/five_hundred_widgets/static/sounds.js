// Quiet sounds, made from sine waves. Each only repeats what the screen shows.

/** @typedef {import("./types").BoardScene} Scene */

/** Each note is when it starts, its pitch in hertz and how long it rings, in seconds. */
// prettier-ignore
const SOUNDS = {
  card: [[0, 190, 0.07], [0, 1300, 0.02]],
  right: [[0, 659, 0.16], [0.09, 880, 0.3]],
  wrong: [[0, 294, 0.18], [0.12, 247, 0.3]],
  cheer: [[0, 523, 0.2], [0.11, 659, 0.2], [0.22, 784, 0.2], [0.33, 1047, 0.6]],
};
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Scene} scene */
const cardsPlayed = ({ felt }) => felt?.places.map(({ played }) => played?.card ?? "").join("");

/**
 * @param {Scene} before
 * @param {Scene} scene
 */
function soundOf(before, scene) {
  const { note, felt } = scene;
  if (felt?.cheer && !before.felt?.cheer)
    return ["failed", "lost"].includes(felt.cheer.kind) ? SOUNDS.card : SOUNDS.cheer;
  const isMarked = !felt?.cheer && JSON.stringify(note) !== JSON.stringify(before.note);
  if (isMarked && (note?.tone === "right" || note?.tone === "wrong")) return SOUNDS[note.tone];
  return cardsPlayed(scene) && cardsPlayed(scene) !== cardsPlayed(before) ? SOUNDS.card : [];
}

/** @param {number[][]} notes */
function play(notes) {
  audio ??= new AudioContext();
  // A phone suspends it whenever the page is left.
  audio.resume();
  for (const [delay, frequency, seconds] of notes) {
    const start = audio.currentTime + delay;
    const [wave, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    wave.connect(volume).connect(audio.destination);
    wave.start(start);
    wave.stop(start + seconds);
  }
}

/**
 * Plays whatever goes with a move from one scene to the next.
 * @param {Scene} before
 * @param {Scene} scene
 */
export function sound(before, scene) {
  const isWanted = "sounds" in scene && scene.sounds && scene.heard !== before.heard;
  const notes = isWanted ? soundOf(before, scene) : [];
  // Opening the sound device is slow, so the scene is drawn first.
  if (notes.length) requestAnimationFrame(() => setTimeout(play, 0, notes));
}

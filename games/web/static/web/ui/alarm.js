// Calling back a player who may be looking elsewhere. It sets no timer: a hidden tab's run late.

const NOTES_HZ = [659, 880, 1175];
const NOTE_SECONDS = 0.16;

/** @type {AudioContext | null} */
let audio = null;
/** @type {Notification | null} */
let notification = null;

/** Phones notify only through a service worker, which this client does not have. */
const canNotify = () => "Notification" in window && matchMedia("(pointer: fine)").matches;

export const canAskToNotify = () => canNotify() && Notification.permission === "default";

/** Call it from a press: a browser lets a page make sounds only after one. */
export function allowSound() {
  audio ??= new AudioContext();
}

/** @param {string} title @param {string} body */
export function raiseAlarm(title, body) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([150, 80, 150]);
  chime();
  if (document.hasFocus() || !canNotify() || Notification.permission !== "granted") return;
  notification = new Notification(title, { body, tag: "alarm" });
  notification.onclick = () => focus();
}

export function endAlarm() {
  notification?.close();
  notification = null;
}

function chime() {
  const sound = (audio ??= new AudioContext());
  const dueBy = Date.now() + 1000;
  // Sound that is not allowed yet waits for a press, by when it would be pointless.
  sound.resume().then(() => Date.now() < dueBy && NOTES_HZ.forEach((hz, n) => note(sound, hz, n)));
}

/** @param {AudioContext} sound @param {number} frequency @param {number} place in the tune */
function note(sound, frequency, place) {
  const from = sound.currentTime + place * NOTE_SECONDS;
  const until = from + 3 * NOTE_SECONDS;
  const [tone, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound)];
  volume.gain.setValueAtTime(0.2, from).exponentialRampToValueAtTime(0.001, until);
  tone.connect(volume).connect(sound.destination);
  tone.start(from);
  tone.stop(until);
}

// A room's socket that mends itself, and asks for the events that it missed meanwhile.

import { backoff } from "../lib/tools.js";
import { setReachable } from "../ui/notices.js";
import { session } from "./http.js";

const QUIET_MS = 10_000;
const REPLY_MS = 8000;
/** Closes after which connecting again would not help. @type {Record<number, string>} */
const FINAL = { 4401: "signed_out", 4403: "banned", 4404: "no_seat", 4410: "room_gone" };

let clockOffset = 0;

/** The server's time, which deadlines are counted against. */
export const serverNow = () => Date.now() + clockOffset;

/**
 * @param {string} roomId
 * @param {(frame: Frame) => void} onFrame
 * @param {(reason: string) => void} onEnd
 */
export function follow(roomId, onFrame, onEnd) {
  /** @type {WebSocket | null} */
  let socket = null;
  let seen = {};
  let failures = 0;
  let timer = 0;
  let ended = false;

  /** One timer does for all: the next ping, giving up on a reply, or the next attempt.
   * @param {() => void} action @param {number} ms */
  function next(action, ms) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  function connect() {
    if (socket || ended) return;
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1/rooms/${roomId}`);
    socket.onopen = () => ask({ type: "hello", token: session()?.token, ...seen });
    socket.onmessage = ({ data }) => hear(JSON.parse(data));
    socket.onclose = ({ code }) => drop(FINAL[code]);
    next(() => drop(), REPLY_MS);
  }

  /** A dead connection can look open for minutes, so whatever is asked must be answered in time.
   * @param {object} frame */
  function ask(frame) {
    socket?.send(JSON.stringify(frame));
    next(() => drop(), REPLY_MS);
  }

  /** @param {Frame} frame */
  function hear(frame) {
    failures = 0;
    clockOffset = Date.parse(frame.now) - Date.now();
    if (frame.match) seen = { match_id: frame.match.id, after: frame.match.seq };
    setReachable("socket", true);
    next(() => ask({ type: "ping" }), QUIET_MS);
    onFrame(frame);
  }

  /** @param {string} [finalReason] */
  function drop(finalReason) {
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    ended = Boolean(finalReason);
    setReachable("socket", ended);
    next(connect, backoff(failures++));
    if (finalReason) onEnd(finalReason);
  }

  addEventListener("offline", () => drop());
  addEventListener("online", connect);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) return;
    if (socket?.readyState === WebSocket.OPEN) ask({ type: "ping" });
    else connect();
  });
  connect();
}

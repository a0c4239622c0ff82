// The page's side of a socket: when to hurry it, and when to say that it is down.

import { setReachable } from "../ui/notices.js";

const FIRST_CONNECTION_MS = 3000;

/**
 * @param {object} live
 * @param {() => void} live.pause
 * @param {() => void} live.resume
 * @param {(listener: (update: {status: string}) => void) => unknown} live.subscribe
 * @param {"table" | "inbox"} route
 */
export function keepConnected(live, route) {
  let isDown = true;
  let isOverdue = false;
  const tell = () => setReachable(route, !(isDown && isOverdue));
  live.subscribe(({ status }) => {
    isDown = status === "connecting";
    isOverdue ||= status === "live";
    tell();
  });
  setTimeout(() => {
    isOverdue = true;
    tell();
  }, FIRST_CONNECTION_MS);
  followNetwork(live);
}

/** @param {{pause?: () => void, resume: () => void}} live */
export function followNetwork(live) {
  addEventListener("offline", () => {
    live.pause?.(); // the socket would look open for a while yet
    live.resume();
  });
  addEventListener("online", () => live.resume());
  document.addEventListener("visibilitychange", () => document.hidden || live.resume());
}

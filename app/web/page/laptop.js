// The connection to the laptop: waiting for news, sending taps, and coming back after a break.

/** @import { Tab, View } from "./view.js" */

/** The laptop answers within five seconds, if only to say that there is no news. */
const patienceMs = 8000;
const retryMs = 1000;

const status = { noNews: 204, forbidden: 403, unknownLink: 404, outOfDate: 409, tooManyRequests: 429 };

/**
 * The laptop knows this phone's seat by it, so it is kept for the next visit.
 * @returns {string}
 */
function phoneId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const id = localStorage.getItem("phone") ?? fresh;
    localStorage.setItem("phone", id);
    return id;
  } catch {
    // A browser that stores nothing can still play, until it reloads.
    return fresh;
  }
}

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(state: "online" | "offline" | "ended") => void} onConnection
 */

export class Laptop {
  /** @param {Listener} listener */
  constructor(listener) {
    this.listener = listener;
    this.phone = phoneId();
    /** @type {Tab} */
    this.tab = "table";
    /** The version on the screen. */
    this.seen = -1;
    this.listening = new AbortController();
  }

  /** Asks for the present state, and then for each change. It takes over from any earlier call. */
  async listen() {
    this.listening.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    let isUpToDate = false;
    while (!signal.aborted) {
      const answer = await this.request("view", isUpToDate ? this.seen : null, signal);
      if (signal.aborted) return;
      isUpToDate = answer.view !== null || answer.status === status.noNews;
      if (answer.view) this.take(answer.view);
      if (answer.status !== status.tooManyRequests) {
        const lost = answer.status === status.unknownLink ? "ended" : "offline";
        this.listener.onConnection(isUpToDate ? "online" : lost);
      }
      if (!isUpToDate) await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }

  /** @param {Tab} tab */
  turnTo(tab) {
    this.tab = tab;
    void this.listen();
  }

  /**
   * A tap goes with the version that was on the screen, so the laptop can refuse one that is late or repeated.
   * @param {string} button
   * @returns {Promise<"counted" | "outOfDate" | "tapLost">}
   */
  async tap(button) {
    const { tab } = this;
    const answer = await this.request("tap", this.seen, null, button);
    if (answer.view && tab === this.tab) this.take(answer.view);
    if (answer.status === status.outOfDate || answer.status === status.forbidden) return "outOfDate";
    return answer.view ? "counted" : "tapLost";
  }

  /** @param {View} view */
  take(view) {
    // The answer to a tap can be overtaken by later news.
    if (view.version < this.seen) return;
    this.seen = view.version;
    this.listener.onView(view);
  }

  /**
   * @param {"view" | "tap"} what
   * @param {number | null} seen
   * @param {AbortSignal | null} signal
   * @param {string} [body]
   * @returns {Promise<{ status: number, view: View | null }>} The status is 0 if no answer came.
   */
  async request(what, seen, signal, body) {
    const query = new URLSearchParams({ phone: this.phone, tab: this.tab });
    if (seen !== null) query.set("seen", String(seen));
    const request = new AbortController();
    const giveUp = () => request.abort();
    const timer = setTimeout(giveUp, patienceMs);
    signal?.addEventListener("abort", giveUp);
    try {
      const response = await fetch(`${location.pathname}/${what}?${query}`, {
        method: what === "tap" ? "POST" : "GET",
        body,
        signal: request.signal,
      });
      const hasView = response.headers.get("Content-Type") === "application/json";
      return { status: response.status, view: hasView ? await response.json() : null };
    } catch {
      return { status: 0, view: null };
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveUp);
    }
  }
}

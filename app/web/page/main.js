// Joins the laptop to the screens, and holds the little that is this phone's own.

/** @import { Controls, Game, Tab, Trouble, View, Words } from "./view.js" */

import { element, fill, titled } from "./elements.js";
import { Laptop } from "./laptop.js";
import { controlButtons, roundHeading, rulesScreen, sheetScreen, tableScreen } from "./screens.js";

/** A tap this soon after the buttons have changed their meaning was meant for the old ones. */
const settlingMs = 350;
const noticeMs = 5000;

/** @type {Tab[]} */
const tabs = ["table", "sheet", "rules"];

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @type {View | null} */
let view = null;
/** @type {"online" | "offline" | "ended"} */
let connection = "online";
/** @type {Trouble | null} */
let troubleWithTap = null;
let wantsSeat = true;
let isSending = false;
/**
 * Which buttons take no tap just now.
 * @type {(button: string) => boolean}
 */
let isSettling = () => false;
let settlesAfterOwnTap = false;
let settlingTimer = 0;
let noticeTimer = 0;

const laptop = new Laptop({
  onView(next) {
    if (!isSending) settleAfter(view, next, null);
    view = next;
    show();
  },
  onConnection(state) {
    connection = state;
    show();
  },
});

/**
 * For a moment, ignores taps that were most likely meant for the buttons as they were.
 * @param {View | null} before
 * @param {View | null} after
 * @param {string | null} tapped The button that made the change, if this phone made it.
 */
function settleAfter(before, after, tapped) {
  const was = before?.game?.controls;
  const is = after?.game?.controls;
  if (!was || !is) return;
  const hadButtons = was.keypad.length + was.actions.length > 0;
  // A keypad that comes up over the sheet may come up under a finger.
  const isSurprise = hadButtons || laptop.tab !== "table";
  /** @param {Controls} controls */
  const undoes = (controls) => controls.actions.find((button) => button.id === "undo")?.detail;
  if (tapped !== null) {
    isSettling = (button) => button === tapped;
  } else if (isSurprise && was.target !== is.target) {
    isSettling = () => true;
  } else if (undoes(was) !== undoes(is)) {
    const wasSettling = isSettling;
    isSettling = (button) => button === "undo" || wasSettling(button);
  } else {
    return;
  }
  settlesAfterOwnTap = tapped !== null;
  clearTimeout(settlingTimer);
  settlingTimer = setTimeout(() => {
    isSettling = () => false;
    show();
  }, settlingMs);
}

/**
 * @param {string} button
 * @returns {boolean}
 */
function canTap(button) {
  return connection === "online" && !isSending && !isSettling(button);
}

/** @param {Trouble | null} trouble */
function tellForAWhile(trouble) {
  troubleWithTap = trouble;
  clearTimeout(noticeTimer);
  if (trouble) noticeTimer = setTimeout(() => tellForAWhile(null), noticeMs);
  show();
}

/** @param {string} button */
async function tap(button) {
  if (isSettling(button) && !settlesAfterOwnTap) tellForAWhile("outOfDate");
  if (!canTap(button)) return;
  isSending = true;
  tellForAWhile(null);
  const before = view;
  const outcome = await laptop.tap(button);
  isSending = false;
  settleAfter(before, view, outcome === "counted" ? button : null);
  tellForAWhile(outcome === "counted" ? null : outcome);
}

/** @param {string} place A tab, or "sit" or "watch". */
function go(place) {
  const tab = tabs.find((each) => each === place);
  if (tab) {
    laptop.turnTo(tab);
  } else {
    wantsSeat = place === "sit";
  }
  show();
  part("content").scrollTo({ top: 0 });
}

/**
 * @param {Game} game
 * @param {Words} words
 */
function showContent(game, words) {
  const content = part("content");
  const { sheet, rules } = game;
  if (laptop.tab === "sheet") {
    fill(content, ["sheet", sheet], () => (sheet ? sheetScreen(sheet, words) : []));
  } else if (laptop.tab === "rules") {
    fill(content, ["rules", rules], () => (rules ? rulesScreen(rules) : []));
  } else {
    const data = [game.rows, game.ending, game.offers, game.leave, wantsSeat];
    if (fill(content, data, () => tableScreen(game, words, wantsSeat))) revealChosenRow();
  }
}

function revealChosenRow() {
  // The names to choose from must not scroll away under a finger.
  if (part("content").querySelector(".picker")) return;
  part("content").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Game} game
 * @param {Words} words
 */
function showGame(game, words) {
  const { heading, ending, controls } = game;
  fill(part("heading"), [heading, ending], () =>
    heading ? roundHeading(heading) : [ending && titled("h1", ending.headline)],
  );

  // A player who is reading the sheet must not miss their turn.
  const isOwnTurn = game.leave !== null && controls.keypad.length > 0;
  const showsControls = laptop.tab === "table" || isOwnTurn;
  // At the end, the heading has said who won.
  const showsBanner = showsControls && !(ending && controls.tone === "calm" && controls.keypad.length === 0);
  part("banner").className = controls.tone;
  fill(part("banner"), [showsBanner, controls.prompt], () => (showsBanner ? [titled("strong", controls.prompt)] : []));
  const buttons = [controls.target, controls.trumps, controls.calls, controls.keypad, controls.actions];
  fill(part("controls"), showsControls && buttons, () => (showsControls ? controlButtons(controls) : []));
  part("controls").className = controls.tone;
  document.body.classList.toggle("has-controls", part("controls").hasChildNodes());

  fill(part("tabs"), [laptop.tab, words], () =>
    tabs.map((tab) => element("button", { "data-go": tab, "aria-current": tab === laptop.tab && "page" }, words[tab])),
  );
  showContent(game, words);
}

/** @param {View} waiting */
function showNoGame(waiting) {
  fill(part("heading"), waiting.title, () => [titled("h1", { title: waiting.title, detail: "" })]);
  part("banner").className = "calm";
  fill(part("banner"), waiting.words.noGame, () => [titled("strong", { title: waiting.words.noGame, detail: "" })]);
  for (const id of ["content", "controls", "tabs"]) fill(part(id), null, () => []);
  document.body.classList.remove("has-controls");
}

function show() {
  if (!view) return;
  const { words } = view;
  document.title = view.title;
  document.documentElement.lang = view.language;
  const trouble = connection === "online" ? troubleWithTap : connection;
  fill(part("notice"), trouble, () => (trouble ? [new Text(words[trouble])] : []));
  document.body.classList.toggle("offline", connection !== "online");
  if (view.game) {
    showGame(view.game, words);
  } else {
    showNoGame(view);
  }
  for (const button of document.querySelectorAll("button")) {
    if (button.dataset.tap) button.setAttribute("aria-disabled", String(!canTap(button.dataset.tap)));
  }
}

/** @type {MouseEvent | null} */
let lastClick = null;

/**
 * The first tap of two may have put another button under the finger.
 * @param {MouseEvent} click
 * @returns {boolean}
 */
function isSecondOfTwo(click) {
  const fingerWidth = 20;
  // A click that comes from a key has no place.
  if (!lastClick || click.detail === 0 || click.timeStamp - lastClick.timeStamp > settlingMs) return false;
  return Math.hypot(click.clientX - lastClick.clientX, click.clientY - lastClick.clientY) < fingerWidth;
}

document.addEventListener("click", (event) => {
  if (isSecondOfTwo(event)) return;
  lastClick = event;
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (button?.dataset.tap) void tap(button.dataset.tap);
  if (button?.dataset.go) go(button.dataset.go);
});

new ResizeObserver(revealChosenRow).observe(part("content"));

// A phone that has slept, or changed its network, may be waiting on a connection that is gone.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) void laptop.listen();
});
for (const event of ["online", "offline"]) window.addEventListener(event, () => void laptop.listen());

void laptop.listen();

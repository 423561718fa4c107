// Turns what the laptop sends into elements. It knows no rule of the game.

/** @import { Button, Controls, Game, Heading, Row, Rules, Sheet, SheetRow, Words } from "./view.js" */

import { badge, element, styledText, tapButton, titled } from "./elements.js";

/**
 * @param {Heading} heading
 * @returns {(Node | null)[]}
 */
export function roundHeading(heading) {
  const card = element("div", { class: "trump", role: "img", "aria-label": heading.trumpSpoken });
  card.append(styledText("", heading.trump));
  card.classList.toggle("letters", heading.trump.some((run) => run.text.length > 1));
  return [
    titled("h1", heading.cards),
    heading.bids && titled("strong", heading.bids),
    heading.trump.length > 0 ? card : null,
  ];
}

/**
 * @param {Row} row
 * @param {Words} words
 * @returns {HTMLElement}
 */
function playerRow(row, words) {
  const name = element("b", {}, element("bdi", {}, row.person.name));
  if (row.isYou) name.append(" ", element("span", { class: "you" }, words.you));
  const about = element("span", { class: "about" }, row.about, row.about && row.outcome.length > 0 ? " ·" : "");
  const numbers = [styledText("caption", row.caption), " ", styledText("figure", row.figure)];
  return element(
    "li",
    { class: row.hasWon && "winner", "aria-current": row.isChosen },
    element(
      row.tap ? "button" : "div",
      { class: "row", "data-tap": row.tap },
      badge(row.person),
      element("span", { class: "who" }, name, " ", about, " ", styledText("outcome", row.outcome)),
      " ",
      element("span", { class: "numbers" }, ...numbers),
    ),
  );
}

/**
 * @param {Row[]} rows
 * @param {Words} words
 * @returns {HTMLElement}
 */
function playerRows(rows, words) {
  return element("ol", { class: "players" }, ...rows.map((row) => playerRow(row, words)));
}

/**
 * @param {Game} game
 * @param {Words} words
 * @returns {HTMLElement}
 */
function seatPicker(game, words) {
  const seats = game.offers.map(({ id, person, isTaken }) =>
    element("button", { "data-tap": id, disabled: isTaken }, badge(person), element("bdi", {}, person.name)),
  );
  return element(
    "section",
    { class: "picker" },
    element("h2", {}, words.whoAreYou),
    element("button", { "data-go": "watch" }, words.justWatch),
    ...seats,
  );
}

/**
 * @param {Game} game
 * @param {Words} words
 * @param {boolean} wantsSeat
 * @returns {(Node | null)[]}
 */
export function tableScreen(game, words, wantsSeat) {
  const canSit = game.offers.length > 0;
  const awards = game.ending?.awards.map((award) => titled("h2", award));
  return [
    canSit && wantsSeat ? seatPicker(game, words) : null,
    playerRows(game.rows, words),
    awards ? element("section", { class: "topics" }, ...awards) : null,
    canSit && !wantsSeat ? element("button", { class: "quiet", "data-go": "sit" }, words.takeSeat) : null,
    game.leave ? element("button", { class: "quiet", "data-tap": game.leave }, words.leaveSeat) : null,
  ];
}

/**
 * @param {SheetRow} row
 * @returns {HTMLElement}
 */
function sheetRow(row) {
  const cells = row.cells.map(({ mark, total }) =>
    element("td", {}, styledText("mark", [mark]), " ", element("b", {}, total)),
  );
  const heading = element("th", { scope: "row" }, row.cards, " ", styledText("", [row.trump]));
  return element("tr", { class: row.isInPlay && "in-play" }, heading, ...cells);
}

/**
 * @param {Sheet} sheet
 * @param {Words} words
 * @returns {Node[]}
 */
export function sheetScreen(sheet, words) {
  const names = sheet.players.map((person) =>
    element("th", { scope: "col", "aria-label": person.name }, badge(person), element("bdi", {}, person.brief)),
  );
  const table = element(
    "table",
    { "aria-label": words.scoreSheet },
    element("thead", {}, element("tr", {}, element("th", { scope: "col" }, words.cards), ...names)),
    element("tbody", {}, ...sheet.rows.map(sheetRow)),
  );
  const legend = sheet.legend.map((entry) => element("li", {}, styledText("", entry)));
  return [
    element("div", { class: "standings" }, playerRows(sheet.standings, words)),
    element("div", { class: "wide", tabindex: "0", role: "region", "aria-label": words.scoreSheet }, table),
    element("ul", { class: "legend" }, ...legend),
  ];
}

/**
 * @param {Rules} rules
 * @returns {Node[]}
 */
export function rulesScreen(rules) {
  const topics = rules.topics.map((topic) => titled("h2", topic));
  return [element("section", { class: "topics" }, element("h2", { class: "name" }, rules.name), ...topics)];
}

/**
 * @param {string} className
 * @param {Button[]} buttons
 * @returns {HTMLElement | null}
 */
function buttonGroup(className, buttons) {
  return buttons.length > 0 ? element("div", { class: className }, ...buttons.map(tapButton)) : null;
}

/**
 * @param {Controls} controls
 * @returns {(Node | null)[]}
 */
export function controlButtons(controls) {
  const keypad = buttonGroup("keypad", controls.keypad);
  // Two rows where that leaves the keys wide enough for a thumb.
  const keys = controls.keypad.length;
  const columns = keys <= 6 ? keys : Math.min(Math.max(Math.ceil(keys / 2), 3), 7);
  keypad?.style.setProperty("--columns", String(columns));
  return [
    buttonGroup("trumps", controls.trumps),
    buttonGroup("calls", controls.calls),
    keypad,
    buttonGroup("actions", controls.actions),
  ];
}

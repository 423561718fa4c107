// The small pieces of the page. Text only ever goes in as text, so a name cannot become markup.

/** @import { Button, Person, Run, Titled } from "./view.js" */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | null>} attributes Those that are false, null or empty are left out.
 * @param {...(Node | string | null)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value) made.setAttribute(name, String(value));
  }
  made.append(...children.filter((child) => child !== null));
  return made;
}

/**
 * Without this mark after it, a phone draws a suit as an emoji, in colours of its own.
 * @param {string} text
 * @returns {string}
 */
function withPlainSuits(text) {
  return text.replace(/[♠♥♦♣]/g, "$&\uFE0E");
}

/**
 * @param {string} className
 * @param {Run[]} runs
 * @returns {HTMLElement}
 */
export function styledText(className, runs) {
  const spans = runs.map((run) => {
    const span = element(run.bold ? "b" : "span", { class: run.small && "small" }, withPlainSuits(run.text));
    span.style.color = `var(${run.colour})`;
    return span;
  });
  return element("span", { class: className }, ...spans);
}

/**
 * @param {"h1" | "h2" | "strong"} tag
 * @param {Titled} words
 * @returns {HTMLElement}
 */
export function titled(tag, words) {
  const detail = words.detail ? element("p", {}, words.detail) : null;
  return element("div", { class: "titled" }, element(tag, {}, words.title), detail);
}

/**
 * @param {Person} person
 * @returns {HTMLElement}
 */
export function badge(person) {
  const disc = element("span", { class: "badge", "aria-hidden": true }, person.initials);
  disc.style.background = `var(${person.fill})`;
  return disc;
}

/**
 * @param {Button} button
 * @returns {HTMLElement}
 */
export function tapButton(button) {
  const attributes = {
    class: button.look,
    "data-tap": button.id,
    "aria-label": button.spoken,
    "aria-description": button.detail,
    "aria-pressed": button.look === "chosen" || (button.isToggle && "false"),
    disabled: !button.enabled,
  };
  const detail = button.detail ? element("small", { "aria-hidden": true }, button.detail) : null;
  return element("button", attributes, withPlainSuits(button.label), detail);
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills a part of the page, unless it shows this already: a button that is replaced under a finger loses the tap.
 * The focus goes back to the button that had it.
 * @param {HTMLElement} part
 * @param {unknown} data All that `build` depends on.
 * @param {() => (Node | null)[]} build
 * @returns {boolean} Whether it changed.
 */
export function fill(part, data, build) {
  const json = JSON.stringify(data);
  if (shown.get(part) === json) return false;
  shown.set(part, json);
  const focused = part.contains(document.activeElement) ? nameOf(document.activeElement) : null;
  const scrolledAcross = part.querySelector(".wide")?.scrollLeft ?? 0;
  part.replaceChildren(...build().filter((child) => child !== null));
  part.querySelector(".wide")?.scrollTo({ left: scrolledAcross });
  if (focused) {
    const buttons = Array.from(part.querySelectorAll("button"));
    const same = buttons.find((button) => nameOf(button) === focused);
    (same ?? document.querySelector("main"))?.focus({ preventScroll: true });
  }
  return true;
}

/**
 * @param {Element | null} button
 * @returns {string | null}
 */
function nameOf(button) {
  return button?.getAttribute("data-tap") ?? button?.getAttribute("data-go") ?? null;
}

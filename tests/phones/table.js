// A laptop that runs the real program, and phones that are pages in Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export function launchBrowser() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  // Nothing but loopback can be looked up, so the browser reaches nothing else.
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
}

/** Waits until `read` gives `expected`, and fails with what it gave last. */
export async function becomes(read, expected) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await sleep(50);
  }
}

export class Table {
  constructor(browser) {
    this.browser = browser;
    this.home = mkdtempSync(join(tmpdir(), "ohhell-phones-"));
    const { PATH, DISPLAY, XAUTHORITY } = process.env;
    // The program must not reach the desktop or the history of whoever runs the tests.
    this.env = { PATH, DISPLAY, XAUTHORITY, HOME: this.home, LC_ALL: "C.UTF-8", NO_AT_BRIDGE: "1" };
    this.env.DBUS_SESSION_BUS_ADDRESS = "disabled:";
    this.phones = [];
    this.complaints = [];
  }

  /** `rules` is a preset's id or the text of a rules file. The last player deals. */
  async start(players, rules) {
    const file = join(this.home, "rules.toml");
    writeFileSync(file, rules);
    await this.open("new", "--players", players.join(","), "--rules", rules.includes("=") ? file : rules);
  }

  async open(...words) {
    const options = { env: this.env, stdio: ["ignore", "pipe", "inherit"] };
    this.program = spawn(process.env.OHHELL_PROGRAM, [...words, "--share", "127.0.0.1:0"], options);
    let printed = "";
    this.program.stdout.on("data", (bytes) => (printed += bytes));
    await becomes(() => printed.split("\n").length, 3);
    [this.tableLink, this.scorerLink] = printed.split("\n");
  }

  /** As a person would, it first takes in what a phone has just entered. */
  async press(...keys) {
    const search = ["search", "--sync", "--onlyvisible", "--pid", String(this.program.pid), "--name", "Oh Hell"];
    execFileSync("xdotool", [...search, "windowfocus", "--sync"]);
    await sleep(400);
    execFileSync("xdotool", ["key", "--delay", "60", ...keys]);
  }

  command(...words) {
    return execFileSync(process.env.OHHELL_PROGRAM, words, { env: this.env, encoding: "utf8" });
  }

  /** As the history has it. */
  game(id = 1) {
    return JSON.parse(this.command("show", String(id), "--json")).games[0];
  }

  bids(round = 1, id = 1) {
    return this.game(id).rounds[round - 1]?.bids;
  }

  async phone(link, options = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 390, height: 720 },
      isMobile: true,
      hasTouch: true,
      locale: "en-GB",
      ...options,
    });
    const page = await context.newPage();
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => {
      if (/Content Security Policy/i.test(message.text())) this.complaints.push(message.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(link).origin) this.complaints.push(request.url());
    });
    const phone = new Phone(page);
    this.phones.push(phone);
    await page.goto(link);
    return phone;
  }

  async seat(name, options) {
    const phone = await this.phone(this.tableLink, options);
    await phone.tap(name);
    await phone.page.locator(".you").waitFor();
    return phone;
  }

  async kill() {
    if (!this.program || this.program.exitCode !== null || this.program.signalCode !== null) return;
    this.program.kill("SIGKILL");
    await once(this.program, "exit");
  }

  async close() {
    for (const phone of this.phones) await phone.page.context().close();
    await this.kill();
    rmSync(this.home, { recursive: true });
  }
}

class Phone {
  constructor(page) {
    this.page = page;
  }

  /** By the name that a screen reader gives it. */
  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(...names) {
    for (const name of names) {
      await this.button(name).tap();
      // Any sooner, and the page would take the next for the second of a double tap.
      await sleep(360);
    }
  }

  async sees(words) {
    await this.page.getByText(words).first().waitFor();
  }

  figures() {
    return this.page.locator(".figure").allTextContents();
  }

  /** Checks the screen at two widths: nothing is cut off or runs over the edge, and each button is big enough. */
  async looksRight(name) {
    for (const [width, height] of [[320, 568], [390, 720]]) {
      await this.page.setViewportSize({ width, height });
      const faults = await this.page.evaluate((screenWidth) => {
        const boxes = [...document.querySelectorAll("body *:not(.wide *)")].filter((each) => each.clientWidth > 0);
        const isFaulty = (each) => {
          const box = each.getBoundingClientRect();
          const isSmall = each.matches("button") && (box.width < 36 || box.height < 43.5);
          const overflows = !each.matches(".wide, small") && each.scrollWidth > each.clientWidth + 1;
          return isSmall || overflows || box.right > screenWidth + 1 || (each.matches("nav") && box.bottom > innerHeight + 1);
        };
        return boxes.filter(isFaulty).map((each) => each.outerHTML.slice(0, 120));
      }, width);
      if (process.env.OHHELL_SHOTS)
        await this.page.screenshot({ path: join(process.env.OHHELL_SHOTS, `phone-${name}-${width}.png`) });
      assert.deepEqual(faults, [], `${name} at ${width} px`);
    }
  }
}

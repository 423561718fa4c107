import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, test } from "node:test";
import { becomes, launchBrowser, Table } from "./table.js";

const browser = await launchBrowser();
after(() => browser.close());

function atTable(name, play) {
  test(name, async () => {
    const table = new Table(browser);
    try {
      await play(table);
      assert.deepEqual(table.complaints, []);
    } finally {
      await table.close();
    }
  });
}

const three = ["Ann", "Ben", "Cy"];
const threeHands = "hands.list = [1, 2, 3]";

atTable("a whole game is played from phones, and they follow the rematch", async (table) => {
  await table.start(three, threeHands);
  const [ann, ben, cy] = [await table.seat("Ann"), await table.seat("Ben"), await table.seat("Cy")];
  const scorer = await table.phone(table.scorerLink);
  const watcher = await table.phone(table.tableLink);
  assert.ok(await watcher.button("Ann").isDisabled());
  await watcher.tap("Just watch");

  await scorer.tap("Hearts");
  await ann.tap("0");
  await ben.tap("0");
  await cy.sees("You may not bid 1");
  assert.ok(await cy.button("1").isDisabled());
  assert.equal(await ann.button("0").count(), 0);
  await cy.tap("0");
  await watcher.sees("Ann leads");
  await watcher.sees("1 under");
  await watcher.page.getByRole("img", { name: "Hearts are trump" }).waitFor();
  await scorer.tap("Made the bid", "1", "0");

  await ben.tap("2");
  await cy.tap("1");
  await ann.tap("0");
  await scorer.sees("Ben leads");
  await scorer.tap("1", "Undo", "2", "The rest took none");

  await cy.tap("1");
  await ann.tap("1");
  await ben.tap("0");
  await scorer.sees("Cy leads");
  await scorer.tap("1", "1", "1");

  // A bid that is made scores 10 plus the bid: Ann 10, 10 and 11; Ben 0, 12 and 0; Cy 10, 0 and 11.
  await watcher.sees("Ann wins");
  assert.deepEqual(await watcher.figures(), ["31", "21", "12"]);
  assert.deepEqual(table.game().players.map((player) => player.total), [31, 12, 21]);
  await watcher.tap("Sheet");
  await becomes(() => watcher.page.locator("tbody tr").last().locator("td b").allTextContents(), ["31", "12", "21"]);
  await watcher.tap("Rules");
  await watcher.sees("10 plus the bid");

  // The deal has moved on to Ann, so Ben bids first.
  await table.press("ctrl+r");
  await ben.tap("1");
  await becomes(() => table.bids(1, 2), [null, 1, null]);
});

atTable("bids made together stay secret until the last is in", async (table) => {
  await table.start(three, "hands.list = [8]\nbidding.together = true");
  const [ann, ben] = [await table.seat("Ann"), await table.seat("Ben")];
  const scorer = await table.phone(table.scorerLink);
  await Promise.all([ann.tap("7"), ben.tap("5")]);
  await becomes(() => ann.figures(), ["✓", "✓", ""]);
  await becomes(() => scorer.figures(), ["✓", "✓", "?"]);
  await ann.sees("Waiting for Cy");
  await ann.looksRight("secret");
  await scorer.tap("Sheet");
  await becomes(() => scorer.page.locator("td .mark").allTextContents(), ["", "", "●"]);

  await ben.tap("6");
  await ben.page.getByRole("button", { name: "6", pressed: true }).waitFor();
  await table.press("2");
  await becomes(() => ann.figures(), ["7", "6", "2"]);
});

atTable("a phone that reloads or loses the Wi-Fi says so, and comes back to its seat", async (table) => {
  await table.start(three, threeHands);
  const ben = await table.seat("Ben");
  await ben.page.reload();
  await ben.sees("Leave the seat");

  await ben.page.context().setOffline(true);
  await ben.page.getByRole("alert").getByText("No connection to the laptop").waitFor();
  await ben.looksRight("offline");
  await table.press("1");
  await becomes(() => table.bids(), [1, null, null]);
  await ben.page.context().setOffline(false);
  await ben.sees("Your bid");
  await becomes(() => ben.page.getByRole("alert").textContent(), "");

  // When the laptop sleeps, no connection is closed. There is only silence.
  table.program.kill("SIGSTOP");
  await ben.sees("No connection to the laptop");
  table.program.kill("SIGCONT");
  await ben.tap("1");
  await becomes(() => table.bids(), [1, 1, null]);
});

atTable("a tap that races the laptop, or is made twice, never lands on another player", async (table) => {
  await table.start(["Ann", "Ben", "Cy", "Dee", "Eli"], "hands.list = [9]");
  const scorer = await table.phone(table.scorerLink);

  // The tap for Ann is held up on its way, and the laptop gets there first.
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await scorer.page.route(/\/tap\?/, (route) => released.then(() => route.continue()), { times: 1 });
  await scorer.tap("3");
  await table.press("2");
  await scorer.sees("Ben to bid");
  release();
  await scorer.sees("that tap did not count");
  assert.deepEqual(table.bids(), [2, null, null, null, null]);

  // The second tap of two comes when the keypad is already Cy's.
  await becomes(() => scorer.button("1").isEnabled(), true);
  await scorer.page.evaluate(async () => {
    const key = () => document.querySelector("[data-tap='number:1']");
    const banner = document.getElementById("banner");
    const changed = new Promise((resolve) => new MutationObserver(resolve).observe(banner, { childList: true }));
    key().click();
    await changed;
    key().click();
  });
  await scorer.tap("4");
  await becomes(() => table.bids(), [2, 1, 4, null, null]);
});

atTable("a bid that a phone saw accepted survives kill -9", async (table) => {
  await table.start(three, threeHands);
  const ann = await table.seat("Ann");
  await ann.tap("1");
  await ann.sees("Ben to bid");
  await table.kill();
  await ann.sees("No connection to the laptop");
  assert.deepEqual(table.bids(), [1, null, null]);
  table.command("verify");

  await table.open();
  const watcher = await table.phone(table.tableLink);
  await watcher.sees("Ben to bid");
});

atTable("an address that cannot be shared at starts no game", async (table) => {
  await table.open();
  const watcher = await table.phone(table.tableLink);
  await watcher.sees("Waiting for a game");
  await watcher.looksRight("no-game");
  for (const [address, cause] of [["0.0.0.0:0", /not a private address/], [new URL(table.tableLink).host, /Another program/]]) {
    const words = ["new", "--players", "A,B,C", "--share", address];
    const { status, stdout, stderr } = spawnSync(process.env.OHHELL_PROGRAM, words, { env: table.env, encoding: "utf8" });
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, cause);
  }
  assert.deepEqual(JSON.parse(table.command("history", "--json")).games, []);
});

atTable("seven long names fit every screen, and stay text", async (table) => {
  const markup = "<img src=x> & <b>Jo";
  const names = ["Grandma Wilhelmina", markup, "Bartholomew-Maximilian", "Christopher Moss", "Christopher Mann", "李小龍", "Mum"];
  await table.start(names, "hands.list = [7, 1]");
  const mum = await table.phone(table.tableLink);
  await mum.sees(markup);
  assert.equal(await mum.page.locator("img").count(), 0);
  await mum.looksRight("choosing");
  await mum.tap("Mum");
  const scorer = await table.phone(table.scorerLink, { colorScheme: "dark" });
  const watcher = await table.phone(table.tableLink);
  await watcher.tap("Just watch");

  await table.press("h", "1", "2", "0", "1", "0", "1");
  await mum.sees("You may not bid 2");
  await mum.looksRight("own-bid");
  await scorer.looksRight("scorer-bids");
  await mum.tap("3");
  await watcher.sees("leads");
  await watcher.looksRight("watching");
  await scorer.tap("1", "1");
  await scorer.sees("How many did Bartholomew-Maximilian take?");
  await scorer.looksRight("scorer-tricks");
  await table.press("0", "1", "0", "1", "3");
  await watcher.sees("Last round");
  await watcher.looksRight("scored");
  await watcher.tap("Sheet");
  await watcher.sees("total so far");
  await watcher.looksRight("sheet");
  await watcher.tap("Rules");
  await watcher.sees("10 plus the bid");
  await watcher.looksRight("rules");
  await table.press("0", "0", "0", "0", "0", "0", "0");
  await table.press("1", "space");
  await mum.sees("Mum wins");
  await mum.looksRight("ending");
});

atTable("calls, bonuses and 26 cards fit, in the phone's own language", async (table) => {
  const rules = `base = "skull-king"
    table = {deck = 104}
    hands.list = [26, 2]
    bidding.together = false
    call = [{name = "blind", label = "Bid blind"}]`;
  await table.start(three, rules);
  const ann = await table.seat("Ann", { locale: "de-DE" });
  await ann.sees("Deine Ansage");
  assert.equal(await ann.page.locator("html").getAttribute("lang"), "de");
  await ann.tap("Blind");
  await ann.page.getByRole("button", { pressed: true }).waitFor();
  await ann.looksRight("calls");
  await ann.tap("26");

  const scorer = await table.phone(table.scorerLink, { locale: "fr" });
  await scorer.sees("À Ben d’annoncer");
  await scorer.tap("0", "0");
  await scorer.looksRight("scorer-playing");
  await scorer.tap("Bonus");
  await scorer.tap("King prend pirate");
  await scorer.tap("+5");
  await scorer.sees("+35");
  await scorer.looksRight("bonus");
  await scorer.tap("Terminé");
  await table.press("plus", "plus", "6", "space");
  // 20 for each of 26 tricks bid and taken, and the bonuses; 10 a card for a bid of 0 that is made.
  await becomes(() => table.game().players.map((player) => player.total), [555, 260, 260]);
  assert.deepEqual(table.game().rounds[0].calls.blind, [1, 0, 0]);
});

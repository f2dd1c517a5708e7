// The served page and the single file in Firefox 115, the last for Windows 7. `.ci/old-firefox` runs this.
// Playwright cannot drive a Firefox so old, so these few tests have a driver of their own.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { Browser, Builder, By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { FILE } from "../site-tests/engines.js";
import { serve } from "../unit-tests/binary.js";

const PATIENCE_MS = 60_000;
const { OLD_FIREFOX } = process.env;

let server, driver;

before(async () => {
  server = await serve();
  const options = new firefox.Options()
    .setBinary(`${OLD_FIREFOX}/bin/FirefoxApp/firefox`)
    .addArguments("--headless", "--width=1280", "--height=900")
    .setPreference("intl.accept_languages", "en")
    .setPreference("ui.systemUsesDarkTheme", 0);
  const service = new firefox.ServiceBuilder(`${OLD_FIREFOX}/bin/geckodriver`);
  driver = await new Builder()
    .forBrowser(Browser.FIREFOX)
    .setFirefoxOptions(options)
    .setFirefoxService(service)
    .build();
  assert.match((await driver.getCapabilities()).getBrowserVersion(), /^115\./);
});

after(async () => {
  server?.stop();
  await driver?.quit();
});

const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
const cell = (name) => find(By.css(`.stage:not([aria-busy=true]) .cell[aria-label^="${name}"]`));
const button = (name) => find(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`));
const press = async (name) => (await button(name)).click();
const told = (text) => find(By.xpath(`//*[@class="status" and @aria-busy="false" and contains(., "${text}")]`));
const background = async (element) => (await element).getCssValue("background-color");

async function drag(from, to) {
  const start = { origin: await cell(from) };
  const end = { origin: await cell(to) };
  await driver.actions().move(start).press().move(end).release().perform();
}

for (const [build, address] of [
  ["served", () => server.address],
  ["as one file", () => FILE],
]) {
  describe(build, () => {
    async function visit(fragment) {
      await driver.get("about:blank");
      await driver.get(address() + fragment);
    }

    test("the Stake board has cells and colours, in light and in dark", async () => {
      await visit("#v1/stake");
      await told("Your move");
      const colours = async () => [await background(cell("(0,0)")), await background(cell("(1,0)"))];
      assert.deepEqual(await colours(), ["rgb(223, 211, 187)", "rgb(233, 223, 203)"]);
      assert.ok((await (await cell("(0,0)")).getRect()).width > 50);
      assert.equal(await background(find(By.css(".about [aria-pressed=true]"))), "rgb(255, 255, 255)");
      await press("Light or dark");
      assert.deepEqual(await colours(), ["rgb(48, 45, 41)", "rgb(55, 52, 47)"]);
      await press("Light or dark");
    });

    test("a Stake game is played against the engine, and reviewed", async () => {
      await visit("#v1/stake?board=---&engine=1");
      await (await cell("(0,0)")).click();
      await cell("(0,1) Player 1");
      await (await cell("(0,2)")).click();
      await told("1 move lost points");
      await press("Previous mistake");
      await told("(0,1) was best");
    });

    test("a Mayan level is solved by dragging, after a hint", async () => {
      await visit("#v1/mayan?board=a-a--/b-ba-/a-aba&moves=2");
      await told("Solvable");
      await press("Hint");
      await told("Move the block at (0,2)");
      await drag("(0,2)", "(1,2)");
      await told("still on track");
      await drag("(0,0)", "(1,0)");
      await told("Solved!");
    });

    test("a level is painted, shared, and kept over a reload", async () => {
      await visit("#v1/mayan?board=aa---&edit=1");
      await (await cell("(3,0)")).click();
      await told("Shortest: 1 move");
      await driver.navigate().refresh();
      await told("Shortest: 1 move");
      await press("Share");
      const picture = await find(By.css("dialog textarea[aria-label='Text grid']"));
      assert.equal(await picture.getAttribute("value"), "aa.a.\n");
    });

    test("a pasted text opens", async () => {
      await visit("#v1/stake?board=---");
      await press("Open");
      await (await find(By.css("dialog textarea"))).sendKeys("0..\n...");
      await press("Load");
      await told("Player 1 to move");
    });

    test("a screenshot of a level opens in the editor", async (context) => {
      await visit("#v1/mayan?board=--a--/-ab--/-bba-&moves=2");
      await cell("(0,0)");
      const folder = await mkdtemp(join(tmpdir(), "gridsolve-"));
      context.after(() => rm(folder, { recursive: true }));
      await writeFile(join(folder, "level.png"), await driver.takeScreenshot(), "base64");
      await press("Open");
      await (await find(By.css("dialog input[type=file]"))).sendKeys(join(folder, "level.png"));
      await find(By.css(".stage.screenshot"));
      assert.match(await driver.getCurrentUrl(), /--a--\/-ab--\/-bba-&edit=1$/);
    });

    test("a long search shows its progress, and stops", async () => {
      await visit(`#v1/stake?board=--0-----/---1----/${Array(6).fill("--------").join("/")}&analysis=1`);
      await find(By.css(".margin.favourite"));
      await press("Stop");
      await told("Stopped");
    });
  });
}

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PHONE, scenario } from "./harness.js";

const entries = (page) => page.locator(".level-list .name").allTextContents();

/** Drops files on the page. */
function drop(page, texts) {
  return page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(Object.assign(new Event("drop", { bubbles: true }), { dataTransfer }));
  }, texts);
}

scenario("a designer makes a collection, sorts it, and hands it out", "", async (player, page) => {
  await player.button("My levels").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Class 3");
  await player.button("New collection").click();
  for (const [name, columns] of Object.entries({ Far: [0, 1, 4], Spare: [0], Near: [0, 1, 3] })) {
    await player.button("New blank level").last().click();
    await player.told("Empty board");
    for (const x of columns) await player.cell(`(${x},0)`).click();
    await page.getByRole("textbox", { name: "Name", exact: true }).fill(name);
  }
  await player.told("Difficulty");
  await page.getByRole("textbox", { name: "Go to number" }).fill("2");
  await page.keyboard.press("Enter");
  await player.titled("Spare");
  await player.button("Move up").click();
  assert.deepEqual(await entries(page), ["Spare", "Far", "Near"]);
  await player.button("Delete from the collection").click();
  await player.button("Sort by difficulty").click();
  await page.getByText("Sorted from easy to hard").waitFor();
  await page.getByRole("textbox", { name: "Collection’s name" }).fill("Class 4");
  await page.reload();
  await player.titled("Far");
  assert.deepEqual(await entries(page), ["Near", "Far"]);

  await player.button("Share or download the collection").click();
  const [download] = await Promise.all([page.waitForEvent("download"), player.button("Download as text").click()]);
  assert.equal(download.suggestedFilename(), "Class 4.txt");
  assert.equal(await readFile(await download.path(), "utf8"), "name: Near\naa.a.\n\nname: Far\naa..a\n");
  const link = new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash;
  await player.leave();
  await player.visit(link);
  await player.titled("Near");
  await player.told("Solvable");
  assert.deepEqual(await entries(page), ["Near", "Far"]);
});

scenario("dropped files become a list, and a dropped program is told where to go", "", async (player, page) => {
  await drop(page, { "b.txt": "a.aa.\n", "a.txt": "aa.a.\n" });
  await player.titled("a.txt");
  assert.deepEqual(await entries(page), ["a.txt", "b.txt"]);
  await drop(page, { "a.cpp": "int main() {}" });
  await page.getByRole("dialog").getByText("gridsolve.exe").waitFor();
});

scenario(
  "on a phone the editor's Undo and Play are above the fold",
  "",
  async (player, page) => {
    for (const link of ["mayan?board=aa-a-", "mayan?board=aa-a--&rules=panel-de-pon", "stake?board=0-/--/--/--"]) {
      await player.visit(`#v1/${link}&edit=1`);
      await page.getByRole("button", { name: "Edit", pressed: true }).waitFor();
      for (const name of ["Undo", "Play"]) {
        const { y, height } = await player.button(name).boundingBox();
        assert.ok(y + height <= PHONE.viewport.height, `${name} in ${link}`);
      }
    }
  },
  PHONE,
);

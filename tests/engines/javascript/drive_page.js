// Plays an exported page with the mouse. Its level is a weightless square wall, red on the left and blue on the right.
/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { drag, waitToSee, withPage } from "./browser.js";

const address = pathToFileURL("<b>&wall.html").href;

/** @type {(page: Page, pattern: RegExp) => Promise<void>} */
const waitForCounts = (page, pattern) => page.locator("#counts", { hasText: pattern }).waitFor();

/** @type {(page: Page, left: number, right: number) => Promise<void>} The shares of red and of blue at two spots. */
const waitForColors = (page, left, right) =>
    waitToSee(page, `${left} of red and ${right} of blue`, async (shareOf) => {
        const red = await shareOf([315, 265, 10, 10], (r, g, b) => r > 240 && g + b < 20);
        return red === left && (await shareOf([475, 265, 10, 10], (r, g, b) => b > 240 && r + g < 20)) === right;
    });

/** @type {(page: Page, name: string) => Promise<void>} */
async function startWith(page, name) {
    await page.getByRole("button", { name: "Reset" }).click();
    await waitForCounts(page, /^Bodies 1 · Broken bonds 0$/);
    await page.getByRole("button", { name }).click();
}

await withPage(async (page) => {
    page.on("request", (request) => assert.match(request.url(), /^data:|wall\.html$/));
    await page.goto(address);
    await waitForColors(page, 1, 1);
    assert.deepEqual([await page.title(), await page.textContent("h1")], ["<b>&wall", "<b>&wall"]);

    await startWith(page, "Slice");
    await drag(page, [150, 180], [650, 200]);
    await waitForCounts(page, /^Bodies 2 /);

    await startWith(page, "Throw");
    await drag(page, [100, 270], [300, 270]);
    await waitForCounts(page, /Broken bonds [1-9]/);

    await startWith(page, "Blast");
    await page.mouse.click(250, 130);
    await waitForCounts(page, /Broken bonds [1-9]/);

    await startWith(page, "Pause");
    await page.keyboard.press("4");
    await drag(page, [200, 270], [340, 270]);
    await waitForColors(page, 0, 1);

    await drag(page, [700, 270], [860, 270], "right");
    await waitForColors(page, 0, 0);
});

await withPage(async (page) => {
    await page.goto(address);
    await page.getByRole("button", { name: "切割" }).waitFor();
}, "zh-CN");

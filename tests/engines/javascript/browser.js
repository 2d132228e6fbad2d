/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { chromium } from "playwright-core";

/**
 * Opens a page of 800 by 600 pixels in the system's Chromium, with no network. Any error on it fails.
 * @type {(use: (page: Page) => Promise<void>, locale?: string) => Promise<void>}
 */
export async function withPage(use, locale = "en-US") {
    const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
    const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader"] });
    /** @type {string[]} */
    const errors = [];
    try {
        const page = await browser.newPage({ viewport: { width: 800, height: 600 }, offline: true, locale });
        page.setDefaultTimeout(90_000);
        page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
        page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
        await use(page);
    } finally {
        await browser.close();
        assert.deepEqual(errors, []);
    }
}

/** @type {(page: Page, from: [number, number], to: [number, number], button?: "left" | "right") => Promise<void>} */
export async function drag(page, from, to, button = "left") {
    await page.mouse.move(...from);
    await page.mouse.down({ button });
    await page.mouse.move(...to, { steps: 6 });
    await page.mouse.up({ button });
}

/**
 * Takes screenshots until one shows what is wanted. `shareOf` gives the share of a box's pixels that pass a test.
 * @param {Page} page
 * @param {string} what
 * @param {(shareOf: (box: number[], passes: (r: number, g: number, b: number) => boolean) => Promise<number>) => Promise<boolean>} isShown
 */
export async function waitToSee(page, what, isShown) {
    for (const deadline = Date.now() + 90_000; Date.now() < deadline;) {
        const png = [...(await page.screenshot({ path: "screenshot.png" }))];
        const pixelsIn = (/** @type {number[]} */ box) =>
            page.evaluate(
                async ([bytes, [x, y, width, height]]) => {
                    const context = /** @type {any} */ (new OffscreenCanvas(width, height).getContext("2d"));
                    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), -x, -y);
                    return context.getImageData(0, 0, width, height).data.join();
                },
                [png, box],
            );
        const isThere = await isShown(async (box, passes) => {
            const values = String(await pixelsIn(box))
                .split(",")
                .map(Number);
            const passing = values.filter((red, i) => i % 4 === 0 && passes(red, values[i + 1], values[i + 2]));
            return passing.length / (box[2] * box[3]);
        });
        if (isThere) return;
    }
    assert.fail(`the page never showed ${what}`);
}

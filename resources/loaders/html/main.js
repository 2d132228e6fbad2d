/** @import { Layout } from "../javascript/kerf/index.js" */
/** @import { Colors } from "./painter.js" */
/** @import { Tool } from "./tools.js" */
import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { Play, stageOf } from "./play.js";
import { Pointers } from "./pointers.js";
import { tools } from "./tools.js";
import { words } from "./words.js";

// Plays the level that the export has put into this page.

/** @type {(selector: string) => any} */
const element = (selector) => document.querySelector(selector);
const showFailure = (/** @type {any} */ error) => (element("#hint").textContent = words.failure(error?.message));
addEventListener("error", (event) => showFailure(event.error));

/** @type {Layout} */
const layout = JSON.parse(element("#layout").textContent);
const toolNames = /** @type {(keyof typeof tools)[]} */ (Object.keys(tools));
const context = element("canvas").getContext("2d");
const camera = new Camera();
const stage = stageOf(layout);
const newPlay = () => new Play(Reflect.get(window, "planck"), layout);

let play = newPlay();
/** @type {Tool} */
let tool;
let isPaused = false;

const pointers = new Pointers(context.canvas, camera, (phase) => {
    const gesture = gestureNow();
    if (gesture?.start) tool[phase]?.({ ...gesture, start: gesture.start });
});

function gestureNow() {
    const { place, start } = pointers;
    return (
        place && { play, power: 2 ** element("input").value, pixel: 1 / camera.scale, at: camera.toLevel(place), start }
    );
}

function choose(/** @type {keyof typeof tools} */ chosen) {
    tool = tools[chosen];
    pointers.abandon();
    for (const name of toolNames) element(`#${name}`).setAttribute("aria-pressed", name === chosen);
    element("#hint").textContent = `${words.hints[chosen]} ${words.viewHint}`;
}

const commands = {
    ...Object.fromEntries(toolNames.map((name) => [name, () => choose(name)])),
    pause: () => element("#pause").setAttribute("aria-pressed", (isPaused = !isPaused)),
    reset() {
        play = newPlay();
        camera.fit(stage);
    },
};

function setUpControls() {
    document.documentElement.lang = words.language;
    element("#power").textContent = words.power;
    for (const [name, onclick] of Object.entries(commands)) {
        const [button, textContent] = [element(`#${name}`), Reflect.get(words, name)];
        Object.assign(button, {
            onclick,
            textContent,
            title: `${textContent} (${button.getAttribute("aria-keyshortcuts")})`,
        });
    }
    addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
        if (key === "Escape") pointers.abandon();
        if (!ctrlKey && !metaKey && !altKey) element(`[aria-keyshortcuts="${CSS.escape(key.toUpperCase())}"]`)?.click();
    });
    addEventListener("resize", () => camera.wasMoved || camera.fit(stage));
}

/** One that the browser cannot read is left out, and its body is drawn in its color. */
async function loadPictures() {
    /** @type {Map<string, HTMLImageElement>} */
    const pictures = new Map();
    const loading = Object.entries(JSON.parse(element("#pictures").textContent)).map(async ([file, src]) => {
        const picture = Object.assign(new Image(), { src });
        await picture.decode();
        pictures.set(file, picture);
    });
    await Promise.allSettled(loading);
    return pictures;
}

/** @type {(painter: Painter) => void} */
function draw(painter) {
    const style = getComputedStyle(document.documentElement);
    const named = ["faint", "accent", "fixed", "loose"].map((name) => [name, style.getPropertyValue(`--${name}`)]);
    const colors = /** @type {Colors} */ (Object.fromEntries(named));
    camera.prepare(context);
    painter.draw(play, colors, 1 / camera.scale);
    const gesture = gestureNow();
    const { lines, fill } = gesture ? tool.preview(gesture) : {};
    Object.assign(context, { strokeStyle: colors.accent, fillStyle: colors.accent, lineWidth: 2 / camera.scale });
    if (lines) context.stroke(lines);
    if (fill) context.fill(fill);
    element("#counts").textContent = words.counts(play.world.bodies().length, play.brokenBonds);
}

setUpControls();
choose("slice");
camera.fit(stage);
const painter = new Painter(context, await loadPictures());
let lastTime = Infinity;
requestAnimationFrame(function frame(time) {
    play.advance(isPaused ? 0 : Math.max(time - lastTime, 0) / 1000);
    lastTime = time;
    draw(painter);
    requestAnimationFrame(frame);
});

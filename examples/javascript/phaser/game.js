// Crates fall from a chute. Swipe to slice them before they smash, or press the right button for a blast.
import { PhaserView, phaserBox2dEngine, World } from "kerf-runtime";
import * as Phaser from "phaser";
import * as box2d from "phaser-box2d/dist/PhaserBox2D.js";

class Yard extends Phaser.Scene {
    preload() {
        this.load.json("yard", "yard.json");
    }

    create() {
        const layout = this.cache.json.get("yard");
        const { worldId } = box2d.CreateWorld({ worldDef: box2d.b2DefaultWorldDef() });
        const world = new World(phaserBox2dEngine(box2d, worldId), {
            debris: { maxCount: 100 },
            onSlice: () => this.data.inc("slices"),
        });
        const view = new PhaserView(this, world, { pixelsPerMeter: layout.pixelsPerMeter });
        const { images, markers } = world.load(layout);
        view.addImages(images);
        view.addMarkers(markers);
        this.time.addEvent({ delay: 1000 / 60, loop: true, callback: () => world.step(1 / 60) });

        this.cameras.main.centerOn(0, -250);
        const drop = () =>
            world.spawnBody(layout.bodies[1], { position: [Phaser.Math.Between(-5, 5), 12], angularVelocity: 1 });
        this.time.addEvent({ delay: 3000, loop: true, callback: drop });

        this.input.on("pointermove", (/** @type {Phaser.Input.Pointer} */ pointer) => {
            if (pointer.leftButtonDown()) world.moveBlade(view.toMeters(pointer), { push: 1 });
        });
        this.input.on("pointerup", () => world.liftBlade());
        this.input.on("pointerdown", (/** @type {Phaser.Input.Pointer} */ pointer) => {
            if (pointer.rightButtonDown()) world.explode({ center: view.toMeters(pointer) });
        });

        // Starts over when the level has been exported again.
        const reloadIfChanged = async () => {
            const newest = await (await fetch("yard.json", { cache: "no-cache" })).json();
            if (JSON.stringify(newest) !== JSON.stringify(layout)) location.reload();
        };
        this.time.addEvent({ delay: 1000, loop: true, callback: reloadIfChanged });

        const score = this.add.text(16, 16, "Swipe to slice", { font: "20px sans-serif" }).setScrollFactor(0);
        this.data.set("slices", 0).events.on("changedata-slices", () => {
            score.setText((document.title = `Slices: ${this.data.get("slices")}`));
        });
    }
}

new Phaser.Game({
    type: Phaser.WEBGL,
    width: 800,
    height: 600,
    backgroundColor: "#1d2126",
    disableContextMenu: true,
    scene: Yard,
});

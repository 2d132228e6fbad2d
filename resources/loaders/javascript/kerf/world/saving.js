/** @import { Spawned } from "../types.js" */
/** @import { BodyRecord, JointRecord, Registry } from "./registry.js" */
import { commandsOf } from "../core/commands.js";
import { textArguments, Writer } from "../core/core.js";
import { readJoint } from "../core/reading.js";
import { jointSettingsOf, writeBodySettings, writeSurface } from "../core/writing.js";
import { carryOut } from "./commands.js";

// Saved games. The core holds the state, once it has heard of all that the game has changed in the engine.

/** @type {(registry: Registry, record: BodyRecord) => void} */
function tellBody({ core, engine }, record) {
    const id = BigInt(record.id);
    const [settings, shape, surface] = [new Writer(), new Writer(), new Writer()];
    core.call("kerf_update_body", id, writeBodySettings(settings, engine.stateOf(record.body)));
    for (const { fixtures, kind, key } of record.fixtures.values()) {
        if (!engine.hasFixture(fixtures[0])) continue;
        writeSurface(surface.clear(), engine.surfaceOf(fixtures[0]));
        core.call("kerf_update_surface", id, shape.clear().int(kind).int(key), surface);
    }
}

/** @type {(registry: Registry, live: JointRecord) => void} */
function tellJoint({ core, engine }, live) {
    const [known] = core.attempt("kerf_describe_joint", BigInt(live.id)).items.array(readJoint);
    if (!known) return;
    const changes = engine.settingsOf(live.joint);
    if (changes.frequency !== undefined) changes.stiffness = changes.damping = undefined;
    core.call("kerf_update_joint", BigInt(live.id), jointSettingsOf({ ...known.settings, ...changes }));
}

/** @type {(registry: Registry) => string} */
export function save(registry) {
    registry.tellGravity();
    for (const record of registry.bodies.values()) if (record.live) tellBody(registry, record);
    registry.tellStates();
    for (const live of registry.joints.values()) tellJoint(registry, live);
    return registry.core.call("kerf_save").items.text();
}

/** @type {(registry: Registry, state: string) => Spawned<any, any>} */
export function restore(registry, state) {
    const text = textArguments(state);
    registry.core.call("kerf_check_state", ...text);
    // The saved ids come back, so nothing may be left under the present ones. That goes for the guests too.
    for (const record of registry.bodies.values()) {
        if (record.live) registry.remove(record);
        else registry.forget(record);
    }
    registry.sweep();
    return carryOut(registry, commandsOf(registry.core.call("kerf_restore", ...text)), {});
}

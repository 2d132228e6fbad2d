// The JavaScript host of benchmarks/hosts/compare, which describes the arguments that follow the package's folder.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, layoutFile, kind, requestsFile, rounds] = process.argv.slice(2);
const load = (/** @type {string} */ file) => import(pathToFileURL(`${folder}/core/${file}`).href);
/** @type {typeof import("../../resources/loaders/javascript/kerf/core/core.js")} */
const { Core, textArguments, Writer } = await load("core.js");
/** @type {typeof import("../../resources/loaders/javascript/kerf/core/commands.js")} */
const { commandsOf } = await load("commands.js");

const layout = textArguments(readFileSync(layoutFile, "utf8"));
const requests = readFileSync(requestsFile, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" ").map(Number));
const everyBody = [0, -1];

/** @type {(core: InstanceType<typeof Core>, struck: number, numbers: number[]) => ReturnType<typeof core.call>} */
function ask(core, struck, numbers) {
    if (kind === "chip") return core.call("kerf_break", BigInt(struck), ...numbers);
    const points = numbers.reduce((out, number) => out.number(number), new Writer());
    if (kind === "crater") return core.call("kerf_carve", points, numbers.length / 2, 0, ...everyBody);
    return core.call("kerf_slice", points, 0, ...everyBody);
}

function round() {
    const core = new Core();
    let struck = commandsOf(core.call("kerf_spawn", BigInt(core.call("kerf_load", ...layout).id), 0, 0))[0].id;
    let count = 0;
    const read = (/** @type {ReturnType<typeof core.call>} */ result) => {
        for (const command of commandsOf(result)) {
            if (command.name === "keepBody") struck = command.id;
            ++count;
        }
    };
    const start = process.cpuUsage();
    for (const numbers of requests) {
        read(ask(core, struck, numbers));
        do read(core.call("kerf_finish_cuts"));
        while (core.ask("kerf_has_pending_cuts"));
    }
    const { user, system } = process.cpuUsage(start);
    return { seconds: (user + system) / 1e6, count };
}

const results = Array.from({ length: Number(rounds) }, round);
console.log(Math.min(...results.map(({ seconds }) => seconds)), results[0].count);

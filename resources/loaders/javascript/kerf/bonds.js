// Which bonds an amount of energy breaks, and what then holds together: steps 3 and 5 of Kerf's breaking rule.
/** @import { Body, Bond, Vec } from "./types.js" */
import { gapTo, indexOfLeast, massOfPiece } from "./geometry.js";

/**
 * @typedef {{ body: Body, point: Vec, isFixed: boolean }} Target The point is in the body's frame.
 * @typedef {{ holding: Bond[], brokenBonds: number, energy: number, loosens: boolean }} Damage
 * @typedef {{ groupOf: number[], count: number, main: number, isAnchored: boolean }} Grouping
 */

/**
 * For each piece, the first of the pieces that the bonds hold together with it.
 * @type {(body: Body, bonds: Bond[]) => number[]}
 */
export function clustersOf(body, bonds) {
    const parents = body.pieces.map((_, piece) => piece);
    const find = (/** @type {number} */ piece) => {
        while (parents[piece] !== piece) piece = parents[piece] = parents[parents[piece]];
        return piece;
    };
    for (const bond of bonds) {
        const [a, b] = [find(bond.a), find(bond.b)];
        parents[Math.max(a, b)] = Math.min(a, b);
    }
    return parents.map((_, piece) => find(piece));
}

/** @type {(body: Body, holding: Bond[], formerClusters: number[], isFixed: boolean) => Grouping} */
export function regroup(body, holding, formerClusters, isFixed) {
    const clusters = clustersOf(body, holding);
    const parted = new Set(formerClusters.filter((former, piece) => clusters[piece] !== clusters[former]));
    if (parted.size === 0) return { groupOf: clusters.map(() => 0), count: 1, main: 0, isAnchored: false };

    const inMain = new Set();
    const areas = clusters.map(() => 0);
    body.pieces.forEach((piece, i) => {
        if ((isFixed && piece.anchor) || !parted.has(formerClusters[i])) inMain.add(clusters[i]);
        else areas[clusters[i]] += massOfPiece(piece, 1).mass;
    });
    const isAnchored = isFixed && body.pieces.some((piece) => piece.anchor);
    if (!isAnchored) inMain.add(indexOfLeast(areas.map((area) => -area)));

    const numbers = new Map();
    const groupOf = clusters.map((cluster) => {
        const key = inMain.has(cluster) ? "main" : cluster;
        if (!numbers.has(key)) numbers.set(key, numbers.size);
        return numbers.get(key);
    });
    return { groupOf, count: numbers.size, main: numbers.get("main"), isAnchored };
}

/** @type {(body: Body, bond: Bond) => number} */
const costOf = (body, bond) => bond.length * (bond.strength ?? 1) * (body.toughness ?? 0);

/** @type {(target: Target) => Bond[]} */
const breakableBonds = ({ body, isFixed }) =>
    body.bonds.filter(
        ({ a, b, unbreakable }) => !unbreakable && !(isFixed && body.pieces[a].anchor && body.pieces[b].anchor),
    );

/**
 * One Damage for each target, or none if the energy can break nothing. `keptShare` is not spent once a piece is loose.
 * @type {(targets: Target[], energy: number, keptShare: number) => Damage[]}
 */
export function spend(targets, energy, keptShare) {
    if (!targets.some((target) => breakableBonds(target).some((bond) => costOf(target.body, bond) <= energy)))
        return [];

    const tallies = targets.map((target) => ({
        ...target,
        formerClusters: clustersOf(target.body, target.body.bonds),
        holding: new Set(target.body.bonds),
        energy: 0,
    }));
    const loosens = (/** @type {typeof tallies[0]} */ tally) =>
        regroup(tally.body, [...tally.holding], tally.formerClusters, tally.isFixed).count > 1;
    const candidates = tallies.flatMap((tally) => {
        const gaps = tally.body.pieces.map((piece) => gapTo(piece, tally.point));
        return breakableBonds(tally).map((bond) => ({ tally, bond, distance: (gaps[bond.a] + gaps[bond.b]) / 2 }));
    });

    let spent = 0;
    for (const { tally, bond } of candidates.sort((a, b) => a.distance - b.distance)) {
        const cost = costOf(tally.body, bond);
        spent += cost;
        if (spent > energy || (spent > energy * (1 - keptShare) && tallies.some(loosens))) break;
        tally.holding.delete(bond);
        tally.energy += cost;
    }
    return tallies.map((tally) => ({
        holding: [...tally.holding],
        brokenBonds: tally.body.bonds.length - tally.holding.size,
        energy: tally.energy,
        loosens: loosens(tally),
    }));
}

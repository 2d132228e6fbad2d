-- Which bonds an amount of energy breaks, and what then holds together: steps 3 and 5 of Kerf's breaking rule.
local geometry = require("kerf.geometry")

local bonds = {}

-- For each piece, the first of the pieces that the bonds hold together with it.
function bonds.clustersOf(body, holding)
    local parents = geometry.map(body.pieces, function(_, piece) return piece end)
    local function find(piece)
        while parents[piece] ~= piece do
            parents[piece] = parents[parents[piece]]
            piece = parents[piece]
        end
        return piece
    end
    for _, bond in ipairs(holding) do
        local a, b = find(bond.a), find(bond.b)
        parents[math.max(a, b)] = math.min(a, b)
    end
    return geometry.map(body.pieces, function(_, piece) return find(piece) end)
end

-- Gives `groupOf` each piece, the `count` of groups, the `main` one and whether that `isAnchored`.
function bonds.regroup(body, holding, formerClusters, isFixed)
    local clusters = bonds.clustersOf(body, holding)
    local parted = {}
    for piece, former in ipairs(formerClusters) do
        if clusters[piece] ~= clusters[former] then parted[former] = true end
    end
    if not next(parted) then return {count = 1} end

    local grouping = {groupOf = {}, count = 0}
    local inMain, areas = {}, geometry.map(clusters, function() return 0 end)
    for i, piece in ipairs(body.pieces) do
        local isAnchor = isFixed and piece.anchor
        grouping.isAnchored = grouping.isAnchored or isAnchor
        if isAnchor or not parted[formerClusters[i]] then
            inMain[clusters[i]] = true
        else
            areas[clusters[i]] = areas[clusters[i]] + geometry.massOf(piece, 1).mass
        end
    end
    if not grouping.isAnchored then
        local largest = 1
        for cluster, area in ipairs(areas) do
            if area > areas[largest] then largest = cluster end
        end
        inMain[largest] = true
    end

    local numbers = {}
    for piece, cluster in ipairs(clusters) do
        local key = inMain[cluster] and "main" or cluster
        if not numbers[key] then
            grouping.count = grouping.count + 1
            numbers[key] = grouping.count
        end
        grouping.groupOf[piece] = numbers[key]
    end
    grouping.main = numbers.main
    return grouping
end

-- The bonds that may break, nearest first, or none if the energy can pay for none.
local function candidatesOf(targets, energy)
    local candidates, affordsAny = {}, false
    for _, target in ipairs(targets) do
        local pieces = target.body.pieces
        for _, bond in ipairs(target.body.bonds) do
            if not bond.unbreakable and not (target.isFixed and pieces[bond.a].anchor and pieces[bond.b].anchor) then
                local cost = bond.length * (bond.strength or 1) * target.body.toughness
                candidates[#candidates + 1] = {target = target, bond = bond, cost = cost, order = #candidates}
                affordsAny = affordsAny or cost <= energy
            end
        end
    end
    if not affordsAny then return {} end

    local gaps = {}
    for _, target in ipairs(targets) do
        gaps[target] = geometry.map(target.body.pieces, function(piece) return geometry.gapTo(piece, target.point) end)
    end
    for _, candidate in ipairs(candidates) do
        local gap = gaps[candidate.target]
        candidate.distance = (gap[candidate.bond.a] + gap[candidate.bond.b]) / 2
    end
    table.sort(candidates, function(a, b)
        return a.distance < b.distance or (a.distance == b.distance and a.order < b.order)
    end)
    return candidates
end

local function holdingOf(body, isBroken)
    local holding = {}
    for _, bond in ipairs(body.bonds) do
        if not isBroken[bond] then holding[#holding + 1] = bond end
    end
    return holding
end

-- Each target has a `body`, a `point` in its frame and `isFixed`. `keptShare` is not spent once a piece is loose.
-- Gives, by target, the damage to those that lost bonds; then the energy spent, and whether something came loose.
function bonds.spend(targets, energy, keptShare)
    local damages, spent = {}, 0
    local function loosens()
        for target, damage in pairs(damages) do
            local holding = holdingOf(target.body, damage.isBroken)
            if bonds.regroup(target.body, holding, damage.formerClusters, target.isFixed).count > 1 then return true end
        end
        return false
    end
    for _, candidate in ipairs(candidatesOf(targets, energy)) do
        local total = spent + candidate.cost
        if total > energy or (total > energy * (1 - keptShare) and loosens()) then break end
        local body = candidate.target.body
        local damage = damages[candidate.target]
            or {isBroken = {}, energy = 0, brokenBonds = 0, formerClusters = bonds.clustersOf(body, body.bonds)}
        damages[candidate.target] = damage
        damage.isBroken[candidate.bond] = true
        damage.energy, damage.brokenBonds = damage.energy + candidate.cost, damage.brokenBonds + 1
        spent = total
    end
    for target, damage in pairs(damages) do damage.holding = holdingOf(target.body, damage.isBroken) end
    return damages, spent, loosens()
end

return bonds

#include "reading.h"
#include "writing.h"

#include <cstdlib>

using namespace kerf;
using namespace kerf::capi;
using kerf::fracture::Core;

int32_t kerf_version(void)
{
    return KERF_VERSION;
}

KerfCore* kerf_create(int32_t version)
{
    return version >= 1 && version <= KERF_VERSION ? new KerfCore : nullptr;
}

void kerf_destroy(KerfCore* core)
{
    delete core;
}

void* kerf_allocate(int32_t size)
{
    return size < 0 ? nullptr : std::calloc(size > 0 ? size : 1, 1);
}

void kerf_free(void* memory)
{
    std::free(memory);
}

void kerf_default_rules(KerfRules* rules)
{
    if (!rules)
        return;
    const fracture::Rules standard;
    *rules = {.minImpactSpeed = standard.minImpactSpeed,
              .keptShare = standard.keptShare,
              .strainShare = standard.strainShare,
              .workPerStep = static_cast<int32_t>(standard.workPerStep),
              .maxDebris = standard.debris.maxCount,
              .maxDebrisAge = standard.debris.maxAge,
              .minDebrisArea = standard.debris.minArea,
              .keepArea = standard.debris.keepArea};
}

void kerf_default_joint(KerfJointSettings* settings)
{
    if (settings)
        *settings = plain(JointSettings(), std::nullopt);
}

const KerfResult* kerf_set_rules(KerfCore* core, const KerfRules* rules)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const fracture::Rules read = readRules(call, call.one(rules, "rules"));
        if (!call.hasFailed())
            inner.setRules(read);
    });
}

const KerfResult* kerf_set_gravity(KerfCore* core, double x, double y)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const Vec2 gravity = readPoint(call, {x, y}, "the gravity", limits::coordinate);
        if (!call.hasFailed())
            inner.setGravity(gravity);
    });
}

const KerfResult* kerf_set_toughness(KerfCore* core, KerfId body, double toughness)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        const BodyId id = call.body(inner, body);
        call.number(toughness, "toughness", limits::effort);
        if (!call.hasFailed() && !inner.setToughness(id, toughness))
            call.fail(KERF_REFUSED, "the body is not breakable");
    });
}

const KerfResult* kerf_set_unbreakable(KerfCore* core, KerfId body, int32_t isUnbreakable)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (const BodyId id = call.body(inner, body); !call.hasFailed())
            inner.setUnbreakable(id, isUnbreakable != 0);
    });
}

const KerfResult* kerf_set_cuttable(KerfCore* core, KerfId body, int32_t isCuttable)
{
    return serve(core, __func__, [&](Call& call, Core& inner) {
        if (const BodyId id = call.body(inner, body); !call.hasFailed())
            inner.setCuttable(id, isCuttable != 0);
    });
}

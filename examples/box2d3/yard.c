/* Plays a level in Box2D 3, throws a ball of its own, slices and blasts, and tells what happens:
 *
 *     kerf-cli export yard.kerf -o yard.json
 *     yard yard.json */
#include <kerf/box2d3.h>

#include <stdio.h>
#include <stdlib.h>

static KerfB2World* world;

static void fail(const char* message)
{
    fprintf(stderr, "yard: %s\n", message);
    exit(1);
}

/* A game would start its sounds and particles here. */
static void hear(const KerfResult* result)
{
    static const char* const causes[] = {"an impact", "a request", "a blast", "a slice", "a load", "a crater"};
    if (result->status != KERF_OK)
        fail(KERF_AT(char, result, result->message.offset));
    const KerfCommand* commands = KERF_AT(KerfCommand, result, result->items.offset);
    for (int32_t i = 0; i < result->items.count; ++i) {
        if (commands[i].type != KERF_SPLIT)
            continue;
        const KerfSplit* split = KERF_AT(KerfSplit, result, commands[i].data);
        printf("%s at (%.1f, %.1f) left %d parts\n", causes[split->cause], split->point.x, split->point.y,
               (int)split->children.count);
    }
}

static void load(const char* path)
{
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* json = size > 0 && size <= INT32_MAX ? malloc(size) : NULL;
    if (!json || fseek(file, 0, SEEK_SET) != 0 || fread(json, size, 1, file) != 1)
        fail("the layout cannot be read");
    hear(kerf_b2_load(world, json, (int32_t)size));
    free(json);
    fclose(file);
}

static void throwBall(b2WorldId physics)
{
    b2BodyDef body = b2DefaultBodyDef();
    body.type = b2_dynamicBody;
    body.position = (b2Vec2){-4, 7};
    body.linearVelocity = (b2Vec2){15, 0};
    b2ShapeDef shape = b2DefaultShapeDef();
    shape.density = 5;
    b2CreateCircleShape(b2CreateBody(physics, &body), &shape, &(b2Circle){.radius = 0.25F});
}

int main(int argc, char** argv)
{
    if (argc != 2)
        fail("usage: yard LAYOUT");
    const b2WorldDef def = b2DefaultWorldDef();
    const b2WorldId physics = b2CreateWorld(&def);
    world = kerf_b2_create(physics, 4);
    if (!world)
        fail("the library is older than this program");
    load(argv[1]);
    throwBall(physics);

    for (int frame = 0; frame < 180; ++frame) {
        if (frame == 30)
            hear(kerf_b2_slice(world, &(KerfSegment){{-8, 5.7}, {8, 5.7}}, NULL));
        if (frame == 120)
            hear(kerf_b2_explode(world, &(KerfExplosion){.center = {2, 0.2}, .radius = 4, .energy = 500, .speed = 5}));
        hear(kerf_b2_step(world, 1.0 / 60)); /* In place of b2World_Step. */
    }

    const KerfResult* bodies = kerf_bodies(kerf_b2_core(world));
    for (int32_t i = 0; i < bodies->items.count; ++i) {
        const KerfId id = KERF_AT(KerfId, bodies, bodies->items.offset)[i];
        const b2Vec2 place = b2Body_GetPosition(kerf_b2_body(world, id));
        printf("body %d is at (%.1f, %.1f)\n", (int)id, place.x, place.y);
    }
    kerf_b2_destroy(world);
    b2DestroyWorld(physics);
    return 0;
}

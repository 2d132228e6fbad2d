/* Breaks and slices one body of a level through the C API alone, and draws what is left:
 *
 *     kerf-cli export yard.kerf -o yard.json
 *     smash yard.json crate yard.svg
 *
 * Its "engine" only lets bodies drift. A real one also makes the fixtures and joints, and reports their contacts. */
#include <kerf/kerf.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEGREES 57.29577951308232

static KerfCore* core;
static KerfBodyState* bodies;
static int32_t bodyCount;

static void fail(const char* message)
{
    fprintf(stderr, "smash: %s\n", message);
    exit(1);
}

static const KerfResult* checked(const KerfResult* result)
{
    if (result->status != KERF_OK)
        fail(KERF_AT(char, result, result->message.offset));
    return result;
}

/* It lasts until the next call of kerf_tags. */
static const char* nameOf(KerfId id)
{
    const KerfResult* result = checked(kerf_tags(core, id));
    return KERF_AT(char, result, KERF_AT(KerfTags, result, result->items.offset)->name.offset);
}

static KerfBodyState* find(KerfId id)
{
    for (int32_t i = 0; i < bodyCount; ++i) {
        if (bodies[i].id == id)
            return &bodies[i];
    }
    fail("there is no such body");
    return NULL;
}

static void addBody(KerfId id)
{
    bodies = realloc(bodies, (bodyCount + 1) * sizeof *bodies);
    if (!bodies)
        fail("there is not enough memory");
    bodies[bodyCount++] = (KerfBodyState){.id = id, .flags = KERF_AWAKE, .gravityScale = 1};
}

static void apply(const KerfResult* result)
{
    const KerfCommand* commands = KERF_AT(KerfCommand, checked(result), result->items.offset);
    for (int32_t i = 0; i < result->items.count; ++i) {
        const KerfCommand command = commands[i];
        if (command.type == KERF_MAKE_BODY) {
            addBody(command.id);
        } else if (command.type == KERF_KEEP_BODY) {
            find(command.body)->id = command.id;
        } else if (command.type == KERF_FINISH_BODY) {
            const KerfNewBody* made = KERF_AT(KerfNewBody, result, command.data);
            KerfBodyState* body = find(command.id);
            body->type = made->settings.type;
            body->pose = made->settings.pose;
            body->mass = made->mass;
            body->velocity = made->settings.velocity;
        } else if (command.type == KERF_REMOVE_BODY) {
            KerfBodyState* body = find(command.id);
            *body = bodies[--bodyCount];
        } else if (command.type == KERF_SET_VELOCITY) {
            find(command.id)->velocity = *KERF_AT(KerfVelocity, result, command.data);
        } else if (command.type == KERF_SPLIT) {
            const KerfSplit* split = KERF_AT(KerfSplit, result, command.data);
            if (split->children.count > 0) {
                printf("%s was %s into %d\n", nameOf(command.id), split->cause == KERF_BY_SLICE ? "sliced" : "broken",
                       (int)split->children.count);
            }
        }
    }
}

static void step(double seconds)
{
    for (KerfBodyState* body = bodies; body < bodies + bodyCount; ++body) {
        body->before = body->velocity;
        body->pose.position.x += body->velocity.linear.x * seconds;
        body->pose.position.y += body->velocity.linear.y * seconds;
    }
    apply(kerf_step(core, seconds, bodies, bodyCount, NULL, 0, NULL, 0));
}

static KerfId load(const char* path)
{
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* json = size > 0 && size <= INT32_MAX ? malloc(size) : NULL;
    if (!json || fseek(file, 0, SEEK_SET) != 0 || fread(json, size, 1, file) != 1)
        fail("the layout cannot be read");
    const KerfId layout = checked(kerf_load(core, json, (int32_t)size))->id;
    free(json);
    fclose(file);
    return layout;
}

static void drawRing(FILE* svg, const KerfResult* result, KerfArray ring)
{
    const KerfVec2* points = KERF_AT(KerfVec2, result, ring.offset);
    for (int32_t i = 0; i < ring.count; ++i)
        fprintf(svg, "%c%g %g", i == 0 ? 'M' : 'L', points[i].x, points[i].y);
    fputc('Z', svg);
}

/* The pieces of each body, in a view of 8 m about the center. */
static void draw(const char* path, KerfVec2 center)
{
    FILE* svg = fopen(path, "w");
    if (!svg)
        fail("the picture cannot be written");
    fprintf(svg, "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%g %g 8 8' stroke='black' stroke-width='0.01'>\n",
            center.x - 4, -center.y - 4);
    for (const KerfBodyState* body = bodies; body < bodies + bodyCount; ++body) {
        const KerfResult* result = checked(kerf_describe(core, body->id, 0));
        const KerfArray pieces = KERF_AT(KerfDescription, result, result->items.offset)->pieces;
        for (int32_t i = 0; i < pieces.count; ++i) {
            const KerfShape* piece = &KERF_AT(KerfShape, result, pieces.offset)[i];
            fprintf(svg, "<path fill='tan' transform='scale(1 -1) translate(%g %g) rotate(%g)' d='",
                    body->pose.position.x, body->pose.position.y, body->pose.angle * DEGREES);
            drawRing(svg, result, piece->points);
            for (int32_t hole = 0; hole < piece->holes.count; ++hole)
                drawRing(svg, result, KERF_AT(KerfArray, result, piece->holes.offset)[hole]);
            fputs("'/>\n", svg);
        }
    }
    if (fputs("</svg>\n", svg) == EOF || fclose(svg) != 0)
        fail("the picture cannot be written");
}

int main(int argc, char** argv)
{
    if (argc != 4)
        fail("usage: smash LAYOUT BODY PICTURE");
    core = kerf_create(KERF_VERSION);
    if (!core)
        fail("the library is older than this program");
    apply(kerf_spawn(core, load(argv[1]), NULL, NULL));

    int32_t target = 0;
    while (target < bodyCount && strcmp(nameOf(bodies[target].id), argv[2]) != 0)
        ++target;
    if (target == bodyCount)
        fail("the layout has no body of that name");
    const KerfVec2 at = bodies[target].pose.position;

    apply(kerf_break(core, bodies[target].id, at.x + 1, at.y + 1, 100));
    const KerfSegment line = {{at.x - 3, at.y - 0.6}, {at.x + 3, at.y + 0.4}};
    const KerfSliceSettings settings = {.push = 1};
    apply(kerf_slice(core, &line, &settings, NULL, KERF_EVERY_BODY));
    for (int frame = 0; frame < 30; ++frame)
        step(1.0 / 60);

    draw(argv[3], at);
    kerf_destroy(core);
    free(bodies);
    return 0;
}

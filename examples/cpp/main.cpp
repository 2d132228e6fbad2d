// yard LAYOUT [PICTURE.png]: drag to slice, and press a key to drop a crate. It starts over when the layout changes.
// With a picture's name, it plays two seconds by itself and saves the last frame.

#define SDL_MAIN_HANDLED
#include "painter.h"

#include <kerf/runtime/lookup.h>
#include <kerf/runtime/world.h>

#include <SDL.h>
#include <SDL_image.h>
#include <box2d/box2d.h>

#include <filesystem>
#include <iostream>
#include <utility>

namespace {

void react(const SDL_Event& event, kerf::World& world, const kerf::Layout& layout, kerf::Segment& swipe)
{
    const kerf::LayoutBody* crate = kerf::findByName(layout.bodies, "crate");
    const kerf::LayoutMarker* chute = kerf::findByName(layout.markers, "chute");
    if (event.type == SDL_KEYDOWN && crate && chute)
        world.spawn(*crate, {.pose = chute->pose});
    if (event.type == SDL_MOUSEBUTTONDOWN)
        swipe.from = inWorld(event.button.x, event.button.y);
    if (event.type == SDL_MOUSEBUTTONUP) {
        swipe.to = inWorld(event.button.x, event.button.y);
        world.slice(swipe);
    }
}

// Drops a crate and slices it, as a player would.
void pushDemoEvents()
{
    for (SDL_Event event :
         {SDL_Event{.type = SDL_KEYDOWN}, SDL_Event{.button = {.type = SDL_MOUSEBUTTONDOWN, .x = 480, .y = 120}},
          SDL_Event{.button = {.type = SDL_MOUSEBUTTONUP, .x = 620, .y = 180}}})
        SDL_PushEvent(&event);
}

bool savePicture(SDL_Renderer* renderer, const char* file)
{
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, picture->pixels, picture->pitch);
    const bool isSaved = IMG_SavePNG(picture, file) == 0;
    SDL_FreeSurface(picture);
    return isSaved;
}

// A file that cannot be read changes nothing, so that the game outlives a slip.
void reloadIfChanged(const std::filesystem::path& file, std::filesystem::file_time_type& loaded, kerf::World& world,
                     kerf::Layout& layout)
{
    std::error_code ignored;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, ignored);
    const kerf::ParsedLayout parsed =
        std::exchange(loaded, written) != written ? kerf::readLayout(file.string()) : kerf::ParsedLayout();
    if (!parsed.layout)
        return;
    for (const kerf::LiveBody* live : world.bodies())
        world.destroy(live->id);
    world.applyRequests();
    layout = *parsed.layout;
    world.load(layout);
}

int fail(const std::string& cause)
{
    std::cerr << cause << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc < 2)
        return fail("usage: yard LAYOUT [PICTURE.png]");
    const std::filesystem::path file = argv[1];
    kerf::ParsedLayout parsed = kerf::readLayout(argv[1]);
    if (!parsed.layout)
        return fail(parsed.error);

    b2World physics({0, 0});
    kerf::WorldOptions options;
    options.debris.maxCount = 300;
    options.onBreak = [](const kerf::SplitEvent& event) { std::cout << "crack: " << event.energy << " J\n"; };
    options.onSlice = [](const kerf::SplitEvent& event) { std::cout << "slice: " << event.children.size() << '\n'; };
    kerf::World world(physics, options);
    world.load(*parsed.layout);

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(width, height, 0, &window, &renderer) != 0)
        return fail(SDL_GetError());
    Painter painter(renderer, file.parent_path());
    std::filesystem::file_time_type loaded = std::filesystem::last_write_time(file);

    const bool isDemo = argc > 2;
    if (isDemo)
        pushDemoEvents();
    kerf::Segment swipe;
    for (int frame = 1; !SDL_QuitRequested(); ++frame) {
        const Uint64 nextFrame = SDL_GetTicks64() + 1000 / 60;
        for (SDL_Event event; SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_QUIT + 1, SDL_LASTEVENT) > 0;)
            react(event, world, *parsed.layout, swipe);
        reloadIfChanged(file, loaded, world, *parsed.layout);
        world.step(1.0 / 60);

        SDL_SetRenderDrawColor(renderer, 24, 28, 34, 255);
        SDL_RenderClear(renderer);
        painter.draw(world, *parsed.layout);
        if (isDemo && frame == 120) {
            if (!savePicture(renderer, argv[2]))
                return fail(SDL_GetError());
            break;
        }
        SDL_RenderPresent(renderer);
        while (!isDemo && SDL_GetTicks64() < nextFrame)
            SDL_Delay(1);
    }
    SDL_DestroyRenderer(renderer);
    SDL_Quit();
    return 0;
}

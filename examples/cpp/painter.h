#pragma once

#include <kerf/runtime/drawing.h>
#include <kerf/runtime/world.h>

#include <SDL.h>
#include <SDL_image.h>
#include <box2d/box2d.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <numbers>

constexpr int width = 800;
constexpr int height = 600;
constexpr double pixelsPerMeter = 50;
constexpr double groundLine = 550;

inline SDL_FPoint onScreen(kerf::Vec2 point)
{
    return {float(width / 2.0 + point.x * pixelsPerMeter), float(groundLine - point.y * pixelsPerMeter)};
}

inline kerf::Vec2 inWorld(int x, int y)
{
    return kerf::Vec2{x - width / 2.0, groundLine - y} / pixelsPerMeter;
}

/// Draws a level in the editor's order. Shapes without a texture are drawn as lines.
class Painter {
public:
    /// The layout's paths are relative to `folder`. Its images last as long as the renderer.
    Painter(SDL_Renderer* renderer, std::filesystem::path folder) : m_renderer(renderer), m_folder(std::move(folder)) {}

    void draw(const kerf::World& world, const kerf::Layout& layout)
    {
        m_isPixelArt = layout.pixelArt;
        std::erase_if(m_meshes, [&](const auto& entry) { return !world.find(entry.first); });
        const auto rankOf = [&](const kerf::Tags& tags) {
            const auto layer = std::ranges::find(layout.layers, tags.layer);
            return layer == layout.layers.end() ? -1 : layer - layout.layers.begin();
        };
        // What is left of a body stays where it was in the stack.
        std::vector<const kerf::LiveBody*> bodies = world.bodies();
        std::ranges::stable_sort(bodies, {},
                                 [&](auto* live) { return std::pair(rankOf(live->definition), live->root); });

        std::vector<std::pair<const kerf::LayoutImage*, kerf::Pose>> images;
        for (const kerf::LayoutImage& image : layout.images) {
            if (image.body < 0)
                images.emplace_back(&image, kerf::Pose());
        }
        for (const kerf::LiveBody* live : bodies) {
            for (const kerf::LayoutImage& image : live->images)
                images.emplace_back(&image, poseOf(*live));
        }
        std::ranges::stable_sort(images, {},
                                 [&](auto& item) { return std::pair(item.first->drawOrder, rankOf(*item.first)); });
        const auto drawImages = [&](bool areBehind) {
            for (const auto& [image, frame] : images) {
                if ((image->drawOrder < 0) == areBehind)
                    drawSprite(*image, frame);
            }
        };

        drawImages(true);
        for (const kerf::LiveBody* live : bodies)
            drawBody(*live);
        drawImages(false);
        for (const kerf::LayoutMarker& marker : layout.markers)
            drawSprite({marker.image, marker.pose, sizeOf(marker.image) / layout.pixelsPerMeter}, {});
    }

private:
    using Meshes = std::vector<std::pair<std::string, kerf::Mesh>>;

    static kerf::Pose poseOf(const kerf::LiveBody& live)
    {
        return {{live.body->GetPosition().x, live.body->GetPosition().y}, live.body->GetAngle()};
    }

    // SDL cannot repeat an image, so the meshes are cut where it starts again.
    static Meshes meshesOf(const kerf::LayoutBody& body)
    {
        Meshes meshes;
        const auto add = [&](const auto& shape) {
            if (const kerf::Texture* texture = kerf::textureOf(body, shape))
                meshes.emplace_back(texture->file, kerf::cutAtRepeats(shape.mesh));
        };
        std::ranges::for_each(body.pieces, add);
        std::ranges::for_each(body.circles, add);
        for (const kerf::Strip& strip : body.strips)
            meshes.emplace_back(strip.file, kerf::cutAtRepeats(strip.mesh));
        return meshes;
    }

    SDL_Texture* imageOf(const std::string& file)
    {
        const auto [image, isNew] = m_images.try_emplace(file);
        if (isNew && !file.empty())
            image->second = IMG_LoadTexture(m_renderer, (m_folder / file).string().c_str());
        if (image->second)
            SDL_SetTextureScaleMode(image->second, m_isPixelArt ? SDL_ScaleModeNearest : SDL_ScaleModeLinear);
        return image->second;
    }

    kerf::Vec2 sizeOf(const std::string& file)
    {
        SDL_Point size{};
        if (SDL_Texture* image = imageOf(file))
            SDL_QueryTexture(image, nullptr, nullptr, &size.x, &size.y);
        return {1.0 * size.x, 1.0 * size.y};
    }

    void drawMesh(const std::string& file, const kerf::Mesh& mesh, const kerf::Pose& frame, double opacity = 1)
    {
        std::vector<SDL_Vertex> vertices;
        for (const int i : mesh.triangles) {
            const SDL_FPoint uv{float(mesh.uvs[i].x), float(mesh.uvs[i].y)};
            vertices.push_back({onScreen(frame.toWorld(mesh.vertices[i])), {255, 255, 255, Uint8(255 * opacity)}, uv});
        }
        if (SDL_Texture* image = imageOf(file))
            SDL_RenderGeometry(m_renderer, image, vertices.data(), int(vertices.size()), nullptr, 0);
    }

    void drawSprite(const kerf::Sprite& sprite, const kerf::Pose& frame)
    {
        const kerf::Vec2 whole = sizeOf(sprite.file);
        const kerf::Vec2 part = sprite.sourceSize.x > 0 ? sprite.sourceSize : whole;
        kerf::Mesh quad{.triangles = {0, 1, 2, 0, 2, 3}};
        for (const auto& [x, y] : {kerf::Vec2{0, 0}, {0, 1}, {1, 1}, {1, 0}}) {
            quad.vertices.push_back(sprite.pose.toWorld({(x - 0.5) * sprite.size.x, (0.5 - y) * sprite.size.y}));
            quad.uvs.push_back(
                {(sprite.sourceOrigin.x + x * part.x) / whole.x, (sprite.sourceOrigin.y + y * part.y) / whole.y});
        }
        drawMesh(sprite.file, quad, frame, sprite.opacity);
    }

    void drawLine(const kerf::Ring& points, bool isClosed, const kerf::Pose& frame)
    {
        std::vector<SDL_FPoint> line(points.size());
        std::ranges::transform(points, line.begin(), [&](kerf::Vec2 point) { return onScreen(frame.toWorld(point)); });
        if (isClosed)
            line.push_back(line.front());
        SDL_SetRenderDrawColor(m_renderer, 200, 205, 212, 255);
        SDL_RenderDrawLinesF(m_renderer, line.data(), int(line.size()));
    }

    void drawBody(const kerf::LiveBody& live)
    {
        const kerf::LayoutBody& body = live.definition;
        const kerf::Pose frame = poseOf(live);
        for (const kerf::LayoutPiece& piece : body.pieces) {
            if (!kerf::textureOf(body, piece))
                drawLine(piece.polygon.outline, true, frame);
        }
        for (const kerf::LayoutCircle& circle : body.circles) {
            kerf::Ring rim(32);
            for (size_t i = 0; i < rim.size(); ++i)
                rim[i] = circle.center + kerf::rotated({circle.radius, 0}, std::numbers::pi * double(i) / 16);
            if (!kerf::textureOf(body, circle))
                drawLine(rim, true, frame);
        }
        for (const kerf::LayoutChain& chain : body.chains)
            drawLine(chain.points, chain.loop, frame);
        // A body's geometry never changes while its id lives.
        const auto [known, isNew] = m_meshes.try_emplace(live.id);
        if (isNew)
            known->second = meshesOf(body);
        for (const auto& [file, mesh] : known->second)
            drawMesh(file, mesh, frame);
    }

    SDL_Renderer* m_renderer;
    std::filesystem::path m_folder;
    bool m_isPixelArt = false;
    std::map<std::string, SDL_Texture*> m_images;
    std::map<kerf::BodyId, Meshes> m_meshes;
};

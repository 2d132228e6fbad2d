#include "scenes.h"

#include <kerf/runtime/materials.h>

#include <numbers>

using namespace kerf;
using namespace kerf::test;

namespace {

struct Outcome {
    double birdSpeed = 0;  ///< To the right, a moment after the hit.
    double looseShare = 0; ///< Of the wall's area.
};

// A bird of 5 kg hits the middle of a wall 3 m high at 18 m/s. The wall is held at both ends.
Outcome birdHits(size_t preset, double thickness, const PatternSettings& pattern)
{
    const Material& material = materialPresets().at(preset);
    const auto section = [&](double from, double to) { return rectangle({0, from}, {thickness, to}); };
    const LayoutBody wall = shattered(section(0, 3), pattern, material.toughness);
    Scene scene;
    scene.add(madeOf(anchoredBy(anchoredBy(wall, section(-1, 0)), section(3, 4)), material));
    LayoutBody bird = ball(0.3, 5 / (std::numbers::pi * 0.09));
    bird.bullet = true;
    const BodyId id = scene.add(bird, {{{-1, 1.5}}, {18, 0}});
    scene.run(0.5);
    return {scene.body(id).GetLinearVelocity().x, scene.area(BodyType::Dynamic) / (3 * thickness)};
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void aBirdTellsTheMaterialsApart()
    {
        for (std::uint32_t seed = 1; seed <= 5; ++seed) {
            const Outcome glass = birdHits(0, 0.2, {"radial", 24, seed});
            const Outcome wood = birdHits(1, 0.25, {"splinters", 16, seed});
            const Outcome stone = birdHits(2, 1, {"voronoi", 24, seed});
            const Outcome metal = birdHits(3, 0.25, {"voronoi", 12, seed});
            QVERIFY(glass.birdSpeed > 16 && glass.looseShare > 0.4);
            QVERIFY(wood.birdSpeed > 10 && wood.birdSpeed < glass.birdSpeed && wood.looseShare > 0.4);
            QVERIFY(stone.birdSpeed < 1 && stone.looseShare > 0 && stone.looseShare < 0.25);
            QVERIFY(metal.birdSpeed < -3 && metal.looseShare == 0);
        }
    }
};

QTEST_GUILESS_MAIN(PresetsTest)
#include "presets_test.moc"

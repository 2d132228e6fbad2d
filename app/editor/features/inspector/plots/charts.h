#pragma once

#include <kerf/base/error.h>

#include <QStringList>

#include <vector>

namespace kerf {

class FixtureCache;
class Progress;
class Subject;
struct Id;
struct Level;

/// What a plot shows, apart from how.
struct Chart {
    enum class Tone { Left, Right, OnCut, Plain, Warning, Error };
    struct Bar {
        double key = 0;
        double value = 0;
        Tone tone = Tone::Plain;
        int point = -1; ///< The subject's point that it stands for.
    };
    struct Limit {
        double key = 0;
        QString text;
    };

    QString keyTitle;
    QString valueTitle;
    QString note;
    std::vector<Bar> bars;
    std::vector<Limit> limits;
    /// One for each whole key from `firstKey` on. They also set the range that is shown.
    QStringList keyLabels;
    int firstKey = 0;
    double barWidth = 0.7;
    bool counts = false; ///< Its values are whole numbers.
};

Chart determinantChart(const Subject& subject);

/// Each piece's outline in its final order. A reflex corner has the tone Error, a flat one Warning.
Chart turnChart(const Subject& subject);

// These count the given bodies, or the whole level if there is none.

/// The keys are powers of ten.
Chart areaChart(const Level& level, const std::vector<Id>& bodies);
Chart fixtureChart(const Level& level, const std::vector<Id>& bodies, FixtureCache& fixtures, const Progress& progress);

} // namespace kerf

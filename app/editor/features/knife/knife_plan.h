#pragma once

#include <QCoreApplication>

#include <functional>
#include <memory>

namespace kerf {

struct Context;
struct CutPlan;
struct CutRequest;

/// What a line would do to the bodies that the user may cut, and the words for it.
struct KnifePlan {
    Q_DECLARE_TR_FUNCTIONS(kerf::KnifePlan)

public:
    std::shared_ptr<const CutPlan> cut; ///< Null without a line, and if planning failed.
    QString whyNotCut;                  ///< The failure, or what spares the bodies that the line divides.

    struct Planning {
        std::function<KnifePlan()> run;
        bool isLong =
            false; ///< It could take longer than a frame. It then owns what it reads, and can run on any thread.
    };
    static Planning prepare(const Context& context, const CutRequest& request, bool onlySelection);

    bool cutsSomething() const;
    /// What Enter would do, or why nothing would be cut. Empty without a line.
    QString caption() const;
};

} // namespace kerf

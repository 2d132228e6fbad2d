#pragma once

#include <QCoreApplication>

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

    static KnifePlan of(const Context& context, CutRequest request, bool onlySelection);

    bool cutsSomething() const;
    /// What Enter would do, or why nothing would be cut. Empty without a line.
    QString caption() const;
};

} // namespace kerf

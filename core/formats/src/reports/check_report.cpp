#include <kerf/base/error.h>
#include <kerf/formats/messages.h>
#include <kerf/formats/reports.h>
#include <kerf/json/writer.h>

namespace kerf {
namespace {

struct Counts {
    long long pieces = 0;
    long long fixtures = 0;
    long long errors = 0;
    long long warnings = 0;

    explicit Counts(const BuiltLayout& checked)
        : errors(std::ranges::count(checked.problems, Severity::Error, &Problem::severity)),
          warnings(std::ssize(checked.problems) - errors)
    {
        for (const LayoutBody& body : checked.layout.bodies) {
            pieces += std::ssize(body.pieces);
            fixtures += std::ssize(body.circles) + std::ssize(body.chains);
            for (const LayoutPiece& piece : body.pieces)
                fixtures += std::ssize(piece.fixtures);
        }
    }
};

} // namespace

Message withSeverity(const Problem& problem)
{
    return (problem.severity == Severity::Error ? Message::tr("error: %1") : Message::tr("warning: %1"))
        .arg(problem.message);
}

QString checkText(const BuiltLayout& checked)
{
    QString text;
    for (const Problem& problem : checked.problems)
        text += translated(withSeverity(problem)) + '\n';
    const Counts counts(checked);
    const Message summary = Message::tr("bodies: %1, pieces: %2, fixtures: %3, errors: %4, warnings: %5")
                                .arg(checked.layout.bodies.size())
                                .arg(counts.pieces)
                                .arg(counts.fixtures)
                                .arg(counts.errors)
                                .arg(counts.warnings);
    return text + translated(summary) + '\n';
}

std::string checkJson(const BuiltLayout& checked)
{
    const Counts counts(checked);
    JsonWriter out;
    out.beginObject();
    out.key("ok").flag(counts.errors == 0);
    out.key("bodies").integer(std::ssize(checked.layout.bodies));
    out.key("pieces").integer(counts.pieces);
    out.key("fixtures").integer(counts.fixtures);
    out.key("problems").beginArray();
    for (const Problem& problem : checked.problems) {
        out.beginObject();
        out.key("severity").text(problem.severity == Severity::Error ? "error" : "warning");
        out.key("message").text(problem.message.text());
        if (!problem.object.isEmpty())
            out.key("object").text(problem.object.text);
        if (problem.at)
            out.key("at").point(*problem.at);
        out.endObject();
    }
    out.endArray();
    out.endObject();
    return orThrow(out.finish());
}

} // namespace kerf

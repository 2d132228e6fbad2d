#include "canvas/area_item.h"
#include "canvas/marks.h"
#include "canvas/overlay.h"
#include "classes.h"
#include "images/picture.h"
#include "shell.h"

#include <kerf/level/areas.h>
#include <kerf/level/body_geometry.h>
#include <kerf/level/classes.h>
#include <kerf/level/layers.h>

#include <QPainter>

#include <set>

namespace kerf {
namespace {

// In pixels.
constexpr double badgeIconSide = 18;
constexpr double smallestBadgedSize = 24;
constexpr int widestBadgeText = 140;

class AreaBadges : public QObject, private Overlay {
public:
    explicit AreaBadges(Context& context) : QObject(&context.owner), m_context(context)
    {
        connect(&context.document, &Document::changed, this, [this](const Patch& patch) {
            for (const Change<Body>& change : patch.bodies)
                note(change.id(), change.after.get());
            if (patch.settingsAfter)
                m_styles.clear();
        });
        connect(&context.document, &Document::linksChanged, this, [this] { m_styles.clear(); });
        for (const auto& body : context.document.level().bodies)
            note(body->id, body.get());
        context.canvas.addOverlay(this);
    }

private:
    struct Style {
        QColor color;
        std::shared_ptr<const Picture> icon;
    };

    void note(const Id& id, const Body* body)
    {
        if (body && !body->className.empty() && (isArea(*body) || isPath(*body)))
            m_badged.insert(id);
        else
            m_badged.erase(id);
    }

    const Style& styleOf(const std::string& className)
    {
        const auto [entry, isNew] = m_styles.try_emplace(className);
        if (const auto listed = isNew ? findClass(m_context.document.level(), className) : std::nullopt)
            entry->second = {storedColor(listed->color),
                             listed->icon.empty() ? nullptr : m_context.images.find(listed->icon)};
        return entry->second;
    }

    void paintOverlay(QPainter& painter, const View& view) override
    {
        const Level& level = m_context.document.level();
        LabelSpace space(view.rect());
        for (const Id& id : m_badged) {
            const Box box = m_context.scene.boundsOf({id});
            const Body& body = *level.bodies.find(id);
            if (box.overlaps(view.visible()) && length(box.size()) * view.scale >= smallestBadgedSize &&
                !isHidden(level, body))
                paintBadge(painter, view, body, space);
        }
    }

    // In the middle of an area, and at the start of a path, on the side that it does not set out to.
    static QPointF placeOf(const Body& body, const View& view)
    {
        const Shape& shape = body.shapes.front();
        if (shape.chain() && shape.chain()->points.size() > 1) {
            const QPointF start = view.toScreen(body.pose.toWorld(shape.chain()->points[0]));
            const QPointF next = view.toScreen(body.pose.toWorld(shape.chain()->points[1]));
            return start + QPointF(0, next.y() < start.y() ? 20 : -20);
        }
        return view.toScreen(body.pose.toWorld(localBounds(body).center()));
    }

    void paintBadge(QPainter& painter, const View& view, const Body& body, LabelSpace& space)
    {
        const Colors& colors = m_context.theme.colors();
        const Style& style = styleOf(body.className);
        const bool hasIcon = style.icon && style.icon->state() == Picture::State::Ready;
        const QFontMetrics metrics = painter.fontMetrics();
        const QString text =
            metrics.elidedText(QString::fromStdString(body.className).simplified(), Qt::ElideRight, widestBadgeText);
        const double iconRoom = hasIcon ? badgeIconSide + 4 : 0;
        QRectF plate(0, 0, iconRoom + metrics.horizontalAdvance(text) + 12,
                     std::max<double>(metrics.height(), badgeIconSide) + 4);
        plate.moveCenter(placeOf(body, view));
        plate.moveTopLeft(QPointF(plate.topLeft().toPoint()) + QPointF(0.5, 0.5));
        if (!space.take(plate))
            return;
        painter.setPen(QPen(areaColor(style.color, colors), 1));
        painter.setBrush(colors.plate);
        painter.drawRoundedRect(plate, 4, 4);
        if (hasIcon) {
            QRectF area({}, QSizeF(style.icon->size()).scaled(badgeIconSide, badgeIconSide, Qt::KeepAspectRatio));
            area.moveCenter({plate.left() + 5 + badgeIconSide / 2, plate.center().y()});
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(area, style.icon->imageFor(area.size() * painter.device()->devicePixelRatioF()));
        }
        painter.setPen(colors.ink);
        painter.drawText(plate.adjusted(iconRoom, 0, 0, 0), Qt::AlignCenter, text);
    }

    Context& m_context;
    std::set<Id> m_badged;
    std::map<std::string, Style> m_styles;
};

} // namespace

void addAreaBadges(Context& context)
{
    new AreaBadges(context);
}

} // namespace kerf

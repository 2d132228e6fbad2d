#include "theme/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace kerf {
namespace {

class ThemedIconEngine : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new ThemedIconEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QGuiApplication::palette();
        const QColor ink = palette.color(mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                                         mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText);
        const bool hasAccent = mode == QIcon::Normal || mode == QIcon::Active;
        const QColor accent = hasAccent ? palette.color(QPalette::Active, QPalette::Highlight) : ink;
        const int side = std::min(size.width(), size.height());
        const QString key = m_name + ink.name() + accent.name() + QString::number(side);
        QPixmap picture;
        if (side <= 0 || QPixmapCache::find(key, &picture))
            return picture;

        picture = QPixmap(side, side);
        picture.fill(Qt::transparent);
        if (QFile file(":/icons/" + m_name + ".svg"); file.open(QIODevice::ReadOnly)) {
            QByteArray svg = file.readAll();
            svg.replace("#0b8574", accent.name().toLatin1()).replace("currentColor", ink.name().toLatin1());
            QPainter painter(&picture);
            QSvgRenderer(svg).render(&painter);
        }
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QString m_name;
};

} // namespace

QIcon themedIcon(const QString& name)
{
    if (name.isEmpty())
        return {};
    if (!QFile::exists(":/icons/" + name + ".svg"))
        qWarning("There is no icon named %s", qPrintable(name));
    return QIcon(new ThemedIconEngine(name));
}

} // namespace kerf

#include "viewer/look/Icons.h"

#include "viewer/look/Theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace twinlane {

namespace {

class LineIconEngine : public QIconEngine
{
public:
    LineIconEngine(QString name, const QColor &color) : m_name(std::move(name)), m_color(color) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        QFile file(":/icons/" + m_name + ".svg");
        if (!file.open(QIODevice::ReadOnly))
            return;
        const QColor color = colorFor(mode);
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(painter, square);
    }

    /// Buttons over the viewport and by the timeline ask in every frame.
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        const QString key = QString("icon %1 %2 %3x%4")
                                .arg(m_name, colorFor(mode).name(), QString::number(size.width()),
                                     QString::number(size.height()));
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new LineIconEngine(m_name, m_color); }

private:
    [[nodiscard]] QColor colorFor(QIcon::Mode mode) const
    {
        const Theme theme = Theme::current();
        const QColor color = m_color.isValid() ? m_color : theme.text;
        return mode == QIcon::Disabled ? mix(color, theme.panel, 0.65F) : color;
    }

    QString m_name;
    QColor m_color;
};

} // namespace

QIcon icon(const QString &name, const QColor &color)
{
    return QIcon(new LineIconEngine(name, color));
}

QIcon icon(AgentKind kind, const QColor &color)
{
    switch (kind) {
    case AgentKind::Car:
        return icon("car", color);
    case AgentKind::Motorbike:
    case AgentKind::Bicycle:
        return icon("bicycle", color);
    case AgentKind::Bus:
    case AgentKind::Tram:
    case AgentKind::Train:
        return icon("bus", color);
    case AgentKind::Robot:
        return icon("robot", color);
    case AgentKind::Object:
        return icon("object", color);
    default:
        return icon(isVehicle(kind) ? "truck" : "pedestrian", color);
    }
}

QIcon icon(Severity severity)
{
    return severity == Severity::Warning ? icon("warning", Theme::current().warning)
                                         : icon("error", Theme::current().error);
}

} // namespace twinlane

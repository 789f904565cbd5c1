#include "viewer/look/Icons.h"

#include "viewer/look/Theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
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
        const Theme theme = Theme::current();
        QColor color = m_color.isValid() ? m_color : theme.text;
        if (mode == QIcon::Disabled)
            color = mix(color, theme.panel, 0.65F);
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        QSvgRenderer(file.readAll().replace("currentColor", color.name().toLatin1())).render(painter, square);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new LineIconEngine(m_name, m_color); }

private:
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

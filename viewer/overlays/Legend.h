#pragma once

#include "viewer/overlays/Overlay.h"

#include <QWidget>

namespace twinlane {

/// Says what the marks of the overlays on show mean. It hides while there are none.
class Legend : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

    [[nodiscard]] static QString titleOf(Overlay overlay);
    [[nodiscard]] static QColor colorOf(Overlay overlay);

    void setOverlays(const OverlaySet &overlays);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    enum class Mark : std::uint8_t { Line, Dashes, Dot, Band, FaintBand, Ring, DoubleRing, BrokenRing };

    struct Entry {
        Mark mark = Mark::Line;
        QColor color;
        QString text;
    };

    [[nodiscard]] static std::vector<Entry> entriesOf(Overlay overlay);
    static void drawMark(QPainter &painter, const Entry &entry, QPointF center);
    [[nodiscard]] int widthOf(const Entry &entry) const;

    std::vector<std::vector<Entry>> m_rows;
};

} // namespace twinlane

#pragma once

#include "viewer/overlays/Overlay.h"

#include <QWidget>

namespace twinlane {

class Playback;

/// Says what the ghosts and the marks of the overlays on show mean. It hides while there are none.
class Legend : public QWidget
{
    Q_OBJECT

public:
    explicit Legend(QWidget *parent = nullptr);

    [[nodiscard]] static QString titleOf(Overlay overlay);
    [[nodiscard]] static QColor colorOf(Overlay overlay);

    void setOverlays(const OverlaySet &overlays);
    /// Explains the ghosts and lidar points of what is played, too. `drawn` is the scene's own set, and must
    /// outlive this.
    void follow(const Playback &playback, const OverlaySet &drawn);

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
    [[nodiscard]] std::vector<Entry> entriesOfRun() const;
    void arrange();
    static void drawMark(QPainter &painter, const Entry &entry, QPointF center);
    [[nodiscard]] int widthOf(const Entry &entry) const;

    OverlaySet m_overlays;
    const Playback *m_playback = nullptr;
    const OverlaySet *m_drawn = nullptr;
    std::vector<std::vector<Entry>> m_rows;
};

} // namespace twinlane

#pragma once

#include "viewer/Playback.h"
#include "viewer/timeline/TimeAxis.h"
#include "viewer/timeline/Tracks.h"

#include <QAbstractScrollArea>

namespace twinlane {

/// A track per entity with its actions, and tracks for what is selected of the traffic, under a ruler.
/// Dragging anywhere scrubs.
class Timeline : public QAbstractScrollArea
{
    Q_OBJECT

public:
    explicit Timeline(Playback &playback, QWidget *parent = nullptr);

    [[nodiscard]] const std::vector<Track> &tracks() const { return m_tracks; }
    [[nodiscard]] QSize sizeHint() const override { return {800, 195}; }
    [[nodiscard]] TimeAxis axis() const;
    /// In the pixels of viewport().
    [[nodiscard]] int topOf(const Track &track) const;

    void setSelection(std::vector<ElementRef> selection, Highlight highlight);
    /// A factor below one shows less time. The playhead stays where it is on the screen.
    void zoom(double factor);
    /// Shows the whole run, from now on.
    void fit();

Q_SIGNALS:
    void picked(const twinlane::ElementRef &element, Qt::KeyboardModifiers modifiers);

protected:
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    [[nodiscard]] double fullSpan() const;
    [[nodiscard]] const Track *trackAt(QPointF pixel) const;
    [[nodiscard]] const Bar *barAt(QPointF pixel) const;
    void rebuild();
    void showCloseUp(bool isWanted);
    void updateScrollBars();
    void zoomAbout(double factor, Time fixed);
    void revealPlayhead();
    void scrubTo(const QMouseEvent &event);

    Playback &m_playback;
    std::vector<ElementRef> m_selection;
    Highlight m_highlight;
    std::vector<Track> m_tracks;
    std::optional<double> m_zoomedSpan; ///< Seconds. Without it the whole run shows.
    bool m_isCloseUp = false;           ///< The zoom is for the selection, and not the user's own.
    std::optional<QPointF> m_pressedAt;
    bool m_isScrubbing = false;
};

} // namespace twinlane

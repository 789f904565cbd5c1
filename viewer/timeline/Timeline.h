#pragma once

#include "viewer/Playback.h"
#include "viewer/timeline/TrackPainter.h"

#include <QAbstractScrollArea>

namespace twinlane {

/// A track per entity with its actions, and tracks for what is selected of the traffic, under a ruler.
/// Dragging a bar that is movable, or the end of one that is stretchable, proposes an edit. Dragging anywhere
/// else scrubs, and with Shift on the ruler sets the loop.
class Timeline : public QAbstractScrollArea
{
    Q_OBJECT

public:
    static constexpr int titleWidth = 250;

    explicit Timeline(Playback &playback, QWidget *parent = nullptr);

    [[nodiscard]] const std::vector<Track> &tracks() const { return m_tracks; }
    [[nodiscard]] QSize sizeHint() const override { return {800, 195}; }
    [[nodiscard]] TimeAxis axis() const;
    /// In the pixels of viewport().
    [[nodiscard]] int topOf(const Track &track) const;
    /// For the bars on show.
    [[nodiscard]] std::vector<CauseLink> links() const;

    /// It gets the tracks whenever they are made, to say what can be edited and what caused it.
    void setAnnotator(std::function<void(std::vector<Track> &)> annotate)
    {
        m_annotate = std::move(annotate);
    }
    void setSelection(std::vector<ElementRef> selection, Highlight highlight);
    /// A factor below one shows less time. The playhead stays where it is on the screen.
    void zoom(double factor);
    /// Zooms about the time with Ctrl, and scrolls in time with Shift. Returns false without either.
    bool turnWheel(const QWheelEvent &event, Time underPointer);
    /// Shows the whole run, from now on.
    void fit();

Q_SIGNALS:
    /// The time that axis() covers may be another.
    void rangeChanged();
    void picked(const twinlane::ElementRef &element, Qt::KeyboardModifiers modifiers);
    /// A mark on the ruler was clicked, and the playhead has gone there.
    void markChosen(const std::vector<twinlane::ElementRef> &subjects);
    /// The two differ in both ends if it was moved, and only in the last if it was stretched.
    void dragged(const twinlane::Bar &before, const twinlane::Bar &after);
    /// Either element may be without a path.
    void menuRequested(const twinlane::ElementRef &track, const twinlane::ElementRef &bar,
                       twinlane::Time time, QPoint onScreen);

protected:
    bool event(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

private:
    /// The bars are copies, since the tracks are made anew as a run grows.
    struct Grip {
        Bar before;
        Bar after;
        int trackTop = 0;
        bool stretches = false;
    };

    [[nodiscard]] double fullSpan() const;
    [[nodiscard]] const Track *trackAt(QPointF pixel) const;
    [[nodiscard]] const Bar *barAt(QPointF pixel) const;
    void rebuild();
    void showCloseUp(bool isWanted);
    void updateScrollBars();
    void zoomAbout(double factor, Time fixed);
    void revealPlayhead();
    [[nodiscard]] std::optional<CauseLink> linkAt(QPointF pixel) const;
    [[nodiscard]] std::optional<Grip> gripAt(QPointF pixel) const;
    /// The end of a bar other than `held`, or a collision, if one is within a few pixels.
    [[nodiscard]] std::optional<Time> attractorOf(Time time, const ElementRef &held) const;
    [[nodiscard]] Time rounded(Time time) const;
    [[nodiscard]] QString tipAt(QPointF pixel) const;
    void scrubTo(const QMouseEvent &event);
    void dragTo(const QMouseEvent &event);
    void requestMenu(const QMouseEvent &event);

    Playback &m_playback;
    std::vector<ElementRef> m_selection;
    Highlight m_highlight;
    std::vector<Track> m_tracks;
    std::optional<double> m_zoomedSpan; ///< Seconds. Without it the whole run shows.
    bool m_isCloseUp = false;           ///< The zoom is for the selection, and not the user's own.
    std::optional<QPointF> m_pressedAt;
    bool m_isDragging = false;
    bool m_setsLoop = false;
    std::pair<Time, Time> m_surveyed; ///< The span for which the traffic's tracks were made.
    std::optional<Grip> m_grip;
    std::function<void(std::vector<Track> &)> m_annotate;
};

} // namespace twinlane

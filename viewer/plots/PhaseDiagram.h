#pragma once

#include "viewer/Playback.h"
#include "viewer/timeline/TimeAxis.h"

#include <QWidget>

namespace twinlane {

/// A signal plan as groups over one cycle, which begins after its offset. It proposes edits and makes none.
class PhaseDiagram : public QWidget
{
    Q_OBJECT

public:
    explicit PhaseDiagram(const Playback &playback, QWidget *parent = nullptr);

    [[nodiscard]] const SignalPlan &plan() const { return m_plan; }
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] TimeAxis axis() const;
    /// Where a phase begins, or with the number of phases where the cycle ends. Each is a handle.
    [[nodiscard]] double xOfEdge(std::size_t edge) const;
    [[nodiscard]] QRectF cellOf(std::size_t phase, std::size_t group) const;
    /// With the number of phases, the button that adds one.
    [[nodiscard]] QRectF headerOf(std::size_t phase) const;
    /// Empty where there is no room for it, and for an only phase.
    [[nodiscard]] QRectF removeButtonOf(std::size_t phase) const;

    /// Expects at least one phase.
    void setPlan(SignalPlan plan, std::vector<SignalGroupName> groups);

Q_SIGNALS:
    void edited(const QString &name, const twinlane::SignalPlan &plan);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    struct Drag {
        std::size_t edge = 0;
        double fromX = 0.0;
        SignalPlan before;
    };

    /// The offset, within one cycle unless it is being dragged.
    [[nodiscard]] Tick lead() const;
    [[nodiscard]] double rowHeight() const;
    [[nodiscard]] std::optional<std::size_t> edgeAt(QPointF pixel) const;
    void click(QPointF pixel);
    void drawAxis(QPainter &painter) const;
    void drawHeaders(QPainter &painter) const;
    void drawGroup(QPainter &painter, std::size_t group) const;

    const Playback &m_playback;
    SignalPlan m_plan;
    std::vector<SignalGroupName> m_groups;
    double m_span = 60.0; ///< Seconds. It holds still during a drag.
    std::optional<Drag> m_drag;
    QPointF m_pointer;
};

} // namespace twinlane

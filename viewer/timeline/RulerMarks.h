#pragma once

#include "viewer/Playback.h"
#include "viewer/timeline/TimeAxis.h"

#include <QCoreApplication>
#include <QPainter>

namespace twinlane {

/// A moment that is marked on a ruler.
struct RulerMark {
    QRectF area;
    Time time{};
    const Incident *incident = nullptr;
    const Bookmark *bookmark = nullptr; ///< With neither, it is where the compared runs part.
};

/// The loop, the incidents, the bookmarks and the first divergence, on the ruler of a timeline or a plot.
class RulerMarks
{
    Q_DECLARE_TR_FUNCTIONS(RulerMarks)

public:
    RulerMarks(const Playback &playback, const TimeAxis &axis);

    [[nodiscard]] const std::vector<RulerMark> &marks() const { return m_marks; }
    void draw(QPainter &painter, int height) const;
    [[nodiscard]] std::optional<RulerMark> at(QPointF pixel) const;
    [[nodiscard]] QString textOf(const RulerMark &mark) const;
    [[nodiscard]] std::vector<ElementRef> subjectsOf(const RulerMark &mark) const;

private:
    void addIncidents();

    const Playback &m_playback;
    TimeAxis m_axis;
    std::vector<RulerMark> m_marks;  ///< Later ones cover earlier ones.
    std::size_t m_everydayCount = 0; ///< Close crossings of ambient agents on show, marked or not.
};

} // namespace twinlane

#include "editor/story/FlowLayout.h"

namespace twinlane {

int FlowLayout::heightForWidth(int width) const
{
    return m_items.isEmpty() ? 0 : placesIn(width).back().bottom() + 1;
}

void FlowLayout::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area);
    const QList<QRect> places = placesIn(area.width());
    for (qsizetype i = 0; i < m_items.size(); ++i)
        m_items[i]->setGeometry(places[i].translated(area.topLeft()));
}

int FlowLayout::lineHeight() const
{
    int height = 0;
    for (const QLayoutItem *item : m_items)
        height = std::max(height, item->sizeHint().height());
    return height;
}

QList<QRect> FlowLayout::placesIn(int width) const
{
    constexpr int wordGap = 4;
    constexpr int lineGap = 3;
    const int height = lineHeight();
    QList<QRect> places;
    QPoint next;
    for (const QLayoutItem *item : m_items) {
        const int own = std::min(item->sizeHint().width(), width);
        if (next.x() + own > width)
            next = {0, next.y() + height + lineGap};
        places.append({next, QSize(own, height)});
        next.rx() += own + wordGap;
    }
    return places;
}

} // namespace twinlane

#pragma once

#include <QLayout>

namespace twinlane {

/// Sets its items as a text sets words: from left to right, in as many lines as it takes.
class FlowLayout : public QLayout
{
public:
    FlowLayout() { setContentsMargins({}); }
    ~FlowLayout() override { qDeleteAll(m_items); }
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem *item) override { m_items.append(item); }
    [[nodiscard]] int count() const override { return static_cast<int>(m_items.size()); }
    [[nodiscard]] QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override
    {
        return index >= 0 && index < count() ? m_items.takeAt(index) : nullptr;
    }

    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize sizeHint() const override { return {0, lineHeight()}; }
    void setGeometry(const QRect &area) override;

private:
    [[nodiscard]] int lineHeight() const;
    /// From the layout's top left corner.
    [[nodiscard]] QList<QRect> placesIn(int width) const;

    QList<QLayoutItem *> m_items;
};

} // namespace twinlane

#pragma once

#include "editor/roads/RoadTool.h"

namespace twinlane {

/// A tool that takes points click by click. Clicking the last again, or Enter, finishes, and Backspace takes
/// one back.
class PointsTool : public RoadTool
{
    Q_OBJECT

public:
    PointsTool(Session &session, Viewport &viewport);

    void move(const Pick &pick) override;
    void release(const Pick &pick) override;
    bool cancel() override;

Q_SIGNALS:
    /// A digit was typed while points were being taken.
    void typed(const QString &text);
    /// What it expects has changed without the pointer.
    void stepped();

protected:
    [[nodiscard]] virtual std::size_t pointCount() const = 0;
    [[nodiscard]] virtual Vec3 lastPoint() const = 0;
    /// Returns whether that completes it.
    virtual bool addPoint(const Pick &pick) = 0;
    virtual void keepPoints(std::size_t count) = 0;
    /// With the point that a click would add.
    virtual void showWith(const Pick &pick) = 0;
    /// May throw Refusal, and then the points stay.
    virtual void commit() = 0;

    /// Shows the preview again, where the pointer last was.
    void refresh();
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void finish();

    Pick m_pointer;
};

} // namespace twinlane

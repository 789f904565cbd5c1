#pragma once

#include "editor/session/Progress.h"
#include "editor/session/Session.h"

namespace twinlane {

/// Bytes of a file. They take about 20 ms.
inline constexpr std::size_t slowToLoad = 1'000'000;

/// It runs on another thread, so it reads nothing but the project that it is given.
using LongAuthoring = std::function<authoring::Change(const Project &, const ReportProgress &)>;

/// Notices an edit that arrives while other work is being awaited.
class EditWatch : public QObject
{
public:
    explicit EditWatch(const Session &session);

    [[nodiscard]] bool hasSeenEdit() const { return m_hasSeenEdit; }
    /// Throws Refusal if it has seen one.
    void requireNone() const;

private:
    mutable bool m_hasSeenEdit = false; ///< A constant watch still sees.
};

/// One undo step, which is worked out and loaded behind awaitWork(). Returns false if it was cancelled.
/// Throws Refusal, also if another edit has come first.
bool awaitEdit(Session &session, const QString &name, QWidget &window, const LongAuthoring &author);

} // namespace twinlane

#pragma once

#include "editor/session/Session.h"

namespace twinlane {

/// The runs that are kept under a name while the project is open, and which of them the run on show is
/// compared with. The run that the first branch leaves is kept and compared by itself.
class RunShelf : public QObject
{
    Q_OBJECT

public:
    explicit RunShelf(Session &session);
    ~RunShelf() override;
    Q_DISABLE_COPY_MOVE(RunShelf)

    [[nodiscard]] QStringList names() const;
    /// Empty if there is none.
    [[nodiscard]] const QString &compared() const { return m_compared; }
    /// The wanted name, with a number if that is taken.
    [[nodiscard]] QString freeName(const QString &wanted) const;

    /// These two throw Refusal for a name that is empty or taken. A run that is not finished goes on.
    void keep(const QString &name, const Run &run);
    void rename(const QString &from, const QString &to);
    void forget(const QString &name);
    /// An empty name ends the comparison.
    void compareWith(const QString &name);

Q_SIGNALS:
    void changed();

private:
    struct Kept {
        QString name;
        Run run;
        Time until{};     ///< Where it is to end.
        Path automaticIn; ///< The project's main file then, if nobody has asked to keep it.
        std::unique_ptr<SimulationWorker> worker;
    };

    [[nodiscard]] Kept *find(const QString &name) const;
    void requireFree(const QString &name) const;
    void keepParent(const Run &parent);
    void followRun();
    void simulateUntil(const std::shared_ptr<Kept> &kept, Time until);
    void showCompared();

    Session &m_session;
    std::vector<std::shared_ptr<Kept>> m_kept;
    QString m_compared;
};

} // namespace twinlane

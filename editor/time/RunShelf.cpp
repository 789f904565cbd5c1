#include "editor/time/RunShelf.h"

namespace twinlane {

RunShelf::RunShelf(Session &session) : m_session(session)
{
    connect(&session, &Session::opened, this, [this] {
        m_kept.clear();
        compareWith({});
    });
    connect(&session, &Session::branched, this, &RunShelf::keepParent);
    connect(&session.playback(), &Playback::historyChanged, this, &RunShelf::followRun);
}

RunShelf::~RunShelf()
{
    m_kept.clear(); // Their workers post to this object.
}

QStringList RunShelf::names() const
{
    QStringList all;
    for (const std::shared_ptr<Kept> &kept : m_kept)
        all.append(kept->name);
    return all;
}

QString RunShelf::freeName(const QString &wanted) const
{
    QString name = wanted;
    for (int number = 2; find(name); ++number)
        name = wanted + ' ' + QString::number(number);
    return name;
}

RunShelf::Kept *RunShelf::find(const QString &name) const
{
    const auto found = std::ranges::find(m_kept, name, &Kept::name);
    return found == m_kept.end() ? nullptr : found->get();
}

void RunShelf::requireFree(const QString &name) const
{
    if (name.trimmed().isEmpty() || find(name))
        throw Refusal(Message("runs.name", "a run needs a name that no other has"), {});
}

void RunShelf::keep(const QString &name, const Run &run)
{
    requireFree(name);
    const Time until = run.history.inputs().until;
    m_kept.push_back(std::make_shared<Kept>(Kept{name, run, until}));
    if (!run.history.outcome())
        simulateUntil(m_kept.back(), until);
    emit changed();
}

void RunShelf::rename(const QString &from, const QString &to)
{
    Kept *kept = from == to ? nullptr : find(from);
    if (!kept)
        return;
    requireFree(to);
    kept->name = to;
    kept->automaticIn.clear();
    compareWith(m_compared == from ? to : m_compared);
}

void RunShelf::forget(const QString &name)
{
    const QString next = m_compared == name ? QString() : m_compared;
    std::erase_if(m_kept, [gone = name](const std::shared_ptr<Kept> &kept) { return kept->name == gone; });
    compareWith(next);
}

void RunShelf::compareWith(const QString &name)
{
    m_compared = name;
    showCompared();
    followRun();
    emit changed();
}

void RunShelf::keepParent(const Run &parent)
{
    const auto isItsKin = [&](const std::shared_ptr<Kept> &kept) {
        return !kept->automaticIn.empty()
               && kept->run.history.inputs().scenario == parent.history.inputs().scenario;
    };
    if (!m_compared.isEmpty() || std::ranges::any_of(m_kept, isItsKin))
        return;
    keep(freeName(tr("Baseline")), parent);
    m_kept.back()->automaticIn = m_session.project().mainFile;
    compareWith(m_kept.back()->name);
}

/// A baseline that nobody has asked for goes when an edit starts the run over, but not when Save As does. And
/// one that ends too soon goes on.
void RunShelf::followRun()
{
    const Playback &playback = m_session.playback();
    const RunInputs &shown = playback.history().inputs();
    if (playback.isStale() || m_kept.empty())
        return;
    const auto isOutdated = [&](const std::shared_ptr<Kept> &kept) {
        return kept->automaticIn == m_session.project().mainFile
               && kept->run.history.inputs().scenario != shown.scenario;
    };
    if (const auto outdated = std::ranges::find_if(m_kept, isOutdated); outdated != m_kept.end()) {
        forget((*outdated)->name);
        return;
    }
    const auto compared = std::ranges::find(m_kept, m_compared, &Kept::name);
    if (compared == m_kept.end() || (*compared)->until >= shown.until || (*compared)->run.checkpoints.empty())
        return;
    if (const Outcome *outcome = (*compared)->run.history.outcome();
        !outcome || outcome->reason == StopReason::TimeLimit)
        simulateUntil(*compared, shown.until);
}

void RunShelf::simulateUntil(const std::shared_ptr<Kept> &kept, Time until)
{
    RunInputs inputs = kept->run.history.inputs();
    inputs.until = kept->until = until;
    const auto publish = [this, weak = std::weak_ptr(kept), until](Run snapshot) {
        QMetaObject::invokeMethod(
            this,
            [this, weak, until, snapshot = std::move(snapshot)] {
                const std::shared_ptr<Kept> own = weak.lock();
                if (!own || own->until != until || snapshot.history.end() < own->run.history.end())
                    return;
                own->run = snapshot;
                if (own->name == m_compared)
                    showCompared();
            },
            Qt::QueuedConnection);
    };
    kept->worker = std::make_unique<SimulationWorker>(inputs, publish, m_session.store(), kept->run);
}

void RunShelf::showCompared()
{
    const Kept *kept = find(m_compared);
    if (const ReferenceRun *shown = m_session.playback().reference();
        kept && shown && shown->name == kept->name && shown->history.chunks() == kept->run.history.chunks())
        return; // It would lose its findings.
    m_session.playback().setReference(kept ? std::optional(ReferenceRun{kept->name, kept->run.history})
                                           : std::nullopt);
}

} // namespace twinlane

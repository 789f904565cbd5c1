#pragma once

#include "core/study/Boundary.h"
#include "core/study/Slurm.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <mutex>
#include <thread>

namespace twinlane {

/// The results of a study, and the work on them in the background. They stay when the project changes.
class StudyModel : public QObject
{
    Q_OBJECT

public:
    using PlanPointer = std::shared_ptr<const study::Plan>;

    StudyModel();
    ~StudyModel() override;
    Q_DISABLE_COPY_MOVE(StudyModel)

    /// That of the results. Null before any run.
    [[nodiscard]] const PlanPointer &plan() const { return m_plan; }
    [[nodiscard]] const study::Results &results() const { return m_results; }
    /// Those, and the probes of the boundary, in the order of their coming.
    [[nodiscard]] const std::vector<study::Trial> &trials() const { return m_trials; }
    [[nodiscard]] const std::vector<study::Crossing> &boundary() const { return m_boundary; }

    [[nodiscard]] bool isBusy() const { return m_thread.joinable(); }
    /// Of the work in hand: what is done, and what there is.
    [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> progress() const { return {m_done, m_total}; }
    [[nodiscard]] std::optional<double> secondsLeft() const;

    /// Resumes from what the folder has. With Slurm it submits what is missing, unless that is in the queue,
    /// and watches.
    void run(PlanPointer plan, const Path &folder, std::optional<study::Slurm::Options> slurm = {});
    void searchBoundary(std::size_t column);
    /// It cancels a Slurm job too, which ending the program does not.
    void cancel();
    void clear();
    /// Takes a plan with the same results, whose criteria may differ.
    void rejudge(const study::Plan &plan);

Q_SIGNALS:
    /// The trials are about to be replaced, and have been.
    void aboutToReset();
    void reset();
    void changed();
    void failed(const twinlane::Problem &problem);

private:
    /// What the work has found, and the GUI thread has yet to take.
    struct Inbox {
        std::vector<study::Trial> trials;
        std::uint64_t resumed = 0;
        std::optional<std::vector<study::Crossing>> boundary;
        std::optional<Problem> failure;
        bool isOver = false;
    };

    void start(std::uint64_t total, std::function<void(const std::stop_token &)> work);
    void post(const std::function<void(Inbox &)> &fill);
    void collect();

    PlanPointer m_plan;
    study::Results m_results;
    std::vector<study::Trial> m_trials;
    std::vector<study::Crossing> m_boundary;
    std::uint64_t m_done = 0;
    std::uint64_t m_resumed = 0;
    std::uint64_t m_total = 0;
    bool m_isSearchOutdated = false; ///< The criteria have changed since it began.
    QElapsedTimer m_clock;
    QTimer m_collector;
    std::mutex m_mutex;
    Inbox m_inbox;
    std::atomic<bool> m_cancelsJob = false;
    std::jthread m_thread; ///< The last member, since it uses the others.
};

} // namespace twinlane

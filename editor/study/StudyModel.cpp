#include "editor/study/StudyModel.h"

#include <QThread>

#include <ranges>

namespace twinlane {

using namespace study;

namespace {

constexpr std::chrono::milliseconds usualPause(150);

} // namespace

StudyModel::StudyModel()
{
    connect(&m_collector, &QTimer::timeout, this, &StudyModel::collect);
}

StudyModel::~StudyModel() = default;

std::optional<double> StudyModel::secondsLeft() const
{
    if (m_done <= m_resumed || m_done > m_total)
        return std::nullopt;
    return static_cast<double>(m_clock.elapsed()) / 1000 * static_cast<double>(m_total - m_done)
           / static_cast<double>(m_done - m_resumed);
}

void StudyModel::run(PlanPointer plan, const Path &folder, std::optional<Slurm::Options> slurm)
{
    clear();
    emit aboutToReset();
    m_plan = std::move(plan);
    emit reset();
    start(m_plan->count(),
          [this, own = m_plan, folder, options = std::move(slurm)](const std::stop_token &stop) {
              const auto pass = [&](std::uint64_t run, const Result &result) {
                  post([trial = Trial{run, own->caseOf(run), result}](Inbox &inbox) {
                      inbox.trials.push_back(trial);
                  });
              };
              Journal journal(*own, folder);
              post([&](Inbox &inbox) { inbox.resumed = journal.results().size(); });
              for (const auto &[run, result] : journal.results())
                  pass(run, result);
              if (!options) {
                  journal.complete({}, QThread::idealThreadCount(), stop, pass);
                  return;
              }
              Slurm cluster(*own, journal, *options);
              if (cluster.tasksInQueue() == 0)
                  cluster.submit();
              cluster.watch(stop, pass);
              if (m_cancelsJob)
                  Slurm::cancel(folder);
              else if (!stop.stop_requested())
                  cluster.requireAll();
          });
}

void StudyModel::searchBoundary(std::size_t column)
{
    std::vector<Crossing> crossings = crossingsOf(*m_plan, m_trials, column);
    if (crossings.empty()) {
        emit failed({Severity::Error,
                     Message("study.no-boundary",
                             "no pass lies next to a failure along '%1', so widen its range and run again"),
                     {},
                     {m_plan->columns()[column]}});
        return;
    }
    start(crossings.size() * usualHalvings, [this, own = m_plan,
                                             crossings](const std::stop_token &stop) mutable {
        narrow(*own, crossings, usualHalvings, QThread::idealThreadCount(), stop,
               [this](const Trial &probe) { post([&](Inbox &inbox) { inbox.trials.push_back(probe); }); });
        post([&](Inbox &inbox) { inbox.boundary = crossings; });
    });
}

void StudyModel::cancel()
{
    m_cancelsJob = true;
    m_thread.request_stop();
}

void StudyModel::clear()
{
    m_thread = {};
    m_collector.stop();
    emit aboutToReset();
    m_plan.reset();
    m_inbox = {};
    m_results.clear();
    m_trials.clear();
    m_boundary.clear();
    emit reset();
    emit changed();
}

void StudyModel::rejudge(const Plan &plan)
{
    const auto textsOf = [](const Plan &own) { return own.criteria() | std::views::transform(textOf); };
    if (std::ranges::equal(textsOf(plan), textsOf(*m_plan)))
        return;
    emit aboutToReset();
    m_plan = std::make_shared<Plan>(m_plan->withCriteriaOf(plan));
    m_boundary.clear();
    m_isSearchOutdated = true;
    emit reset();
    emit changed();
}

void StudyModel::start(std::uint64_t total, std::function<void(const std::stop_token &)> work)
{
    m_done = m_resumed = 0;
    m_total = total;
    m_cancelsJob = false;
    m_isSearchOutdated = false;
    m_clock.start();
    m_collector.start(usualPause);
    m_thread = std::jthread([this, job = std::move(work)](const std::stop_token &stop) {
        std::optional<Problem> failure;
        try {
            job(stop);
        } catch (const Refusal &refusal) {
            failure = refusal.problem();
        } catch (const std::exception &error) {
            failure = Problem{
                Severity::Error, Message("study.broken", "the study has broken off: %1"), {}, {error.what()}};
        }
        post([&](Inbox &inbox) {
            inbox.failure = failure;
            inbox.isOver = true;
        });
    });
    emit changed();
}

void StudyModel::post(const std::function<void(Inbox &)> &fill)
{
    const std::scoped_lock lock(m_mutex);
    fill(m_inbox);
}

/// The more there is to show, the less often it is shown.
void StudyModel::collect()
{
    QElapsedTimer cost;
    cost.start();
    Inbox news;
    post([&](Inbox &inbox) { std::swap(inbox, news); });
    m_done += news.trials.size();
    m_resumed += news.resumed;
    for (Trial &trial : news.trials) {
        if (trial.run)
            m_results.emplace(*trial.run, trial.result);
        m_trials.push_back(std::move(trial));
    }
    if (news.boundary && !m_isSearchOutdated)
        m_boundary = *news.boundary;
    if (news.isOver) {
        m_thread = {};
        m_collector.stop();
    }
    if (news.isOver || !news.trials.empty())
        emit changed();
    m_collector.setInterval(std::max(usualPause, std::chrono::milliseconds(10 * cost.elapsed())));
    if (news.failure)
        emit failed(*news.failure);
}

} // namespace twinlane

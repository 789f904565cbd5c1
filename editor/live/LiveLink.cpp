#include "editor/live/LiveLink.h"

#include "core/history/OpenEnd.h"
#include "viewer/look/Words.h"

namespace twinlane {

LiveLink::LiveLink(Session &session) : m_session(session)
{
    connect(&session, &Session::projectChanged, this, [this] {
        if (isRunning() && m_thread.request_stop())
            emit m_session.remarked(tr("The live run has ended, since the project has changed."));
    });
    connect(&session, &Session::opened, this, [this] { m_hasOtherProject = true; });
    connect(&m_standInWatch, &QTimer::timeout, this, &LiveLink::checkStandIn);
}

LiveLink::~LiveLink() = default;

void LiveLink::start(Settings settings)
{
    if (isRunning())
        return;
    RunInputs inputs = m_session.project().runInputs(openEnd);
    inputs.keepsSignals = true;
    m_server = std::make_unique<serve::Server>(inputs, settings.server);
    m_settings = std::move(settings);
    m_settings.server.port = m_server->port();
    m_status = {};
    m_hasOtherProject = false;
    m_thread =
        std::jthread([this, store = m_session.store(), publish = m_session.showLiveRun(m_server->inputs())](
                         const std::stop_token &end) { work(end, store, publish); });
    if (const std::optional<bridge::LocalStandIn::Options> &options = m_settings.standIn) {
        m_standIn =
            std::make_unique<bridge::LocalStandIn>(m_server->port(), m_settings.server.token, *options);
        m_standInWatch.start(std::chrono::milliseconds(250));
    }
    Playback &playback = m_session.playback();
    m_usualPace = playback.pace();
    playback.setPace(infinity);
    playback.setPlaying(true);
    emit changed();
}

void LiveLink::order(serve::Order order)
{
    if (m_server)
        m_server->post(std::move(order));
}

void LiveLink::work(const std::stop_token &end, const Store &store, const std::function<void(Run)> &publish)
{
    Run run;
    QString failure;
    std::stop_source stop;
    const std::stop_callback passOn(end, [&stop] { stop.request_stop(); });
    const auto watchMemory = [&](const History &history) {
        constexpr std::size_t mostBudgets = 8;
        if (history.bytesInMemory() > mostBudgets * store.budget() && stop.request_stop())
            failure = tr("The live run has ended, since it would fill the memory. The command line can "
                         "record longer ones.");
    };
    const auto tell = [this](const serve::ServerStatus &status) {
        QMetaObject::invokeMethod(this, [this, status] { showStatus(status); }, Qt::QueuedConnection);
    };
    try {
        run.history = m_server->run(
            stop.get_token(), {watchMemory, [&](History history) { publish({std::move(history)}); }, tell},
            &store);
        publish(run);
    } catch (const std::exception &error) {
        failure = tr("The live run has failed: %1").arg(error.what());
    }
    QMetaObject::invokeMethod(this, [this, run, failure] { finish(run, failure); }, Qt::QueuedConnection);
}

void LiveLink::showStatus(const serve::ServerStatus &status)
{
    const std::optional<Pose> before = std::exchange(m_status, status).viewpoint;
    if (status.viewpoint && status.viewpoint != before)
        emit viewpointGiven(*status.viewpoint);
    emit changed();
}

void LiveLink::checkStandIn()
{
    if (const QString now = toQt(m_standIn->trouble()); std::exchange(m_trouble, now) != now)
        emit changed();
}

void LiveLink::finish(const Run &run, const QString &failure)
{
    m_thread = {};
    m_standInWatch.stop();
    m_trouble.clear();
    m_standIn.reset();
    m_server.reset();
    Playback &playback = m_session.playback();
    if (!m_hasOtherProject && playback.isPlaying() && playback.pace() == infinity)
        playback.skip(openEnd);
    if (playback.pace() == infinity)
        playback.setPace(m_usualPace);
    if (!failure.isEmpty())
        emit m_session.refused(failure);
    emit changed();
    if (!m_hasOtherProject && run.history.end() > Time())
        emit finished(run);
}

} // namespace twinlane

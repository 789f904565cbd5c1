#pragma once

#include "core/bridge/LocalStandIn.h"
#include "core/serve/Server.h"
#include "editor/session/Session.h"

#include <QObject>
#include <QTimer>

#include <thread>

namespace twinlane {

/// Serves the open project to other programs on a thread of its own, and shows that run in the session.
class LiveLink : public QObject
{
    Q_OBJECT

public:
    struct Settings {
        serve::ServerOptions server;
        std::optional<bridge::LocalStandIn::Options> standIn; ///< In place of a real robot.
    };

    explicit LiveLink(Session &session);
    ~LiveLink() override;
    Q_DISABLE_COPY_MOVE(LiveLink)

    [[nodiscard]] bool isRunning() const { return m_server != nullptr; }
    [[nodiscard]] bool isTwin() const { return isRunning() && !m_settings.server.twin.empty(); }
    /// With the port that it has got.
    [[nodiscard]] const Settings &settings() const { return m_settings; }
    [[nodiscard]] const serve::ServerStatus &status() const { return m_status; }
    /// Why the stand-in has failed to join, or was dropped. Empty while all is well.
    [[nodiscard]] const QString &trouble() const { return m_trouble; }

    /// Throws Refusal.
    void start(Settings settings);
    /// finished() follows shortly. A real robot is stopped.
    void end() { m_thread.request_stop(); }
    /// It does nothing unless it is running.
    void order(serve::Order order);

Q_SIGNALS:
    void changed();
    void viewpointGiven(const twinlane::Pose &eye);
    void finished(const twinlane::Run &run);

private:
    void work(const std::stop_token &end, const Store &store, const std::function<void(Run)> &publish);
    void showStatus(const serve::ServerStatus &status);
    void checkStandIn();
    void finish(const Run &run, const QString &failure);

    Session &m_session;
    Settings m_settings;
    serve::ServerStatus m_status;
    QString m_trouble;
    QTimer m_standInWatch;
    double m_usualPace = 1.0; ///< The playback's, which keeps up with the run meanwhile.
    bool m_hasOtherProject = false;
    std::unique_ptr<serve::Server> m_server;
    std::unique_ptr<bridge::LocalStandIn> m_standIn;
    std::jthread m_thread; ///< The last member, since it uses the others.
};

} // namespace twinlane

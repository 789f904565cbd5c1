#include "editor/time/Driving.h"

#include "core/authoring/Interventions.h"
#include "viewer/look/Words.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QTimer>

namespace twinlane {

Driving::Driving(Session &session, Viewport &viewport)
    : m_session(session), m_viewport(viewport), m_banner(new Label({}, "card", &viewport))
{
    m_banner->hide();
    connect(&session.playback(), &Playback::transportChanged, this, [this] {
        if (!m_session.playback().isPlaying())
            stop(true);
    });
    connect(&session.playback(), &Playback::timeChanged, this, [this](Time previous) {
        if (m_isActive && m_session.playback().time() < previous) {
            advanceTo(previous);
            stop(true);
        }
    });
    connect(&session, &Session::projectChanged, this, [this] {
        if (m_isEditing || !m_isActive)
            return;
        // Another edit ends the drive, unless it has taken the drive away.
        const bool remains =
            std::ranges::any_of(m_session.project().interventions,
                                [this](const Intervention &own) { return own.doesTheSameAs(m_taking); });
        if (remains)
            QTimer::singleShot(0, this, [this] { stop(true); });
        else
            stop(false);
    });
}

void Driving::start(const std::string &agent, Time begin)
{
    stop(true);
    m_gesture = m_session.newGesture();
    m_keys.clear();
    m_inputs = {};
    m_latest = begin;
    m_taking = {begin, agent, WheelOrder{DriverInputs()}};
    Playback &playback = m_session.playback();
    if (!m_session.tryTrafficEdit(
            tr("Take the wheel"),
            [&](const Project &project) { return authoring::takeWheel(project, agent, begin); }, m_gesture))
        return;
    playback.setLoop({}, {});
    playback.setPace(std::min(playback.pace(), 1.0));
    playback.setPlaying(true);
    m_viewport.setCameraMode(CameraMode::Follow);
    m_viewport.setFocus();
    m_banner->setText(
        tr("You are driving %1 · Up speeds up, Down brakes, Left and Right steer · Space or Esc lets go")
            .arg(toQt(agent)));
    m_banner->resize(m_banner->sizeHint().boundedTo(m_viewport.size() - QSize(24, 0)));
    m_banner->move((m_viewport.width() - m_banner->width()) / 2, 52);
    m_banner->show();
    m_isActive = true;
    qApp->installEventFilter(this);
}

bool Driving::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::ApplicationDeactivate) // The keys' releases would be missed.
        m_session.playback().setPlaying(false);
    const auto *key = dynamic_cast<QKeyEvent *>(event);
    const bool isArrow = key && key->key() >= Qt::Key_Left && key->key() <= Qt::Key_Down;
    if (!key || (!isArrow && key->key() != Qt::Key_Escape) || !watched->isWidgetType())
        return false;
    event->accept(); // In place of their shortcuts.
    if (key->isAutoRepeat() || event->type() == QEvent::ShortcutOverride)
        return true;
    if (!isArrow) {
        m_session.playback().setPlaying(false);
        return true;
    }
    if (event->type() == QEvent::KeyPress)
        m_keys.insert(key->key());
    else
        m_keys.erase(key->key());
    writeInputs();
    return true;
}

void Driving::writeInputs()
{
    const auto down = [this](Qt::Key key) { return m_keys.contains(key) ? 1.0 : 0.0; };
    const DriverInputs inputs{m_keys.contains(Qt::Key_Down) ? -1.0 : down(Qt::Key_Up),
                              down(Qt::Key_Left) - down(Qt::Key_Right)};
    if (std::exchange(m_inputs, inputs) != inputs)
        edit([&](const Project &project) { return authoring::addDriverInputs(project, m_latest, inputs); });
}

void Driving::stop(bool letsGo)
{
    if (!std::exchange(m_isActive, false))
        return;
    qApp->removeEventFilter(this);
    m_banner->hide();
    if (letsGo)
        edit([this](const Project &project) { return authoring::letGoOfWheel(project, m_latest); });
}

void Driving::advanceTo(Time time)
{
    const Time step = m_session.project().settings.step;
    m_latest = std::max(m_latest, (time / step + 1) * step);
}

void Driving::edit(const Session::Authoring &author)
{
    const QScopedValueRollback editing(m_isEditing, true);
    advanceTo(m_session.playback().time());
    m_session.tryTrafficEdit(tr("Take the wheel"), author, m_gesture);
}

} // namespace twinlane

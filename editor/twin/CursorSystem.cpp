#include "editor/twin/CursorSystem.h"

#include "core/project/ReadSurvey.h"
#include "core/twin/Vicinity.h"
#include "editor/twin/SystemPicker.h"
#include "viewer/look/Words.h"

#include <QMenu>
#include <QSettings>

namespace twinlane {

namespace {

constexpr auto settingKey = "window/cursorSystem";

} // namespace

CursorSystem::CursorSystem(Session &session, QWidget *parent) : QToolButton(parent), m_session(session)
{
    setAccessibleName(tr("Coordinates of the pointer"));
    setToolTip(tr("Choose the coordinate system in which the pointer is shown"));
    setProperty("role", "link");
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(InstantPopup);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &CursorSystem::fillMenu);
    connect(&session, &Session::opened, this, [this] { setVisible(m_session.isOpen()); });
    choose(QSettings().value(settingKey).toString().toStdString());
}

QString CursorSystem::textFor(Vec3 place)
{
    const std::optional<Vec2> at = m_system.empty() ? std::nullopt : frames().fromMap(m_system, place.xy());
    if (!at) {
        const QString own = tr("x %1  y %2").arg(Words::fixed(place.x, 1), Words::fixed(place.y, 1));
        return m_system.empty() ? own : tr("%1 (not georeferenced)").arg(own);
    }
    return frames().system(m_system).isGeographic()
               ? tr("lat %1°  lon %2°").arg(Words::fixed(at->y, 7), Words::fixed(at->x, 7))
               : tr("E %1  N %2").arg(Words::fixed(at->x, 2), Words::fixed(at->y, 2));
}

void CursorSystem::fillMenu()
{
    std::set<std::string> systems{{}, geo::wgs84, m_system};
    for (const xml::Element &part : surveyElement(m_session.project()).children())
        systems.emplace(part.value("system"));
    menu()->clear();
    for (const std::string &system : systems) {
        const QString title =
            system.empty() ? tr("The Map's x and y") : systemTitle(system).left(80).replace('&', "&&");
        QAction *action = menu()->addAction(title, this, [this, system] { choose(system); });
        action->setCheckable(true);
        action->setChecked(system == m_system);
    }
    menu()->addSeparator();
    menu()->addAction(tr("Another System…"), this, [this] {
        const std::optional<Vec2> middle =
            twin::Vicinity(*m_session.project().network, frames()).geodeticMiddle();
        choose(SystemPicker::ask(window(), tr("Coordinate System"), middle, {}).value_or(m_system));
    });
}

void CursorSystem::choose(const std::string &system)
{
    m_system = system;
    QSettings().setValue(settingKey, toQt(system));
    setText((system.empty()       ? tr("Map")
             : system.size() > 16 ? tr("Custom")
                                  : toQt(system).replace('&', "&&"))
            + " ▾");
}

const twin::Frames &CursorSystem::frames()
{
    if (m_frames.map().georeference() != m_session.project().network->map().georeference)
        m_frames = framesOf(m_session.project());
    return m_frames;
}

} // namespace twinlane

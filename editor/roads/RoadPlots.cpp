#include "editor/roads/RoadPlots.h"

#include <QHBoxLayout>

namespace twinlane {

RoadPlots::RoadPlots(Session &session)
    : m_session(session),
      m_section(new CrossSectionView(session)),
      m_profiles{new ProfilePlot(session, roadwork::Vertical::Elevation),
                 new ProfilePlot(session, roadwork::Vertical::Banking)}
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_section, 4);
    row->addWidget(m_profiles[0], 4);
    row->addWidget(m_profiles[1], 3);
}

bool RoadPlots::refresh()
{
    const RoadSelection selection = roadSelectionOf(m_session);
    if (selection.onlyRoad().empty())
        return false;
    const RoadNetwork &network = *m_session.project().network;
    const std::shared_ptr<const Road> &road =
        network.roads().shared(network.findRoad(selection.onlyRoad()).index());
    const LaneSection &section = selection.lanes.empty() ? road->sectionAt(road->length / 2)
                                                         : road->sections[selection.lanes.front().section];
    m_section->setRoad(road, (section.s + section.end) / 2,
                       selection.lanes.empty() ? std::nullopt : std::optional(selection.lanes.front().lane));
    for (ProfilePlot *plot : m_profiles)
        plot->setRoad(road);
    return true;
}

} // namespace twinlane

#pragma once

#include "editor/roads/CrossSectionView.h"
#include "editor/roads/ProfilePlot.h"

namespace twinlane {

/// The cross-section, elevation and banking of the selected road or lane.
class RoadPlots : public QWidget
{
    Q_OBJECT

public:
    explicit RoadPlots(Session &session);

    /// Returns whether the selection has a road to show.
    bool refresh();

private:
    Session &m_session;
    CrossSectionView *m_section;
    std::array<ProfilePlot *, 2> m_profiles;
};

} // namespace twinlane

#pragma once

#include "editor/twin/SurveyModel.h"
#include "viewer/scene/Viewport.h"

#include <QFutureWatcher>

namespace twinlane {

/// Reads the survey's orthophoto and point cloud in the background, and shows them in every workspace.
class SiteLayerLoader : public QObject
{
    Q_OBJECT

public:
    SiteLayerLoader(Session &session, Viewport &viewport);

    [[nodiscard]] bool isBusy() const { return m_photo.isBusy || m_cloud.isBusy; }

private:
    struct Loaded {
        Underlay::Picture picture;
        std::shared_ptr<const twin::Cloud> cloud;
        std::optional<Problem> problem;
    };
    struct Slot {
        twin::SiteLayer layer;
        Georeference georeference;
        QFutureWatcher<Loaded> loading;
        bool isBusy = false;
    };
    using Reader = Loaded (*)(const twin::SiteLayer &, const RoadNetwork &, const twin::Frames &);

    [[nodiscard]] static Loaded readPhoto(const twin::SiteLayer &layer, const RoadNetwork &network,
                                          const twin::Frames &frames);
    [[nodiscard]] static Loaded readCloud(const twin::SiteLayer &layer, const RoadNetwork &network,
                                          const twin::Frames &frames);
    void refresh();
    void load(Slot &slot, const twin::SiteLayer &layer, Reader read);
    [[nodiscard]] Loaded finish(Slot &slot);
    void showPhoto();

    Session &m_session;
    Viewport &m_viewport;
    Slot m_photo;
    Slot m_cloud;
    Underlay::Picture m_picture;
};

} // namespace twinlane

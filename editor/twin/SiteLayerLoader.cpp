#include "editor/twin/SiteLayerLoader.h"

#include "core/project/ReadSurvey.h"
#include "viewer/look/Words.h"

#include <QFile>
#include <QImageReader>
#include <QtConcurrentRun>

namespace twinlane {

SiteLayerLoader::SiteLayerLoader(Session &session, Viewport &viewport)
    : m_session(session), m_viewport(viewport)
{
    connect(&session, &Session::projectChanged, this, &SiteLayerLoader::refresh);
    connect(&session, &Session::workspaceChanged, this, &SiteLayerLoader::showPhoto);
    connect(&m_photo.loading, &QFutureWatcherBase::finished, this, [this] {
        m_picture = finish(m_photo).picture;
        showPhoto();
    });
    connect(&m_cloud.loading, &QFutureWatcherBase::finished, this,
            [this] { m_viewport.setCloud(finish(m_cloud).cloud); });
}

SiteLayerLoader::Loaded SiteLayerLoader::readPhoto(const twin::SiteLayer &layer, const RoadNetwork &network,
                                                   const twin::Frames &frames)
{
    constexpr double widestTexture = 4096;
    std::error_code ignored;
    QImageReader reader(std::filesystem::is_regular_file(layer.file, ignored)
                            ? QFile::decodeName(layer.file.c_str())
                            : QString());
    const QSizeF size = reader.size();
    QImage image = reader.read();
    if (image.isNull() || size.isEmpty())
        throw Refusal(Message("photo.unreadable",
                              "the orthophoto is missing, not an image, or larger than 64 million pixels"),
                      {layer.file.string()});
    const twin::PlacedPhoto placed =
        placePhoto(layer, {size.width(), size.height()}, frames, twin::Vicinity(network, frames));
    // The scene wants square pixels, and rows that run down the page.
    const QSizeF ground(placed.right.length(), placed.down.length());
    const double longest = std::min(std::max(size.width(), size.height()), widestTexture);
    image = image
                .scaled(ground.scaled(longest, longest, Qt::KeepAspectRatio).toSize().expandedTo({1, 1}),
                        Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .mirrored(false, placed.right.cross(placed.down) > 0.0);
    return {{image, withZ(placed.middle, twin::levelNear(network, placed.middle)), ground.width(),
             placed.right.angle()}};
}

SiteLayerLoader::Loaded SiteLayerLoader::readCloud(const twin::SiteLayer &layer, const RoadNetwork &network,
                                                   const twin::Frames &frames)
{
    twin::RawCloud raw = twin::readCloud(readFile(layer.file), layer.file);
    auto cloud = std::make_shared<const twin::Cloud>(
        placeCloud(std::move(raw), layer, frames, twin::Vicinity(network, frames)));
    const std::vector<Problem> &doubts = cloud->problems.list();
    return {{}, cloud, doubts.empty() ? std::nullopt : std::optional(doubts.front())};
}

void SiteLayerLoader::refresh()
{
    const twin::Survey layers = readSiteLayers(surveyElement(m_session.project()));
    load(m_photo, layers.photo, readPhoto);
    load(m_cloud, layers.cloud, readCloud);
    showPhoto();
}

void SiteLayerLoader::load(Slot &slot, const twin::SiteLayer &layer, Reader read)
{
    const std::shared_ptr<const RoadNetwork> network = m_session.project().network;
    const twin::SiteLayer old = std::exchange(slot.layer, layer);
    const bool hasMoved =
        std::exchange(slot.georeference, network->map().georeference) != network->map().georeference;
    if (old.file == layer.file && (layer.file.empty() || (old.datum == layer.datum && !hasMoved)))
        return;
    slot.isBusy = true;
    slot.loading.setFuture(QtConcurrent::run([layer, network, read]() -> Loaded {
        try {
            return layer.file.empty()
                       ? Loaded()
                       : read(layer, *network, {network->map().georeference, {layer.file.string()}});
        } catch (const Refusal &refusal) {
            return {.problem = refusal.problem()};
        }
    }));
}

SiteLayerLoader::Loaded SiteLayerLoader::finish(Slot &slot)
{
    Loaded loaded = slot.loading.result();
    slot.isBusy = false;
    if (loaded.problem)
        emit m_session.refused(Words::of(loaded.problem->where) + ": " + Words::of(*loaded.problem));
    else if (loaded.cloud)
        emit m_session.remarked(
            tr("The cloud has %1 points")
                .arg(QLocale().toString(static_cast<qulonglong>(loaded.cloud->points.size()))));
    return loaded;
}

void SiteLayerLoader::showPhoto()
{
    m_picture.opacity = m_photo.layer.opacity;
    m_picture.showsThrough = m_session.workspace() == Workspace::Twin ? 0.45 : 0.0;
    m_viewport.setPhoto(m_picture);
}

} // namespace twinlane

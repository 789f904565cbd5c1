#include "editor/twin/SiteLayerLoader.h"

#include "core/project/ReadSurvey.h"
#include "viewer/look/Words.h"

#include <QFile>
#include <QImageReader>
#include <QtConcurrentRun>

namespace twinlane {

namespace {

constexpr int maxMegapixels = 64;

/// Aerial TIFFs often have near infrared as their fourth band, which Qt takes for opacity. A true mask is
/// clear or opaque nearly everywhere.
bool hasInfraredForAlpha(const QImage &image)
{
    if (!image.hasAlphaChannel())
        return false;
    constexpr int side = 64;
    const QImage sample = image.scaled(side, side).convertToFormat(QImage::Format_Alpha8);
    const auto partial = std::count_if(sample.constBits(), sample.constBits() + sample.sizeInBytes(),
                                       [](uchar alpha) { return alpha > 0 && alpha < 255; });
    return partial > side * side / 10;
}

QImage readPixels(const Path &file)
{
    std::error_code ignored;
    // A world file counts the pixels as they are stored, so an Exif orientation is not applied.
    QImageReader reader(std::filesystem::is_regular_file(file, ignored) ? QFile::decodeName(file.c_str())
                                                                        : QString());
    if (const QSizeF size = reader.size(); size.width() * size.height() > maxMegapixels * 1024.0 * 1024.0)
        throw Refusal(Message("photo.large",
                              "the orthophoto has more than %1 million pixels; crop it or scale it down"),
                      {file.string()}, {std::to_string(maxMegapixels)});
    const bool isTiff = reader.format().startsWith("tif");
    QImage image = reader.read();
    if (image.isNull())
        throw Refusal(Message("photo.unreadable",
                              "the orthophoto is missing, damaged, or not a PNG, JPEG, TIFF or BMP image"),
                      {file.string()});
    if (isTiff && hasInfraredForAlpha(image))
        image.convertTo(QImage::Format_RGB32);
    return image;
}

} // namespace

SiteLayerLoader::SiteLayerLoader(Session &session, Viewport &viewport)
    : m_session(session), m_viewport(viewport)
{
    // In MiB, for every image of the program. A pixel of 16-bit colours takes eight bytes.
    QImageReader::setAllocationLimit(maxMegapixels * 8);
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
    QImage image = readPixels(layer.file);
    const QSizeF size = image.size();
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

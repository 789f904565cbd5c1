#include "viewer/scene/WeatherView.h"

#include "core/base/Random.h"
#include "core/base/Text.h"
#include "core/world/Daylight.h"

#include <ranges>

namespace twinlane {

namespace {

constexpr double highSun = 0.9; ///< An elevation at which the scene has its baked colours.

QVector3D blend(QVector3D from, QVector3D to, double share)
{
    return from + (to - from) * static_cast<float>(std::clamp(share, 0.0, 1.0));
}

/// Squares without a size, at random places in the unit cube. flakes.vert moves and widens them.
Mesh flakeSeeds()
{
    constexpr int count = 3000;
    constexpr std::array<std::array<float, 3>, 4> corners{{{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}}};
    Mesh mesh;
    Random random(1, 0);
    for (int i = 0; i < count; ++i) {
        const Vec3 seed{random.uniform(), random.uniform(), random.uniform()};
        mesh.quad(seed, seed, seed, seed, {.glows = true});
        const std::span<Vertex3> square = mesh.vertices().last(corners.size());
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            square[corner].shift = corners.at(corner);
            square[corner].finish = static_cast<float>(i) / count;
        }
    }
    return mesh;
}

/// A stated sun counts until the clock is set again, and moves with a clock that runs.
double sunElevationAt(std::span<const StateChange> changes, Time time)
{
    std::optional<Time> clockAtZero;
    bool runs = false;
    double offset = 0.0;
    Time clockSetAt{};
    const auto byClock = [&](Time when) {
        return clockAtZero ? sunAt(*clockAtZero + (runs ? when : clockSetAt)).elevation : highSun;
    };
    for (const StateChange &change : changes) {
        if (change.name == "TimeOfDay.animation") {
            runs = change.value == "true" || change.value == "1";
        } else if (change.name == "TimeOfDay.dateTime") {
            const std::optional<Time> shown = localTimeOf(change.value);
            clockAtZero = shown ? std::optional(*shown - change.time) : std::nullopt;
            clockSetAt = change.time;
            offset = 0.0;
        } else if (change.name == "Sun.elevation") {
            offset = std::asin(std::sin(parseFinite(change.value).value_or(highSun))) - byClock(change.time);
        }
    }
    return byClock(time) + offset;
}

} // namespace

WeatherView::WeatherView(QObject *parent) : QObject(parent), m_flakes(new ScenePart(ScenePart::Film, this))
{
    m_flakes->setMesh(flakeSeeds());
    m_flakes->setHidden(true);
    showSky({}, highSun);
}

void WeatherView::show(const History &history, Time time, const Camera &camera)
{
    collectChanges(history);
    const std::span past(m_changes.begin(),
                         std::ranges::upper_bound(m_changes, time, {}, &StateChange::time));
    Weather weather;
    for (const StateChange &change : past)
        weather.set(change.name, change.value);
    showSky(weather, sunElevationAt(past, time));

    // From afar the true fog would hide what is being edited, so it thins, and begins just before the target.
    const double distance = camera.distance();
    const bool isPlan = camera.fieldOfView < 0.2;
    m_fog = {static_cast<float>(std::min(weather.extinction(), (isPlan ? 0.5 : 1.5) / distance)),
             static_cast<float>(0.85 * distance)};

    // The cube grows in steps, so that flakes stay put while the camera moves.
    const double edge = std::exp2(std::ceil(std::log2(std::max(1.5 * camera.span, 20.0))));
    const double amount = weather.snow() + weather.rain() / 4;
    m_shower = {static_cast<float>(std::min(0.45 * std::sqrt(amount), 1.0)),
                weather.rain() > 0.0 ? 1.0F : 0.0F, static_cast<float>(edge),
                static_cast<float>(std::max(distance - edge / 2, edge / 2))};
    m_flakes->setHidden(amount == 0.0 || isPlan || camera.span > 300); // They would pass for agents there.
    emit changed();
}

/// A history mostly just grows, so only its new chunks are read.
void WeatherView::collectChanges(const History &history)
{
    const std::vector<std::shared_ptr<const Chunk>> &chunks = history.chunks();
    if (m_chunksSeen > chunks.size() || (m_chunksSeen > 0 && chunks[m_chunksSeen - 1] != m_lastSeen.lock())) {
        m_changes.clear();
        m_chunksSeen = 0;
    }
    for (; m_chunksSeen < chunks.size(); ++m_chunksSeen) {
        m_lastSeen = chunks[m_chunksSeen];
        std::ranges::copy_if(
            chunks[m_chunksSeen]->changes, std::back_inserter(m_changes),
            [](const StateChange &change) { return change.topic == StateChange::Topic::Environment; });
    }
}

/// Night stays light enough to work in.
void WeatherView::showSky(const Weather &weather, double sunElevation)
{
    const bool isSnowy = weather.snow() > 0.0;
    const bool isIcy = !isSnowy && weather.friction() < 0.3;
    const bool isWet = !isSnowy && !isIcy && (weather.rain() > 0.0 || weather.isRoadWet);
    m_cover = {isSnowy ? 1.0F : isIcy ? 0.3F : 0.0F, isWet ? 1.0F : 0.0F, isIcy ? 1.0F : 0.0F};

    const double gloom = weather.snow() + weather.rain() > 0.0 ? 1.0 : 2000 / weather.visibility;
    const double dusk = (0.25 - sunElevation) / 0.23;
    const double night = (0.02 - sunElevation) / 0.17;
    const auto byHour = [&](QVector3D atNoon, QVector3D atDusk, QVector3D atNight) {
        return blend(blend(atNoon, atDusk, dusk), atNight, night);
    };
    const QVector3D darkness(0.42F, 0.47F, 0.64F);
    const QVector3D cloud = byHour({0.66F, 0.69F, 0.73F}, {0.5F, 0.47F, 0.5F}, {0.15F, 0.17F, 0.23F})
                            * (weather.rain() > 0.0 ? 0.8F : 1.0F);
    m_daylight = blend(byHour({1, 1, 1}, {0.98F, 0.8F, 0.7F}, darkness),
                       byHour({0.9F, 0.91F, 0.93F}, {0.74F, 0.7F, 0.72F}, darkness), gloom);
    m_horizon =
        blend(byHour({0.62F, 0.69F, 0.75F}, {0.8F, 0.58F, 0.44F}, {0.1F, 0.13F, 0.21F}), cloud, gloom);
    m_zenith = blend(byHour({0.29F, 0.45F, 0.68F}, {0.2F, 0.27F, 0.48F}, {0.02F, 0.03F, 0.09F}),
                     cloud * 0.85F, gloom);
    m_ground = blend({0.235F, 0.298F, 0.243F}, {0.8F, 0.83F, 0.88F}, 0.94 * m_cover.x())
               * (1 - 0.12F * m_cover.y()) * m_daylight;
}

} // namespace twinlane

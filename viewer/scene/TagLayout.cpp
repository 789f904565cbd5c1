#include "viewer/scene/TagLayout.h"

#include <QFontMetricsF>

#include <algorithm>
#include <array>
#include <cmath>

namespace twinlane {

namespace {

constexpr double gap = 4.0; ///< Pixels, as are the next two.
constexpr double dotRadius = 5.0;
constexpr double smallestVisible = 5.0;

struct Wish {
    Tag tag;
    QRectF named; ///< The pixels of what it names.
    bool prefersSide = false;
};

QRectF dotAround(QPointF pixel)
{
    return {pixel - QPointF(dotRadius, dotRadius), QSizeF(2 * dotRadius, 2 * dotRadius)};
}

std::optional<Wish> wishOf(const Camera &camera, const Figure &figure)
{
    constexpr double steep = 1.2; // Radians.
    const Box &box = figure.body.box;
    const std::optional<QPointF> center = camera.project(figure.pose.toWorld(box.center));
    const std::optional<QRectF> area = areaOf(camera, figure);
    if (!center || !area || !QRectF(QPointF(), camera.size).contains(*center))
        return std::nullopt;
    const double pixel = (figure.pose.position - camera.pose().position).length() * camera.pixelAngle();
    const double size = std::max({box.length, box.width, box.height * std::cos(camera.pitch)}) / pixel;
    Tag tag{figure.label, figure.color, {}, *center, size < smallestVisible, figure.highlight > 0.0F};
    tag.color.setAlphaF(1.0F);
    // Seen from above, the place over one who drives up or down the screen is its neighbour's in the lane.
    const bool drivesUpright =
        isVehicle(figure.body.kind) && std::abs(std::cos(figure.pose.heading - camera.yaw)) > 0.8;
    return Wish{tag, *area, camera.pitch > steep && drivesUpright};
}

/// Where the middle of the label's lower edge may be, the best first.
std::array<QPointF, 8> placesFor(const Wish &wish, QSizeF label)
{
    const QRectF around = wish.named.adjusted(-gap, -gap, gap, gap);
    const QPointF above(around.center().x(), around.top());
    const QPointF below(around.center().x(), around.bottom() + label.height());
    const double level = around.center().y() + label.height() / 2;
    const QPointF right(around.right() + label.width() / 2, level);
    const QPointF left(around.left() - label.width() / 2, level);
    const QPointF aside(label.width() / 2 - dotRadius, 0);
    if (wish.prefersSide)
        return {right, left, above, below, above - aside, above + aside, below - aside, below + aside};
    return {above, below, above - aside, above + aside, right, left, below - aside, below + aside};
}

double overlapOf(const QRectF &area, const std::vector<QRectF> &others)
{
    double sum = 0.0;
    for (const QRectF &other : others) {
        const QRectF both = area.intersected(other);
        sum += both.width() * both.height();
    }
    return sum;
}

/// Covering a label is worse than covering an agent or leaving the view, of which a corner does no harm.
void place(Wish &wish, const QRectF &view, const std::vector<QRectF> &bodies, std::vector<QRectF> &labels)
{
    constexpr double harmless = 30.0; // Square pixels.
    Tag &tag = wish.tag;
    const QRectF atOrigin = areaOf(tag).translated(-tag.top);
    const auto harmAt = [&](QPointF top) {
        const QRectF area = atOrigin.translated(top);
        const double outside = area.width() * area.height() - overlapOf(area, {view});
        return std::pair(overlapOf(area, labels), std::max(overlapOf(area, bodies) + outside, harmless));
    };
    tag.top = std::ranges::min(placesFor(wish, atOrigin.size()), {}, harmAt);
    if (harmAt(tag.top).first > 0.0 && !tag.isStrong)
        tag.text.clear();
    else
        labels.push_back(atOrigin.translated(tag.top).adjusted(-1, -1, 1, 1));
}

} // namespace

QRectF areaOf(const Tag &tag)
{
    const QFontMetricsF metrics((QFont()));
    const QSizeF size(std::min(metrics.horizontalAdvance(tag.text), 480.0) + 16, metrics.height() + 6);
    return {tag.top - QPointF(size.width() / 2, size.height()), size};
}

std::optional<QRectF> areaOf(const Camera &camera, const Figure &figure)
{
    const Bounds box = figure.body.box.bounds();
    const std::optional<QPointF> center = camera.project(figure.pose.toWorld(box.center()));
    if (!center)
        return std::nullopt;
    QRectF area = dotAround(*center);
    for (unsigned corner = 0; corner < 8; ++corner) {
        const Vec3 local{(corner & 1U) == 0 ? box.min.x : box.max.x,
                         (corner & 2U) == 0 ? box.min.y : box.max.y,
                         (corner & 4U) == 0 ? box.min.z : box.max.z};
        if (const std::optional<QPointF> pixel = camera.project(figure.pose.toWorld(local)))
            area |= QRectF(*pixel, QSizeF(1, 1));
    }
    return area;
}

std::vector<Tag> tagsOf(const Camera &camera, const std::vector<Figure> &figures, std::vector<Note> notes)
{
    const QRectF view(QPointF(), camera.size);
    std::vector<Wish> wishes;
    std::vector<QRectF> bodies;
    for (const Figure &figure : figures) {
        std::optional<Wish> wish = figure.isCrowd ? std::nullopt : wishOf(camera, figure);
        if (!wish)
            continue;
        if (!figure.label.isEmpty()) {
            bodies.push_back(wish->named);
            if (const auto note = std::ranges::find(notes, figure.label, &Note::subject);
                note != notes.end()) {
                wish->tag.text = note->text;
                notes.erase(note);
            }
        }
        wishes.push_back(std::move(*wish));
    }
    for (const Note &note : notes) {
        if (const std::optional<QPointF> pixel = camera.project(note.place); pixel && view.contains(*pixel))
            wishes.push_back({{note.text, note.color}, dotAround(*pixel)});
    }
    std::ranges::stable_partition(wishes, [](const Wish &wish) { return wish.tag.isStrong; });

    std::vector<Tag> tags;
    std::vector<QRectF> labels;
    tags.reserve(wishes.size());
    for (Wish &wish : wishes) {
        if (!wish.tag.text.isEmpty())
            place(wish, view, bodies, labels);
        tags.push_back(std::move(wish.tag));
    }
    return tags;
}

} // namespace twinlane

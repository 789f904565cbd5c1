#include "core/roadwork/Stretches.h"

#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Tracks.h"

namespace twinlane::roadwork {

namespace {

std::vector<Tree> recordsOf(const Tree &tree)
{
    std::vector<Tree> records;
    std::ranges::copy_if(xml::childOf(tree, "planView").children, std::back_inserter(records),
                         [](const Tree &child) { return child.name == "geometry"; });
    std::ranges::stable_sort(records, {}, [](const Tree &record) { return xml::numberOf(record, "s"); });
    return records;
}

void cut(const Track &track, double from, double to)
{
    const double first = std::max(from - track.from, 0.0);
    const std::vector<Tree> records = track.take();
    double inForce = 0.0;
    for (const Tree &record : records)
        inForce = track.startOf(record) <= first + sliver ? track.startOf(record) : inForce;
    for (Tree record : records) {
        const double start = track.startOf(record);
        if (start < inForce || (start > inForce && start > to - track.from - sliver))
            continue;
        if (track.isCubic && start < first)
            setCubic(record, shifted(cubicOf(record), first - start));
        track.put(std::move(record), start - first);
    }
}

/// Returns whether anything is left of it.
bool clipSpan(Tree &span, double from, double to)
{
    const double start = xml::numberOf(span, "s");
    const double length = xml::numberOf(span, "length");
    const double spacing = xml::numberOf(span, "distance");
    const double skipped = std::max(from - start, 0.0);
    const double first = start + (spacing > 0.0 ? std::ceil(skipped / spacing - sliver) * spacing : skipped);
    const double last = std::min(start + length, to - (spacing > 0.0 ? 0.001 : 0.0));
    if (last < first + (spacing > 0.0 ? 0.0 : sliver))
        return false;
    for (const std::string size : {"t", "zOffset", "length", "width", "height", "radius"}) {
        if (length <= 0.0 || xml::valueOf(span, size + "Start").empty()
            || xml::valueOf(span, size + "End").empty())
            continue;
        const double a = xml::numberOf(span, size + "Start");
        const double b = xml::numberOf(span, size + "End");
        setNumber(span, size + "Start", std::lerp(a, b, (first - start) / length));
        setNumber(span, size + "End", std::lerp(a, b, (last - start) / length));
    }
    setNumber(span, "s", first);
    setNumber(span, "length", last - first);
    return true;
}

/// Returns whether anything is left of it. Both ends are open where they are the road's own.
bool clipItem(Tree &item, double from, double to)
{
    if (isSpan(item))
        return clipSpan(item, from, to);
    const double s = xml::numberOf(item, "s");
    if (!xml::findChild(item, "repeat"))
        return s >= from && s < to;
    for (Tree &repeat : xml::takeChildren(item, "repeat")) {
        if (xml::valueOf(repeat, "s").empty())
            setNumber(repeat, "s", s);
        if (clipSpan(repeat, from, to))
            item.children.insert(item.children.begin(), std::move(repeat));
    }
    setNumber(item, "s", std::clamp(s, from, to));
    return xml::findChild(item, "repeat") != nullptr;
}

void clipFurniture(Tree &tree, double from, double to)
{
    for (const std::string_view name : {"objects", "signals"}) {
        Tree *list = xml::findChild(tree, name);
        if (!list || list->children.empty())
            continue;
        for (Tree &item : std::exchange(list->children, {})) {
            if (xml::valueOf(item, "s").empty() || clipItem(item, from, to))
                list->children.push_back(std::move(item));
        }
        dropIfEmpty(tree, name);
    }
}

/// Adds a record after the track's others, unless it only goes on from the last.
void extend(const Track &track, Tree record, double at)
{
    const std::vector<Tree *> records = xml::childrenOf(*track.parent, track.name);
    if (!records.empty() && track.name != "shape") {
        const Tree &last = *records.back();
        xml::set(record, track.start, std::string(xml::valueOf(last, track.start)));
        if (track.isCubic ? continues({track.startOf(last), cubicOf(last)}, {at, cubicOf(record)})
                          : record == last)
            return;
    }
    track.put(std::move(record), at);
}

void appendGeometry(Tree &first, const Tree &second)
{
    const double joint = xml::numberOf(first, "length");
    std::vector<Tree> records = recordsOf(first);
    bool isFirst = true;
    for (Tree &record : recordsOf(second)) {
        Tree &last = records.back();
        const double turn =
            xml::numberOf(xml::childOf(last, "arc"), "curvature") * xml::numberOf(last, "length");
        const bool goesOn =
            std::exchange(isFirst, false) && record.children == last.children
            && (xml::findChild(last, "line") || xml::findChild(last, "arc"))
            && std::abs(signedAngle(xml::numberOf(last, "hdg") + turn - xml::numberOf(record, "hdg"))) < 1e-7;
        if (goesOn) {
            setNumber(last, "length", xml::numberOf(last, "length") + xml::numberOf(record, "length"));
        } else {
            setNumber(record, "s", joint + xml::numberOf(record, "s"));
            records.push_back(std::move(record));
        }
    }
    setGeometry(first, std::move(records));
}

Tree shiftedAlong(Tree extra, double by)
{
    for (Tree *patch : xml::descendantsOf(extra, "CRG")) {
        for (const std::string_view name : {"sStart", "sEnd"})
            setNumber(*patch, name, xml::numberOf(*patch, name) + by);
    }
    return extra;
}

bool haveSameLanes(Tree &first, Tree &second)
{
    return std::ranges::equal(lanesOf(first), lanesOf(second), [](Tree *a, Tree *b) {
        return idOf(*a) == idOf(*b) && xml::valueOf(*a, "type") == xml::valueOf(*b, "type")
               && laneLinksOf(*a, End::Finish) == std::vector{idOf(*b)}
               && std::ranges::all_of(a->children, [b](const Tree &child) {
                      return child.name == "link" || xml::findChild(*b, child.name);
                  });
    });
}

void mergeSections(Tree &first, Tree &second, double offset)
{
    for (Tree &side : second.children) {
        for (Tree *lane : xml::childrenOf(side, "lane")) {
            Tree *own = laneIn(first, idOf(*lane));
            if (!own)
                continue;
            setLaneLinks(*own, End::Finish, laneLinksOf(*lane, End::Finish));
            forEachTrackOfLane(*lane, 0.0, 0.0, [&](Track track) {
                const std::vector<Tree> records = track.take();
                track.parent = own;
                for (const Tree &record : records)
                    extend(track, record, offset + track.startOf(record));
            });
        }
    }
}

} // namespace

std::vector<Tree> geometryBetween(const Tree &tree, const Road &road, double from, double to)
{
    const std::vector<Tree> old = recordsOf(tree);
    std::vector<Tree> records;
    for (std::size_t i = 0; i < old.size(); ++i) {
        const Geometry &record = road.planView[i];
        const double end = i + 1 < old.size() ? road.planView[i + 1].s : road.length;
        const double first = std::max(record.s, from);
        const double last = std::min(end, to);
        if (first == record.s && last == end && record.length > 0.0 && last > first)
            setNumber(records.emplace_back(old[i]), "s", first - from);
        else if (last - first > sliver)
            addStretchOf(record, first, last, first - from, records);
    }
    return records;
}

void setGeometry(Tree &tree, std::vector<Tree> records)
{
    if (!records.empty())
        setNumber(tree, "length",
                  xml::numberOf(records.back(), "s") + xml::numberOf(records.back(), "length"));
    Tree &planView = ensure(tree, "planView");
    xml::takeChildren(planView, "geometry");
    for (Tree &record : records)
        add(planView, std::move(record));
}

Tree slice(Tree tree, const Road &road, double from, double to)
{
    forEachTrack(tree, [&](const Track &track) { cut(track, from, to); });
    std::vector<Tree> sections;
    const std::size_t first = road.sectionIndexAt(from + sliver);
    for (std::size_t i = first; i <= std::max(first, road.sectionIndexAt(to - sliver)); ++i) {
        sections.push_back(*sectionsOf(tree)[i]);
        setNumber(sections.back(), "s", i == first ? 0.0 : road.sections[i].s - from);
    }
    xml::takeChildren(ensure(tree, "lanes"), "laneSection");
    for (Tree &section : sections)
        add(ensure(tree, "lanes"), std::move(section));

    for (Tree *item : furnitureOf(tree)) {
        const auto isCutOff = [&](const Tree *corner) {
            return xml::numberOf(*corner, "s") < from || xml::numberOf(*corner, "s") > to;
        };
        if (!xml::findChild(*item, "repeat")
            && std::ranges::any_of(xml::descendantsOf(*item, "cornerRoad"), isCutOff))
            useLocalCorners(*item, road);
    }
    clipFurniture(tree, from > 0.0 ? from : -infinity, to < road.length ? to : infinity);
    moveFurniture(tree, [from](double s) { return s - from; });
    setGeometry(tree, geometryBetween(tree, road, from, to));
    setNumber(tree, "length", to - from);
    return tree;
}

Tree continuation(const Tree &tree, const Road &road, End end, const Chain &chain)
{
    const double s = end == End::Start ? 0.0 : std::max(road.length - 3 * sliver, 0.0);
    Tree more = slice(tree, road, s, s);
    for (const std::string_view name : {"link", "objects", "signals", "surface", "railroad"})
        xml::takeChildren(more, name);
    forEachTrack(more, [](const Track &track) {
        for (Tree *record : xml::childrenOf(*track.parent, track.name)) {
            if (track.isCubic)
                setCubic(*record, {std::round(cubicOf(*record).a * 1e6) / 1e6});
        }
    });
    for (Tree *lane : lanesOf(sectionAt(more, end)))
        xml::takeChildren(*lane, "link");
    setGeometry(more, chain.records());
    return more;
}

void append(Tree &first, Tree second, bool mergesSections)
{
    const double joint = xml::numberOf(first, "length");
    for (const ProfileKind &kind : {elevations, bankings, laneOffsets}) {
        Profile profile = profileOf(first, kind);
        for (const Profile::Piece &piece : sum(profileOf(second, kind), {}).pieces)
            profile.pieces.push_back({joint + piece.s, piece.cubic});
        setProfile(first, kind, profile);
    }
    for (const Tree &type : xml::takeChildren(second, "type"))
        extend({&first, "type", "s"}, type, joint + xml::numberOf(type, "s"));
    for (const Tree &record : xml::childOf(second, "lateralProfile").children) {
        if (record.name == "shape" || record.name == "crossfall")
            Track{&ensure(first, "lateralProfile"), record.name, "s"}.put(record,
                                                                          joint + xml::numberOf(record, "s"));
    }

    for (Tree *section : sectionsOf(second)) {
        Tree &last = sectionAt(first, End::Finish);
        setNumber(*section, "s", joint + xml::numberOf(*section, "s"));
        if (std::exchange(mergesSections, false) && haveSameLanes(last, *section))
            mergeSections(last, *section, joint - xml::numberOf(last, "s"));
        else
            add(ensure(first, "lanes"), std::move(*section));
    }

    moveFurniture(second, [joint](double s) { return s + joint; });
    for (const Tree *item : furnitureOf(second))
        add(ensure(first, item->name.starts_with("signal") ? "signals" : "objects"), *item);
    for (const Tree &other : second.children) {
        if ((other.name == "userData" && std::ranges::count(first.children, other) == 0)
            || ((other.name == "surface" || other.name == "railroad") && !xml::findChild(first, other.name)))
            add(first, shiftedAlong(other, joint));
    }
    appendGeometry(first, second);
}

void stretch(Tree &tree, const std::function<double(double)> &newS)
{
    forEachTrack(tree, [&](const Track &track) {
        const std::vector<Tree *> records = xml::childrenOf(*track.parent, track.name);
        for (std::size_t i = 0; i < records.size(); ++i) {
            const double from = track.from + track.startOf(*records[i]);
            const double to = i + 1 < records.size() ? track.from + track.startOf(*records[i + 1]) : track.to;
            if (track.isCubic && to - from > sliver)
                setCubic(*records[i],
                         lengthened(cubicOf(*records[i]), (newS(to) - newS(from)) / (to - from)));
            setNumber(*records[i], track.start, std::max(newS(from) - newS(track.from), 0.0));
        }
    });
    for (Tree *section : sectionsOf(tree))
        setNumber(*section, "s", newS(xml::numberOf(*section, "s")));
    moveFurniture(tree, newS);
}

} // namespace twinlane::roadwork

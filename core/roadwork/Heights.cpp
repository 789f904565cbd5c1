#include "core/roadwork/Heights.h"

#include "core/roadwork/Laying.h"
#include "core/roadwork/Links.h"
#include "core/roadwork/Profiles.h"
#include "core/roadwork/Seams.h"

namespace twinlane::roadwork {

namespace {

/// The handles before and after s.
std::pair<double, double> around(const Road &road, Vertical which, double s)
{
    std::pair range(0.0, road.length);
    for (const double handle : handlesOf(road, which)) {
        if (handle < s - 0.5)
            range.first = handle;
        else if (handle > s + 0.5)
            range.second = std::min(range.second, handle);
    }
    return range;
}

} // namespace

std::vector<double> handlesOf(const Road &road, Vertical which)
{
    constexpr std::size_t most = 12;
    const Profile &profile = profileOf(road, which);
    std::vector<double> handles{0.0, road.length};
    for (const Profile::Piece &piece : profile.pieces) {
        if (profile.pieces.size() <= most && piece.s > handles[handles.size() - 2] + 1.0
            && piece.s < road.length - 1.0)
            handles.insert(handles.end() - 1, piece.s);
    }
    // Douglas and Peucker: the point furthest from the line through the handles so far.
    while (profile.pieces.size() > most && handles.size() < most) {
        std::pair furthest(which == Vertical::Elevation ? 0.05 : 0.002, 0.0);
        for (const Profile::Piece &piece : profile.pieces) {
            const auto after = std::ranges::upper_bound(handles, piece.s);
            if (after == handles.begin() || after == handles.end())
                continue;
            const double share = (piece.s - *std::prev(after)) / (*after - *std::prev(after));
            furthest = std::max(furthest, {std::abs(piece.cubic.a
                                                    - std::lerp(profile.value(*std::prev(after)),
                                                                profile.value(*after), share)),
                                           piece.s});
        }
        if (furthest.second == 0.0)
            break;
        handles.insert(std::ranges::upper_bound(handles, furthest.second), furthest.second);
    }
    return handles;
}

Profile withValueAt(const Road &road, Vertical which, double s, double value)
{
    const Profile &old = profileOf(road, which);
    const auto [from, to] = around(road, which, s);
    const Knot peak{s, value - old.value(s)};
    Profile bump;
    if (s - from > 0.5)
        bump.pieces.push_back(between({from}, peak));
    if (to - s > 0.5)
        bump.pieces.push_back(between(peak, {to}));
    if (to < road.length)
        bump.pieces.push_back({to});
    return sum(old, bump);
}

Profile withoutHandle(const Road &road, Vertical which, double s)
{
    const Profile &old = profileOf(road, which);
    const auto [from, to] = around(road, which, s);
    return replaced(sum(old, {}), {from, old.value(from), old.slope(from)},
                    {to, old.value(to), old.slope(to)}, road.length);
}

void setVertical(Draft &draft, const std::string &road, Vertical which, const Profile &profile)
{
    const Road &old = draft.road(road);
    Tree tree = draft.roadTree(road);
    setProfile(tree, which == Vertical::Elevation ? elevations : bankings, profile);
    draft.put(std::move(tree));
    for (const RoadEnd &end : {RoadEnd{road, End::Start}, RoadEnd{road, End::Finish}}) {
        if (std::abs(profile.value(old.sAt(end.end)) - profileOf(old, which).value(old.sAt(end.end)))
            < sliver)
            continue;
        if (!old.junction.empty())
            throw Refusal(
                Message("roadwork.connector-height", "the ends of a junction's road follow its arms"), {});
        if (const std::string junction = junctionAt(draft, end); !junction.empty())
            draft.unsettled.insert(junction);
        closeSeam(draft, end);
    }
    lay(draft, which == Vertical::Elevation && old.junction.empty() ? std::vector{road}
                                                                    : std::vector<std::string>());
}

} // namespace twinlane::roadwork

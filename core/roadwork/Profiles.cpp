#include "core/roadwork/Profiles.h"

#include <set>

namespace twinlane::roadwork {

namespace {

Cubic cubicFrom(const Profile &profile, double s)
{
    const Profile::Piece *piece = recordAt(profile.pieces, s + sliver);
    return piece ? shifted(piece->cubic, s - piece->s) : Cubic();
}

} // namespace

Cubic shifted(const Cubic &cubic, double origin)
{
    return {cubic.value(origin), cubic.slope(origin), cubic.bend(origin) / 2, cubic.d};
}

Cubic lengthened(const Cubic &cubic, double factor)
{
    return {cubic.a, cubic.b / factor, cubic.c / (factor * factor), cubic.d / (factor * factor * factor)};
}

Profile::Piece between(const Knot &from, const Knot &to)
{
    const double length = std::max(to.s - from.s, sliver);
    const double mean = std::abs(to.value - from.value) < 1e-9 ? 0.0 : (to.value - from.value) / length;
    return {from.s,
            {from.value, from.slope, (3 * mean - 2 * from.slope - to.slope) / length,
             (from.slope + to.slope - 2 * mean) / (length * length)}};
}

Profile profileThrough(std::vector<Knot> knots)
{
    std::ranges::stable_sort(knots, {}, &Knot::s);
    const auto repeats =
        std::ranges::unique(knots, [](const Knot &a, const Knot &b) { return b.s - a.s < 0.1; });
    knots.erase(repeats.begin(), repeats.end());
    const auto meanSlope = [&](std::size_t i) {
        return (knots[i + 1].value - knots[i].value) / (knots[i + 1].s - knots[i].s);
    };
    for (std::size_t i = 0; i < knots.size(); ++i) {
        // The harmonic mean keeps it monotonic (Fritsch and Butland).
        const double product = i == 0 || i + 1 == knots.size() ? 0.0 : meanSlope(i - 1) * meanSlope(i);
        knots[i].slope = product > 0.0 ? 2 * product / (meanSlope(i - 1) + meanSlope(i)) : 0.0;
    }
    Profile profile;
    if (!knots.empty() && (knots.size() == 1 || knots.front().s > 0.0))
        profile.pieces.push_back({0.0, {knots.front().value}});
    for (std::size_t i = 1; i < knots.size(); ++i)
        profile.pieces.push_back(between(knots[i - 1], knots[i]));
    return profile;
}

Profile sum(const Profile &first, const Profile &second, double secondsFactor)
{
    std::set<double> starts{0.0};
    for (const Profile *profile : {&first, &second}) {
        for (const Profile::Piece &piece : profile->pieces)
            starts.insert(piece.s);
    }
    Profile total;
    for (const double s : starts) {
        const Cubic a = cubicFrom(first, s);
        const Cubic b = scaled(cubicFrom(second, s), secondsFactor);
        if (total.pieces.empty() || s - total.pieces.back().s > sliver)
            total.pieces.push_back({s, {a.a + b.a, a.b + b.b, a.c + b.c, a.d + b.d}});
    }
    return total;
}

Profile mirrored(const Profile &profile, double length)
{
    Profile result;
    double end = length;
    for (std::size_t i = profile.pieces.size(); i-- > 0; end = profile.pieces[i].s) {
        const Profile::Piece &piece = profile.pieces[i];
        result.pieces.push_back({length - end, lengthened(shifted(piece.cubic, end - piece.s), -1.0)});
    }
    return result;
}

Profile replaced(const Profile &profile, const Knot &from, const Knot &to, double end)
{
    Profile result;
    std::ranges::copy_if(profile.pieces, std::back_inserter(result.pieces),
                         [&](const Profile::Piece &piece) { return piece.s < from.s - sliver; });
    result.pieces.push_back(between(from, to));
    if (to.s < end - sliver)
        result.pieces.push_back({to.s, cubicFrom(profile, to.s)});
    std::ranges::copy_if(profile.pieces, std::back_inserter(result.pieces),
                         [&](const Profile::Piece &piece) { return piece.s > to.s + sliver; });
    return result;
}

Profile raisedAt(const Profile &profile, double length, End end, double by, double run)
{
    run = std::min(run, length);
    return sum(profile, end == End::Finish ? Profile{{between({length - run}, {length, by})}}
                                           : replaced({}, {0.0, by}, {run}, length));
}

Cubic cubicOf(const Tree &record)
{
    return {xml::numberOf(record, "a"), xml::numberOf(record, "b"), xml::numberOf(record, "c"),
            xml::numberOf(record, "d")};
}

void setCubic(Tree &record, const Cubic &cubic)
{
    setNumber(record, "a", cubic.a);
    setNumber(record, "b", cubic.b);
    setNumber(record, "c", cubic.c);
    setNumber(record, "d", cubic.d);
}

Profile profileOf(const Tree &owner, const ProfileKind &kind)
{
    Profile profile;
    for (const Tree &record : (kind.holder.empty() ? owner : xml::childOf(owner, kind.holder)).children) {
        if (record.name == kind.record)
            profile.pieces.push_back({xml::numberOf(record, kind.start), cubicOf(record)});
    }
    std::ranges::stable_sort(profile.pieces, {}, &Profile::Piece::s);
    return profile;
}

bool continues(const Profile::Piece &first, const Profile::Piece &second)
{
    const Cubic a = shifted(first.cubic, second.s - first.s);
    const Cubic &b = second.cubic;
    return std::abs(a.a - b.a) < 1e-6 && std::abs(a.b - b.b) < 1e-9 && std::abs(a.c - b.c) < 1e-11
           && std::abs(a.d - b.d) < 1e-13;
}

void setProfile(Tree &owner, const ProfileKind &kind, const Profile &profile)
{
    const bool isZero =
        std::ranges::all_of(profile.pieces, [](const Profile::Piece &piece) { return continues({}, piece); });
    if (isZero && !kind.holder.empty() && profileOf(owner, kind).pieces.empty())
        return;
    Tree &holder = kind.holder.empty() ? owner : ensure(owner, kind.holder);
    const std::vector<Tree> old = xml::takeChildren(holder, kind.record);
    std::vector<Profile::Piece> pieces = profile.pieces;
    if (pieces.empty() || pieces.front().s > sliver)
        pieces.insert(pieces.begin(), Profile::Piece());
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (i > 0 && continues(pieces[i - 1], pieces[i]))
            continue;
        const auto same = std::ranges::find_if(old, [&](const Tree &record) {
            return std::abs(xml::numberOf(record, kind.start) - pieces[i].s) < sliver;
        });
        Tree &record = add(holder, same == old.end() ? Tree{std::string(kind.record)} : *same);
        setNumber(record, kind.start, pieces[i].s);
        setCubic(record, pieces[i].cubic);
    }
}

} // namespace twinlane::roadwork

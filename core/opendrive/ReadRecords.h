#pragma once

#include "core/road/Road.h"
#include "core/xml/Fields.h"

// Shared by the parts of the OpenDRIVE reader.

namespace twinlane::opendrive {

using xml::Element;
using xml::Fields;
using xml::ReadContext;

/// Records that share an s keep the file's order, so the last of them is the one in force.
template <class Record>
void sortByS(std::vector<Record> &records)
{
    if (!std::ranges::is_sorted(records, {}, &Record::s))
        std::ranges::stable_sort(records, {}, &Record::s);
}

[[nodiscard]] Cubic readCubic(const Fields &fields);

/// The children of one name, each starting at `base` plus its attribute `start`.
[[nodiscard]] Profile readProfile(const Element &parent, std::string_view name, std::string_view start,
                                  double base, const ReadContext &context);

/// A <speed> element's limit in m/s.
[[nodiscard]] double readSpeed(const Element &speed, const ReadContext &context);

/// Fills the lane offset and the sections of a road whose length is set.
void readLanes(const Element &lanes, Road &road, const ReadContext &context);

/// Fills the signals and objects.
void readFurniture(const Element &element, Road &road, const ReadContext &context);

} // namespace twinlane::opendrive

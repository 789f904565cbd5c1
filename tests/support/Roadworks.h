#pragma once

#include "core/authoring/RoadChange.h"
#include "core/roadwork/Drawing.h"

#include <QString>

#include <functional>

namespace twinlane::test {

/// A project of a map without roads.
Project emptyRoads();
Project projectOfMap(const std::string &text);
/// The project after an edit of its roads. Throws Refusal as the edit does.
Project worked(const Project &project, const std::function<void(roadwork::Draft &)> &edit,
               Problems *remarks = nullptr);
roadwork::Sketch sketchOf(const std::vector<Vec2> &points,
                          roadwork::Preset preset = roadwork::Preset::Street);
Project drawn(const Project &project, const roadwork::Sketch &sketch);
/// Two streets of 200 m that cross at the origin.
Project drawnCrossing();

const std::string &mapTextOf(const Project &project);
/// The ordinary road that holds the point.
const Road &roadAt(const Project &project, Vec2 point);
std::size_t ordinaryRoadsOf(const Project &project);
/// The problems of reading and checking the roads, of this severity or worse, and any link of any kind of
/// lane that misses by more than 1 cm. Empty if there are none.
QString mapFaultsOf(const Project &project, Severity least = Severity::Error);
/// The messages of xmllint against ASAM's schema in the corpus. Empty if the files are valid, or without a
/// corpus.
QString mapSchemaErrors(const std::vector<Path> &files,
                        const std::string &schema = "OpenDRIVE_1.7/opendrive_17_core.xsd");
QString mapSchemaErrors(const Project &project,
                        const std::string &schema = "OpenDRIVE_1.7/opendrive_17_core.xsd");

} // namespace twinlane::test

#pragma once

#include "tests/support/Samples.h"

namespace twinlane::test {

/// Writes a project whose scenario takes its road from the parameter Map. That names "short.xodr", and the
/// study also tries "other.xodr", which the caller writes. Returns the project's file.
Path writeStudyOfTwoRoads(const Scratch &scratch);

} // namespace twinlane::test

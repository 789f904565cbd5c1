#pragma once

#include "tests/editor/User.h"

// Steps that the tests of new scenarios share.

namespace twinlane::test {

/// File > New, with the card of this title. Returns whether the scenario has opened and run.
bool startFrom(User &user, const QString &card, int minorVersion = 3);

/// Clicks the palette's row of this title.
void chooseModel(User &user, const QString &title);

QPoint pixelAt(User &user, Vec3 point);

/// The scenario's root element, as it is in memory.
xml::Element rootOf(User &user);

/// What is wrong with the saved scenario: by ASAM's schema if the corpus is there, by our own problems, or
/// because the command line's trace is not the window's to the byte. Empty if all is well.
QString faultsOf(User &user, const Path &file);

/// Saves the new scenario, and gives the file's faults.
QString faultsOnceSaved(User &user, const Scratch &scratch);

} // namespace twinlane::test

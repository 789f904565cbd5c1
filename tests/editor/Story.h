#pragma once

#include "tests/editor/User.h"
#include "viewer/timeline/Timeline.h"

// Steps on the timeline and in the trigger editor.

namespace twinlane::test {

/// The first bar whose text contains this. It is empty if there is none.
Bar barNamed(User &user, const QString &text);
/// In the pixels of the timeline's viewport.
QRectF rectOfBar(User &user, const QString &text);

/// Answers the next menu with the entry that contains this text, be it in a submenu.
void willPick(User &user, const QString &text);
/// Right-clicks a track at a time, and picks from the menu.
bool addAction(User &user, const QString &track, double seconds, const QString &entry);
/// Clicks the last slot of the trigger editor that has this accessible name, and picks from its menu.
bool pickInSlot(User &user, const QString &slot, const QString &entry);
/// The triggers that the editor shows, as they read.
QString triggerText(User &user);

} // namespace twinlane::test

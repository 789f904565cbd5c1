#pragma once

#include "tests/editor/User.h"

namespace twinlane::test {

// What a user of the Roads workspace does, at places given in the world.

/// Ctrl+N, and a card. A dialog that follows is answered by what has been queued after the call began.
bool startMap(User &user, const QString &card, const std::function<void()> &thenExpect = {});
QPoint pixelAt(User &user, Vec2 place, double z = 0.0);
void clickAt(User &user, Vec2 place, Qt::KeyboardModifiers modifiers = {});
void hoverAt(User &user, Vec2 place);
void dragOver(User &user, Vec2 from, Vec2 to);
/// A click at each point, and a double-click at the last.
bool drawThrough(User &user, const std::vector<Vec2> &points);
void chooseFromList(User &user, const QString &list, const QString &row);
/// A blank map with two streets that cross at the origin, and the Select tool.
bool drawCrossing(User &user);

} // namespace twinlane::test

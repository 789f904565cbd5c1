#pragma once

#include "editor/inspector/RowView.h"

namespace twinlane {

class Session;

/// The widget of a heading, a link, an adder or an index.
[[nodiscard]] RowView *makeStructureRow(const FormRow &row, Session &session);

} // namespace twinlane

#pragma once

#include "editor/session/Opener.h"

namespace twinlane {

/// The absolute path of what the user has chosen or typed.
[[nodiscard]] inline Path pathOf(const QString &chosen)
{
    return OpenRequest::forFile(chosen).file;
}

} // namespace twinlane

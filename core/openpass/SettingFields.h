#pragma once

#include "core/xml/Element.h"
#include "core/xml/Schema.h"

namespace twinlane::openpass {

/// The settings that mean something in a profile, or in an item of one of its lists.
[[nodiscard]] std::vector<xml::Field> settingFieldsOf(const xml::Element &holder);
/// The description of a setting that is there. An unknown one goes by the name of its element.
[[nodiscard]] xml::Field describeSetting(const xml::Element &setting);

} // namespace twinlane::openpass

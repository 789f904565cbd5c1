#pragma once

#include "core/profiles/Profiles.h"
#include "core/xml/Element.h"

namespace twinlane::openpass {

/// The elements of a configuration of either generation.
struct ConfigurationParts {
    explicit ConfigurationParts(const xml::Element &root);

    xml::Element experiment;
    xml::Element scenarioFile;
    xml::Element profilesFile;
    xml::Element environment;
};

/// Expects the profiles that its spawners name.
[[nodiscard]] Experiment readConfiguration(const xml::Element &root, const Profiles &profiles,
                                           Problems &problems);

} // namespace twinlane::openpass

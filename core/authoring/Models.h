#pragma once

#include "core/project/Project.h"
#include "core/xml/Editing.h"

namespace twinlane::authoring {

/// A catalog's vehicle, pedestrian or object, from which entities are made.
struct Model {
    std::string catalog; ///< Empty for the built-in one.
    std::string name;
    Body body;
    double usualSpeed = 0.0; ///< m/s, where nothing suggests another.

    [[nodiscard]] bool isBuiltIn() const { return catalog.empty(); }
    [[nodiscard]] bool is(const Model &other) const { return catalog == other.catalog && name == other.name; }
};

/// resources/catalog/built-in.xosc
[[nodiscard]] std::string_view builtInCatalogText();
[[nodiscard]] const std::vector<Model> &builtInModels();
/// The first built-in one of this kind, or else the car.
[[nodiscard]] const Model &modelOf(AgentKind kind);
/// Those of the catalogs that the scenario names, as they are with their parameters' defaults.
[[nodiscard]] std::vector<Model> catalogModels(const Project &project);

/// What stands for the model in a <ScenarioObject>, in OpenSCENARIO 1.3: a built-in one in full, so that the
/// file stands alone, and any other as a <CatalogReference>.
[[nodiscard]] xml::NewElement definitionOf(const Model &model);

} // namespace twinlane::authoring

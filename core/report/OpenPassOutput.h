#pragma once

#include "core/history/History.h"
#include "core/xml/Editing.h"

namespace twinlane {

/// Writes simulationOutput.xml and a Cyclics_Run_000.csv for each run, in the layout of openPASS's schema
/// 0.3.1.
class OpenPassOutput
{
public:
    OpenPassOutput(Path folder, const Path &roadFile);

    /// Expects a whole history. Its table is written at once.
    void add(const History &history);
    void commit() const;

private:
    Path m_folder;
    std::string m_scenery;
    std::vector<xml::NewElement> m_results;
};

} // namespace twinlane

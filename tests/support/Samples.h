#pragma once

#include "core/project/Project.h"

#include <QTemporaryDir>

namespace twinlane::test {

/// A file of resources/examples, such as "cut-in/cut-in.xosc".
Path example(const std::string &name);

/// A file of the corpus of other people's files in the folder that TWINLANE_CORPUS names. Empty without it.
Path corpus(const std::string &name);

/// A temporary folder.
class Scratch
{
public:
    Path operator/(const std::string &name) const { return Path(m_folder.path().toStdString()) / name; }
    /// Copies the file's whole folder here, writable, and returns the file's copy.
    Path copyFolderOf(const Path &file) const;

private:
    QTemporaryDir m_folder;
};

std::string replaced(std::string text, const std::string &from, const std::string &to);

/// The code of the Refusal that the function throws, or "accepted".
std::string refusalOf(const std::function<void()> &function);

/// The messages of xmllint against ASAM's schema in the corpus. Empty if the scenario is valid.
QString schemaErrors(const Path &scenario, int minorVersion);

// Small roads, as XML.
std::string lane(int id, double width, const std::string &inside = "", const std::string &type = "driving");
std::string section(double s, const std::string &left, const std::string &right);
std::string geometry(const std::string &curve, double length, double s = 0, double x = 0, double y = 0,
                     double hdg = 0);
/// `inside` comes before the plan view. Without sections, the road has two lanes of 3.5 m each way.
std::string road(const std::string &id, double length, const std::string &geometries,
                 const std::string &inside = "", const std::string &sections = "");
std::string openDrive(const std::string &content);
Project loadRoads(const std::string &content);

/// Runs to the end.
History simulate(const Project &project, double until);

} // namespace twinlane::test

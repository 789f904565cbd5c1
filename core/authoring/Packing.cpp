#include "core/authoring/Packing.h"

#include "core/authoring/ProfileParts.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/project/Lookup.h"

#include <fstream>

namespace twinlane::authoring {

namespace {

namespace fs = std::filesystem;
using xml::Element;

/// A place where a document names a file or a folder of catalogs.
struct Mention {
    openpass::Spot spot;
    std::string written; ///< With its parameters resolved.
    Path base;           ///< The file that it is relative to.
    bool isFolder = false;
};

void addDescribedMentions(const Element &element, const xml::ElementKind &kind,
                          std::vector<Mention> &mentions)
{
    for (const xml::Field &field : kind.fields) {
        const bool isFolder = field.reference == xml::Reference::Folder;
        if ((isFolder || field.reference == xml::Reference::File) && element.attribute(field.name))
            mentions.push_back(
                {{element, field.name}, Surroundings(element).valueOf(field.name), element.file(), isFolder});
    }
}

/// A value that a study gives to a parameter may stand for a road, a catalog or a folder of them.
void addStudyMention(const Element &element, const Path &scenario, std::vector<Mention> &mentions)
{
    const std::string value(element.value("value"));
    std::error_code ignored;
    const bool isFolder = fs::is_directory(resolveReference(scenario, value), ignored);
    if (isFolder || value.ends_with(".xodr") || value.ends_with(".xosc"))
        mentions.push_back({{element, "value"}, value, scenario, isFolder});
}

std::vector<Mention> mentionsIn(const Element &root, const Path &scenario)
{
    std::vector<Mention> mentions;
    if (root.name() == "OpenDRIVE")
        return mentions;
    if (openpass::isOpenPass(root)) {
        for (const openpass::Spot &spot : openpass::filesNamedIn(root))
            mentions.push_back({spot, spot.text(), root.file(), spot.element.name() == "Directory"});
        return mentions;
    }
    const bool holdsStudy = root.name() == "Twinlane" || root.child("ParameterValueDistribution");
    for (const Element &element : root.descendants()) {
        if (holdsStudy && !scenario.empty() && element.attribute("value"))
            addStudyMention(element, scenario, mentions);
        else if (const xml::ElementKind *kind = schemaOf(root).kindOf(element))
            addDescribedMentions(element, *kind, mentions);
    }
    return mentions;
}

/// One spelling for each folder: absolute, and without a slash at its end.
Path plainFolder(const Path &folder)
{
    return fs::absolute(folder / "x").lexically_normal().parent_path();
}

/// Such as "site.jgw" and "site.prj" for "site.jpg".
bool placesPhoto(const Path &file, const Path &photo)
{
    const std::string extension = asciiLowercase(file.extension().string());
    return file != photo && file.stem() == photo.stem()
           && (extension.ends_with('w') || extension == ".wld" || extension == ".prj");
}

/// Without the limit of readFile(), which a cloud of points may exceed.
void copyFile(const Path &from, const Path &to, const std::function<void()> &onBlock)
{
    std::ifstream source(from, std::ios::binary);
    AtomicFile copy(to);
    std::string block(std::size_t{1} << 20, '\0');
    while (source.read(block.data(), std::ssize(block)).gcount() > 0) {
        copy.write(std::string_view(block).substr(0, static_cast<std::size_t>(source.gcount())));
        onBlock();
    }
    if (!source.eof())
        throw Refusal(Message("file.unreadable", "the file cannot be read: %1"), {from.string()},
                      {std::generic_category().message(errno)});
    copy.commit();
}

class Packer
{
public:
    Packer(const Project &project, const std::vector<Path> &searchPaths)
        : m_project(project),
          m_documents(project.documents),
          m_searchPaths(searchPaths.empty() ? project.documents.searchPaths() : searchPaths),
          m_home(plainFolder(project.mainFile.parent_path()))
    {
        m_external = freeName("external", [&](const Path &name) {
            return !m_documents.canOpen(project.mainFile.parent_path() / name);
        });
        add(project.mainFile);
        // Nothing names a blueprint: it is found by its name, beside the experiment or else the catalog.
        if (!project.blueprintFile.empty()) {
            const Path &owner =
                project.experimentFile.empty() ? project.profilesFile : project.experimentFile;
            add(project.blueprintFile, placeOf(owner).replace_filename(project.blueprintFile.filename()));
        }
        apply(m_change, m_documents);
    }

    Pack write(const Path &folder, const std::function<void(double)> &progress) const
    {
        Pack pack{folder / m_places.at(m_project.mainFile), {}, m_missing};
        const auto tell = [&] {
            if (progress)
                progress(static_cast<double>(pack.files.size()) / static_cast<double>(m_places.size()));
        };
        for (const auto &[source, place] : m_places) {
            tell();
            if (const xml::Document *document = m_documents.find(source))
                writeFile(folder / place, document->bytes());
            else
                copyFile(source, folder / place, tell);
            pack.files.push_back(place);
        }
        std::error_code ignored; // Only a folder without any catalog is still to be made.
        for (const Path &place : m_catalogFolders)
            fs::create_directories(folder / place, ignored);
        std::ranges::sort(pack.files);
        return pack;
    }

private:
    static Path freeName(const std::string &wanted, const std::function<bool(const Path &)> &isFree)
    {
        Path name = wanted;
        for (int number = 2; !isFree(name); ++number)
            name = wanted + '-' + std::to_string(number);
        return name;
    }

    /// Files stay with their neighbours, so no two names can clash, and each folder of catalogs is as it was.
    Path placeOfFolder(const Path &written)
    {
        const Path folder = plainFolder(written);
        if (Path inside = folder.lexically_relative(m_home); !inside.empty() && *inside.begin() != "..")
            return inside;
        if (!m_outside.contains(folder)) {
            const Path name = freeName(
                folder.has_filename() ? folder.filename().string() : "root", [this](const Path &own) {
                    return std::ranges::none_of(m_outside, [&](const auto &entry) {
                        return asciiLowercase(entry.second.string()) == asciiLowercase(own.string());
                    });
                });
            m_outside[folder] = name;
        }
        return m_external / m_outside[folder];
    }

    Path placeOf(const Path &file)
    {
        return (placeOfFolder(file.parent_path()) / file.filename()).lexically_normal();
    }

    void add(const Path &file) { add(file, placeOf(file)); }

    void add(const Path &file, const Path &place)
    {
        if (!m_places.emplace(file, place).second)
            return;
        if (const Element root = rootOf(file)) {
            for (const Mention &mention : mentionsIn(root, m_project.scenarioFile))
                follow(mention);
        }
    }

    /// Null for a file that names no others, as far as can be told.
    Element rootOf(const Path &file)
    {
        try {
            return asciiLowercase(file.extension().string()) == ".xosc" ? m_documents.open(file).root()
                                                                        : m_documents.root(file);
        } catch (const Refusal &) {
            return {}; // Its faults are for whoever opens it.
        }
    }

    /// As the loader looks for it. Empty if it is nowhere.
    [[nodiscard]] Path find(const Mention &mention) const
    {
        const std::vector<Path> candidates =
            placesToLook(m_documents, mention.base, mention.written, m_searchPaths);
        const auto found = std::ranges::find_if(candidates, [&](const Path &path) {
            return isFile(path) || (mention.isFolder && m_documents.canOpen(path));
        });
        return found == candidates.end() ? Path() : *found;
    }

    [[nodiscard]] bool isFile(const Path &path) const
    {
        std::error_code ignored;
        return m_documents.find(path) || fs::is_regular_file(path, ignored);
    }

    void follow(const Mention &mention)
    {
        if (mention.written.empty())
            return;
        const Element &element = mention.spot.element;
        const Path found = find(mention);
        if (found.empty()) {
            // A model may also be named by a word, which means something to another simulator.
            if (mention.spot.attribute != "model3d" || Path(mention.written).has_extension())
                m_missing.error(
                    Message("project.missing-file", "the file '%1' that <%2> names does not exist"),
                    element.location(), {mention.written, std::string(element.name())});
        } else if (isFile(found)) {
            add(found);
            if (element.name() == "Orthophoto")
                addPlacementOf(found);
            redirect(mention, m_places.at(found));
        } else {
            for (const Path &file : m_documents.filesAt(found)) {
                if (rootOf(file).child("Catalog"))
                    add(file);
            }
            redirect(mention, *m_catalogFolders.insert(placeOfFolder(found)).first);
        }
    }

    void addPlacementOf(const Path &photo)
    {
        for (const Path &file : DocumentSet().filesAt(photo.parent_path())) {
            if (placesPhoto(file, photo) && isFile(file))
                add(file);
        }
    }

    void redirect(const Mention &mention, const Path &place)
    {
        const Path from = placeOfFolder(mention.base.parent_path());
        std::string written = mention.written;
        std::ranges::replace(written, '\\', '/');
        if ((from / written / "x").lexically_normal() == (place / "x").lexically_normal())
            return;
        const std::string text = ("/" / place)
                                     .lexically_normal()
                                     .lexically_relative(("/" / from).lexically_normal())
                                     .generic_string();
        const auto &[element, attribute] = mention.spot;
        const bool isPlain = attribute.empty() || attribute == "value"
                             || openpass::isOpenPass(m_documents.root(element.file()));
        m_change.add(isPlain ? setSpot(mention.spot, text) : setValue(element, attribute, text));
    }

    const Project &m_project;
    DocumentSet m_documents;
    std::vector<Path> m_searchPaths;
    Path m_home;
    Path m_external;
    std::map<Path, Path> m_outside; ///< The name under m_external of each folder outside m_home.
    std::map<Path, Path> m_places;  ///< Of each file in the pack.
    std::set<Path> m_catalogFolders;
    Change m_change;
    Problems m_missing;
};

} // namespace

Pack pack(const Project &project, const Path &target, const std::vector<Path> &searchPaths,
          const std::function<void(double)> &progress)
{
    std::error_code ignored;
    // "new/.." does not exist, but would come to mean a folder with other files in it.
    const Path folder = target.lexically_normal();
    const bool existed = fs::exists(fs::symlink_status(folder, ignored));
    if (folder.empty() || (existed && !(fs::is_directory(folder, ignored) && fs::is_empty(folder, ignored))))
        throw Refusal(Message("pack.not-empty", "a project can be packed only into a new or empty folder"),
                      {folder.string()});
    const Packer packer(project, searchPaths);
    try {
        return packer.write(folder, progress);
    } catch (...) {
        const std::vector<fs::directory_entry> written(fs::directory_iterator(folder, ignored), {});
        for (const fs::directory_entry &entry : written)
            fs::remove_all(entry.path(), ignored);
        if (!existed)
            fs::remove(folder, ignored);
        throw;
    }
}

} // namespace twinlane::authoring

#include "editor/session/Storage.h"

#include <fstream>
#include <list>

namespace twinlane {

namespace {

/// "road.xodr", or else "road-2.xodr" and so on.
Path freePath(const Path &wanted, const std::function<bool(const Path &)> &isFree)
{
    Path path = wanted;
    for (int number = 2; !isFree(path); ++number)
        path.replace_filename(wanted.stem().string() + '-' + std::to_string(number)
                              + wanted.extension().string());
    return path;
}

/// A city's file passes through in pieces, since fresh memory for all of it would cost more than the disk
/// does.
constexpr std::size_t pieceBytes = std::size_t{64} << 10;

bool holdsExactly(const Path &path, std::string_view bytes)
{
    std::error_code ignored;
    if (std::filesystem::file_size(path, ignored) != bytes.size())
        return false;
    std::ifstream file(path, std::ios::binary);
    for (std::string piece; !bytes.empty(); bytes.remove_prefix(piece.size())) {
        piece.resize(std::min(bytes.size(), pieceBytes));
        if (!file.read(piece.data(), std::ssize(piece)) || !bytes.starts_with(piece))
            return false;
    }
    return true;
}

bool holds(const Path &path, const xml::Document &document)
{
    try {
        return holdsExactly(path, document.text()) || readFile(path) == document.bytes();
    } catch (const Refusal &) {
        return false;
    }
}

} // namespace

Storage::Fingerprint Storage::fingerprintOf(std::string_view bytes)
{
    Fingerprint hash = 0xCBF29CE484222325; // FNV-1a
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash == noFile ? hash + 1 : hash;
}

void Storage::remember(const DocumentSet &documents)
{
    for (const auto &[path, document] : documents) {
        if (!m_saved.find(path))
            m_saved.put(document);
    }
}

void Storage::markStored(const xml::Document &document)
{
    m_saved.put(document);
    m_overruled.erase(document.path());
}

Storage::Fingerprint Storage::expectedAt(const Path &path) const
{
    if (const auto overruled = m_overruled.find(path); overruled != m_overruled.end())
        return overruled->second;
    const xml::Document *saved = m_saved.find(path);
    return saved && !isHomeless(path) ? fingerprintOf(saved->bytes()) : noFile;
}

bool Storage::isChangedOnDisk(const Path &path) const
{
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored))
        return false;
    if (const auto overruled = m_overruled.find(path); overruled != m_overruled.end())
        return fingerprintOf(readFile(path)) != overruled->second;
    const xml::Document *saved = m_saved.find(path);
    return !saved || !holds(path, *saved);
}

void Storage::requireUnchangedOnDisk(const Path &path) const
{
    if (isChangedOnDisk(path))
        throw Refusal(Message("save.changed-on-disk", "another program has changed this file meanwhile"),
                      {path.string()});
}

bool Storage::isModified(const DocumentSet &documents) const
{
    return std::ranges::any_of(documents, [this](const auto &entry) { return isModified(entry.second); });
}

bool Storage::isModified(const xml::Document &document) const
{
    return m_overruled.contains(document.path()) || hasEdits(document);
}

bool Storage::hasEdits(const xml::Document &document) const
{
    if (const auto overruled = m_overruled.find(document.path());
        overruled != m_overruled.end() && overruled->second != noFile)
        return true;
    const xml::Document *saved = m_saved.find(document.path());
    return !saved || (saved->root() != document.root() && saved->text() != document.text());
}

Path Storage::freePathLike(const Path &wanted, const DocumentSet &documents)
{
    return freePath(wanted, [&](const Path &candidate) { return !documents.canOpen(candidate); });
}

std::map<Path, Path> Storage::movesFor(const Project &project, const Path &target) const
{
    std::map<Path, Path> moves;
    const bool wrapsInProject =
        target.extension() == ".twinlane" && project.documents.root(project.mainFile).name() != "Twinlane";
    if (!wrapsInProject)
        moves[project.mainFile] = target;
    addMovesOfProfiles(project, target.parent_path(), moves);
    if (!project.experimentFile.empty())
        return moves;
    for (const Path &path : {project.scenarioFile, project.roadFile}) {
        const xml::Document *document = project.documents.find(path);
        const bool isScenario = path == project.scenarioFile;
        // A new file's first save is no Save As for the stored files that it refers to.
        const bool goesAlong =
            !isHomeless(project.mainFile) && document && (isScenario || isModified(*document));
        if (!document || moves.contains(path) || !(isHomeless(path) || goesAlong))
            continue;
        const bool isNamesake = isScenario || (isHomeless(path) && path.stem() == project.mainFile.stem());
        const Path wanted = isNamesake ? Path(target).replace_extension(isScenario ? ".xosc" : ".xodr")
                                       : target.parent_path() / path.filename();
        moves[path] = freePath(wanted, [&](const Path &candidate) {
            std::error_code ignored;
            const bool isItsOwn =
                isScenario && candidate == path && !isHomeless(path) && !isChangedOnDisk(path);
            return candidate != target
                   && (isItsOwn || !std::filesystem::exists(candidate, ignored)
                       || holds(candidate, *document));
        });
    }
    return moves;
}

/// An experiment's files find each other by their places in its folder, and so does a catalog its blueprint.
void Storage::addMovesOfProfiles(const Project &project, const Path &folder,
                                 std::map<Path, Path> &moves) const
{
    const Path &home =
        project.mainFile == project.profilesFile ? project.profilesFile : project.experimentFile;
    const bool movesFolder = !home.empty() && !isHomeless(project.mainFile);
    for (const auto &[path, document] : project.documents) {
        const Path place = path.lexically_relative(home.parent_path());
        const bool isFree = path == project.profilesFile && project.experimentFile.empty();
        const bool goesAlong = movesFolder && !place.empty() && *place.begin() != "..";
        const bool isNew = isHomeless(path) && (isFree || path == project.blueprintFile);
        if (moves.contains(path) || !(goesAlong || isNew))
            continue;
        const auto canTake = [&, &own = path, &content = document](const Path &candidate) {
            std::error_code ignored;
            return (candidate == own && !isHomeless(own) && !isChangedOnDisk(own))
                   || !std::filesystem::exists(candidate, ignored) || holds(candidate, content);
        };
        // A new blueprint stays with a stored catalog or experiment.
        const bool stays = !goesAlong && !isFree && !isHomeless(project.profilesFile);
        const Path wanted = stays ? path : folder / (goesAlong ? place : path.filename());
        if (!isFree && !canTake(wanted))
            throw Refusal(
                Message("save.in-the-way", "another file of this name is in the way; choose an empty folder"),
                {wanted.string()});
        if (const Path to = freePath(wanted, canTake); to != path || isNew)
            moves[path] = to;
    }
}

void Storage::save(const DocumentSet &documents, const std::set<Path> &newFiles)
{
    std::list<AtomicFile> files;
    std::vector<xml::Document> written;
    for (const auto &[path, document] : documents) {
        if (!newFiles.contains(path) && (isHomeless(path) || !isModified(document)))
            continue;
        if (!newFiles.contains(path))
            requireUnchangedOnDisk(path);
        files.emplace_back(path);
        const std::string bytes = document.bytes();
        for (std::size_t done = 0; done < bytes.size(); done += pieceBytes)
            files.back().write(std::string_view(bytes).substr(done, pieceBytes));
        files.back().prepare();
        written.push_back(document);
    }
    auto file = files.begin();
    for (const xml::Document &document : written) {
        (file++)->commit();
        markStored(document); // At once, or a later failure would make it look like another program's work.
    }
    for (const Path &path : newFiles)
        m_homeless.erase(path);
}

void Storage::absorb(Storage saver)
{
    for (const Path &path : m_homeless) {
        if (!saver.m_saved.find(path))
            saver.markHomeless(path);
    }
    saver.remember(m_saved);
    *this = std::move(saver);
}

} // namespace twinlane

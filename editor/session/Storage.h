#pragma once

#include "core/project/Project.h"

#include <set>

namespace twinlane {

/// How a project's documents stand to the disk.
class Storage
{
public:
    /// Of a file's bytes. Autosaves store it, so it is the same in every build.
    using Fingerprint = std::uint64_t;
    static constexpr Fingerprint noFile = 0;
    [[nodiscard]] static Fingerprint fingerprintOf(std::string_view bytes);

    /// Takes these documents as unmodified, unless it knows them already.
    void remember(const DocumentSet &documents);
    /// The document is not on the disk, and its path is only a suggestion.
    void markHomeless(const Path &path) { m_homeless.insert(path); }
    /// This is what the disk holds now.
    void markStored(const xml::Document &document);
    /// The disk holds this in place of the document, which is therefore modified. Saving may replace it.
    void overrule(const Path &path, Fingerprint onDisk) { m_overruled[path] = onDisk; }

    /// What the disk should hold, unless another program has been at work.
    [[nodiscard]] Fingerprint expectedAt(const Path &path) const;
    /// Whether saving there would destroy what another program has written. It reads the file.
    [[nodiscard]] bool isChangedOnDisk(const Path &path) const;
    /// Throws Refusal if so.
    void requireUnchangedOnDisk(const Path &path) const;
    /// Whether it is modified for another reason than that its file is gone.
    [[nodiscard]] bool hasEdits(const xml::Document &document) const;
    [[nodiscard]] bool isModified(const xml::Document &document) const;
    [[nodiscard]] bool isModified(const DocumentSet &documents) const;
    [[nodiscard]] bool isHomeless(const Path &path) const { return m_homeless.contains(path); }
    [[nodiscard]] bool needsHome(const Project &project) const
    {
        return isHomeless(project.mainFile) || isHomeless(project.scenarioFile)
               || isHomeless(project.roadFile);
    }

    /// The path, or else one with a number, that is taken neither on the disk nor among the documents.
    [[nodiscard]] static Path freePathLike(const Path &wanted, const DocumentSet &documents);

    /// Where Save As puts what. The main file and the scenario move, and the road if it is new or modified.
    /// An experiment moves with all in its folder that it uses. If the main file is new, only new files move.
    /// Only `target` itself may replace an existing file.
    [[nodiscard]] std::map<Path, Path> movesFor(const Project &project, const Path &target) const;

    /// Writes what is modified or new. No file is replaced until all are safely written. Throws Refusal,
    /// also in place of replacing what another program has written, except at the `newFiles`.
    void save(const DocumentSet &documents, const std::set<Path> &newFiles = {});
    /// Takes the state of a copy that has done the saving, and keeps the documents that have come since it
    /// was copied.
    void absorb(Storage saver);

private:
    void addMovesOfProfiles(const Project &project, const Path &folder, std::map<Path, Path> &moves) const;

    DocumentSet m_saved;
    std::set<Path> m_homeless;
    std::map<Path, Fingerprint> m_overruled;
};

} // namespace twinlane

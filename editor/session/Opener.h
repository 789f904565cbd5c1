#pragma once

#include "core/import/Import.h"
#include "editor/session/Session.h"

#include <QFutureWatcher>

namespace twinlane {

/// What to open. It is plain data, so that a failed attempt can be mended and tried again.
struct OpenRequest {
    Path file;
    DocumentSet documents; ///< Used in place of the disk's.
    Storage storage;
    Problems omissions;

    [[nodiscard]] static OpenRequest forFile(const QString &path);
    /// A copy of a built-in example, which is saved wherever the user chooses.
    [[nodiscard]] static OpenRequest forExample(const QString &name);
    /// A scenario on a road, which may be a built-in one. It is empty unless `pattern` names a template.
    [[nodiscard]] static OpenRequest forNewScenario(const QString &road, const QString &pattern,
                                                    int minorVersion);
};

/// Loads projects off the GUI thread, one at a time.
class Opener : public QObject
{
    Q_OBJECT

public:
    /// The store is for recordings.
    explicit Opener(Store store);

    /// Replaces any request that is under way.
    void open(OpenRequest request);
    /// The same for a request that takes time to make, and may throw Refusal. It comes from `source`.
    void open(const Path &source, std::function<OpenRequest()> make);
    /// Makes a map, and opens it under a name that is on no disk yet.
    void openMap(const QString &name, std::function<import::ImportedMap(const import::Progress &)> make);
    /// Tries again with the missing file's reference pointing at `found`. That is an unsaved change.
    void openWith(OpenRequest request, const MissingFile &missing, const Path &found);
    void cancel();
    [[nodiscard]] bool isBusy() const { return m_isBusy; }

Q_SIGNALS:
    void busyChanged(bool busy);
    /// Only where the work can tell.
    void progressed(int percent);
    void loaded(const twinlane::OpenedProject &opened);
    void fileMissing(const twinlane::OpenRequest &request, const twinlane::MissingFile &missing);
    void refused(const twinlane::Problem &problem);
    /// A part of a recording that was read later has turned out to be damaged.
    void damageFound(const twinlane::Problem &problem);

private:
    using Result = std::variant<OpenedProject, MissingFile, Refusal>;

    void start(OpenRequest request, std::function<void(OpenRequest &, const import::Progress &)> prepare);
    void report();
    void setBusy(bool busy);

    Store m_store;
    bool m_isBusy = false;
    QFutureWatcher<std::pair<OpenRequest, Result>> m_loading;
};

} // namespace twinlane

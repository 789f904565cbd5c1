#include "editor/safety/AutosaveSlot.h"

#include "core/base/Problem.h"

#include <QUuid>

#include <fcntl.h>
#include <sys/file.h>

namespace twinlane {

namespace {

namespace fs = std::filesystem;

/// Null if somebody else holds it.
net::Descriptor lock(const Path &folder, int flags)
{
    net::Descriptor descriptor(::open((folder / "lock").c_str(), O_RDWR | O_CLOEXEC | flags, 0600));
    if (descriptor && ::flock(descriptor.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        return {};
    return descriptor;
}

} // namespace

AutosaveSlot::AutosaveSlot(Path folder, net::Descriptor lock)
    : m_folder(std::move(folder)), m_lock(std::move(lock))
{
}

std::shared_ptr<AutosaveSlot> AutosaveSlot::create(const Path &folder)
{
    const Path own = folder / QUuid::createUuid().toString(QUuid::Id128).toStdString();
    std::error_code error;
    if (fs::create_directories(own, error))
        fs::permissions(own, fs::perms::owner_all, error);
    net::Descriptor descriptor = lock(own, O_CREAT);
    if (!descriptor)
        throw Refusal(Message("file.unwritable", "the file cannot be written: %1"), {own.string()},
                      {error ? error.message() : std::generic_category().message(errno)});
    return std::make_shared<AutosaveSlot>(own, std::move(descriptor));
}

std::vector<std::shared_ptr<AutosaveSlot>> AutosaveSlot::orphansIn(const Path &folder)
{
    std::vector<std::shared_ptr<AutosaveSlot>> orphans;
    std::error_code ignored;
    for (fs::directory_iterator entry(folder, ignored), end; entry != end; entry.increment(ignored)) {
        // Without the file, its window may be just about to take the lock.
        if (!fs::is_regular_file(entry->path() / fileName, ignored))
            continue;
        if (net::Descriptor descriptor = lock(entry->path(), O_CREAT))
            orphans.push_back(std::make_shared<AutosaveSlot>(entry->path(), std::move(descriptor)));
    }
    std::ranges::sort(orphans, std::ranges::greater(),
                      [&](const auto &slot) { return fs::last_write_time(slot->file(), ignored); });
    return orphans;
}

void AutosaveSlot::discard() const
{
    std::error_code ignored;
    fs::remove(file(), ignored); // First, so that nobody is offered it once the lock is gone.
    fs::remove_all(m_folder, ignored);
}

} // namespace twinlane

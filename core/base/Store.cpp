#include "core/base/Store.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <atomic>
#include <deque>
#include <mutex>

namespace twinlane {

namespace {

/// Less is not worth a file.
constexpr std::size_t leastSpilled = std::size_t{16} << 10;

/// For a larger write the kernel takes fresh huge pages, which on a virtual machine is several times as slow.
constexpr std::size_t mostPerWrite = std::size_t{64} << 10;

/// Null on failure, with errno set.
void *mapCopyOf(std::span<const std::byte> bytes, const Path &folder)
{
    std::string name = (folder / "twinlane-XXXXXX").string();
    const int descriptor = ::mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0)
        return nullptr;
    ::unlink(name.c_str());
    // Writing through the mapping would make a full disk a signal, and not an error.
    std::span<const std::byte> rest = bytes;
    for (ssize_t written = 0; !rest.empty() && (written >= 0 || errno == EINTR);) {
        written = ::write(descriptor, rest.data(), std::min(rest.size(), mostPerWrite));
        rest = rest.subspan(static_cast<std::size_t>(std::max<ssize_t>(written, 0)));
    }
    void *address =
        rest.empty() ? ::mmap(nullptr, bytes.size(), PROT_READ, MAP_SHARED, descriptor, 0) : MAP_FAILED;
    const int error = errno;
    ::close(descriptor);
    errno = error;
    return address == MAP_FAILED ? nullptr : address;
}

} // namespace

struct Store::Ledger {
    std::size_t budget = 0;
    Path folder;
    std::atomic<std::size_t> inMemory = 0;
    std::atomic<std::size_t> onDisk = 0;
    std::atomic<int> error = 0; ///< Of the latest attempt to spill.

    std::mutex mutex;
    std::deque<const Spilled *> resident; ///< In the order in which they were read back.
    std::size_t residentBytes = 0;
};

class Store::Counted : public StoredBytes
{
public:
    Counted(std::shared_ptr<const StoredBytes> owner, std::shared_ptr<Ledger> ledger)
        : m_owner(std::move(owner)), m_bytes(m_owner->read()), m_ledger(std::move(ledger))
    {
        m_ledger->inMemory += m_bytes.size();
    }
    ~Counted() override { m_ledger->inMemory -= m_bytes.size(); }
    Counted(const Counted &) = delete;
    Counted(Counted &&) = delete;
    Counted &operator=(const Counted &) = delete;
    Counted &operator=(Counted &&) = delete;

    [[nodiscard]] std::span<const std::byte> read() const override { return m_bytes; }

private:
    std::shared_ptr<const StoredBytes> m_owner;
    std::span<const std::byte> m_bytes;
    std::shared_ptr<Ledger> m_ledger;
};

/// Giving up a mapping's pages leaves it valid, so that can be done under a reader's feet.
class Store::Spilled : public StoredBytes
{
public:
    Spilled(void *address, std::size_t size, std::shared_ptr<Ledger> ledger)
        : m_address(address), m_size(size), m_ledger(std::move(ledger))
    {
        m_ledger->onDisk += m_size;
    }

    ~Spilled() override
    {
        const std::scoped_lock lock(m_ledger->mutex);
        m_ledger->residentBytes -= std::erase(m_ledger->resident, this) * m_size;
        m_ledger->onDisk -= m_size;
        ::munmap(m_address, m_size);
    }
    Spilled(const Spilled &) = delete;
    Spilled(Spilled &&) = delete;
    Spilled &operator=(const Spilled &) = delete;
    Spilled &operator=(Spilled &&) = delete;

    [[nodiscard]] std::span<const std::byte> read() const override
    {
        if (!m_isResident.load(std::memory_order_relaxed)) [[unlikely]]
            makeResident();
        return {static_cast<const std::byte *>(m_address), m_size};
    }

private:
    void makeResident() const
    {
        constexpr std::size_t leastResident = 16; // Several arrays are read together.
        const std::scoped_lock lock(m_ledger->mutex);
        if (m_isResident.exchange(true))
            return;
        std::deque<const Spilled *> &resident = m_ledger->resident;
        resident.push_back(this);
        m_ledger->residentBytes += m_size;
        for (; m_ledger->residentBytes > m_ledger->budget / 4 && resident.size() > leastResident;
             resident.pop_front()) {
            const Spilled &oldest = *resident.front();
            oldest.m_isResident = false;
            m_ledger->residentBytes -= oldest.m_size;
            ::madvise(oldest.m_address, oldest.m_size, MADV_DONTNEED);
        }
    }

    void *m_address;
    std::size_t m_size;
    std::shared_ptr<Ledger> m_ledger;
    mutable std::atomic<bool> m_isResident = false;
};

Store::Store(std::size_t budget, Path folder) : m_ledger(std::make_shared<Ledger>())
{
    const char *chosen = ::secure_getenv("TMPDIR");
    m_ledger->budget = budget;
    m_ledger->folder =
        !folder.empty() ? std::move(folder) : Path(chosen && *chosen != 0 ? chosen : "/var/tmp");
}

std::size_t Store::budget() const
{
    return m_ledger->budget;
}

std::size_t Store::bytesInMemory() const
{
    return m_ledger->inMemory;
}

std::size_t Store::bytesOnDisk() const
{
    return m_ledger->onDisk;
}

std::optional<Problem> Store::overflow() const
{
    if (m_ledger->error == 0 || m_ledger->inMemory <= 2 * m_ledger->budget)
        return std::nullopt;
    return Problem{Severity::Warning,
                   Message("store.no-room",
                           "the run ends early, since it fits neither in memory nor in this folder: %1"),
                   {m_ledger->folder.string()},
                   {std::generic_category().message(m_ledger->error)}};
}

std::shared_ptr<const StoredBytes> Store::keepBytes(std::shared_ptr<const StoredBytes> bytes) const
{
    const std::span<const std::byte> content = bytes->read();
    if (content.size() >= leastSpilled && m_ledger->inMemory + content.size() > m_ledger->budget) {
        void *address = mapCopyOf(content, m_ledger->folder);
        m_ledger->error = address ? 0 : errno;
        if (address)
            return std::make_shared<Spilled>(address, content.size(), m_ledger);
    }
    return std::make_shared<Counted>(std::move(bytes), m_ledger);
}

} // namespace twinlane

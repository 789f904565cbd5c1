#pragma once

#include "core/base/Files.h"
#include "core/net/Socket.h"

#include <memory>
#include <vector>

namespace twinlane {

/// The sole right to one autosave file. It is a lock, which the system releases however its holder ends.
class AutosaveSlot
{
public:
    /// One that is new. Throws Refusal.
    [[nodiscard]] static std::shared_ptr<AutosaveSlot> create(const Path &folder);
    /// Those whose windows have died, the latest first.
    [[nodiscard]] static std::vector<std::shared_ptr<AutosaveSlot>> orphansIn(const Path &folder);

    /// Expects the lock to be held.
    AutosaveSlot(Path folder, net::Descriptor lock);

    [[nodiscard]] Path file() const { return m_folder / fileName; }
    /// Removes it from the disk, for good.
    void discard() const;

private:
    static constexpr auto fileName = "unsaved.tlsave";

    Path m_folder; ///< Its own, so that what a write that was cut short has left goes with it.
    net::Descriptor m_lock;
};

} // namespace twinlane

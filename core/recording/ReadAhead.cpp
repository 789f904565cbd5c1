#include "core/recording/ReadAhead.h"

namespace twinlane::recording {

std::function<TrailTable()> ReadAhead::add(std::function<TrailTable()> unpack)
{
    Job &job = m_jobs.emplace_back();
    job.unpack = std::packaged_task<TrailTable()>(std::move(unpack));
    job.result = job.unpack.get_future();
    return [&job, owner = shared_from_this()] {
        owner->m_resumesAt = std::chrono::steady_clock::now() + std::chrono::milliseconds(150);
        job.run();
        return job.result.get();
    };
}

void ReadAhead::start(const Store &store)
{
    m_worker = std::jthread([this, store](const std::stop_token &stop) {
        for (Job &job : m_jobs) {
            while (!stop.stop_requested() && std::chrono::steady_clock::now() < m_resumesAt.load())
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
            if (stop.stop_requested() || store.overflow())
                return;
            job.run();
        }
    });
}

} // namespace twinlane::recording

#include "core/recording/ReadAhead.h"

namespace twinlane::recording {

std::function<TrailTable()> ReadAhead::add(std::function<TrailTable()> unpack)
{
    Job &job = m_jobs.emplace_back();
    job.unpack = std::packaged_task<TrailTable()>(std::move(unpack));
    job.result = job.unpack.get_future();
    return [&job, owner = shared_from_this()] {
        job.run();
        return job.result.get();
    };
}

void ReadAhead::start(const Store &store)
{
    m_worker = std::jthread([this, store](const std::stop_token &stop) {
        for (Job &job : m_jobs) {
            if (stop.stop_requested() || store.overflow())
                return;
            job.run();
        }
    });
}

} // namespace twinlane::recording

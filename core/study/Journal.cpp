#include "core/study/Journal.h"

#include "core/net/Socket.h"

#include <fcntl.h>
#include <nlohmann/json.hpp>
#include <sys/file.h>
#include <unistd.h>

#include <fstream>
#include <mutex>

namespace twinlane::study {

namespace {

using Json = nlohmann::json;

constexpr int formatVersion = 1;

std::string dumped(const Json &json, int indent = -1)
{
    return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string lineOf(std::uint64_t run, const Result &result)
{
    return dumped(Json::array(
        {run, static_cast<int>(result.status), result.reason, result.measures, result.variables}));
}

std::optional<std::pair<std::uint64_t, Result>> parse(const std::string &line)
{
    try {
        const Json json = Json::parse(line);
        Result result{
            static_cast<Result::Status>(std::clamp(json.at(1).get<int>(), 0, 2)), json.at(2), {}, json.at(4)};
        for (std::size_t i = 0; i < result.measures.size(); ++i)
            result.measures.at(i) = json.at(3).at(i).is_null() ? infinity : json.at(3).at(i).get<double>();
        return std::pair(json.at(0).get<std::uint64_t>(), std::move(result));
    } catch (const Json::exception &) {
        return std::nullopt;
    }
}

void requireSameInputs(const Json &own, const Path &file)
{
    const Json stored = Json::parse(readFile(file), nullptr, false);
    const Json version = stored.is_object() ? stored.value("version", Json()) : Json();
    if (version.is_number() && version > formatVersion)
        throw Refusal(Message("study.newer", "the results are from a newer Twinlane"), {file.string()});
    if (version != formatVersion || !stored.contains("inputs") || !stored["inputs"].is_object())
        throw Refusal(
            Message("study.damaged", "this does not describe a study's results; choose another folder"),
            {file.string()});
    for (const auto &[one, other] :
         {std::pair(&own["inputs"], &stored["inputs"]), {&stored["inputs"], &own["inputs"]}}) {
        for (const auto &entry : one->items()) {
            if (!other->contains(entry.key()) || other->at(entry.key()) != entry.value())
                throw Refusal(Message("study.changed", "%1 has changed since these results were begun; "
                                                       "choose another folder, or delete this one"),
                              {file.parent_path().string()}, {entry.key()});
        }
    }
}

/// Appends whole lines, and keeps other processes out.
class Appender
{
public:
    explicit Appender(Path file)
        : m_file(std::move(file)),
          m_descriptor(
              open(m_file.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666)) // NOLINT(*-vararg)
    {
        require(static_cast<bool>(m_descriptor));
        if (flock(m_descriptor.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
            throw Refusal(Message("study.busy", "another process is running this study"), {m_file.string()});
        append("\n"); // The last line may have been cut short.
    }

    void append(std::string_view line)
    {
        while (!line.empty()) {
            const ssize_t written = write(m_descriptor.number(), line.data(), line.size());
            require(written > 0);
            line.remove_prefix(static_cast<std::size_t>(written));
        }
    }

    void sync() const { require(fdatasync(m_descriptor.number()) == 0); }

private:
    void require(bool holds) const
    {
        if (!holds)
            throw Refusal(Message("study.write", "results cannot be written: %1"), {m_file.string()},
                          {std::generic_category().message(errno)});
    }

    Path m_file;
    net::Descriptor m_descriptor;
};

} // namespace

Journal::Journal(const Plan &plan, Path folder) : m_plan(plan), m_folder(std::move(folder))
{
    // Through its text, since that mends any name that is no UTF-8.
    const std::string own =
        dumped({{"version", formatVersion}, {"runs", plan.count()}, {"inputs", plan.fingerprints()}}, 2);
    std::error_code ignored;
    if (const Path file = m_folder / "study.json";
        std::filesystem::exists(file, ignored) || std::filesystem::exists(m_folder / "journal", ignored))
        requireSameInputs(Json::parse(own), file);
    else
        writeFile(file, own);
    std::filesystem::create_directories(m_folder / "journal", ignored);
    read();
}

void Journal::read(const Listener &onResult)
{
    std::error_code ignored;
    for (const std::filesystem::directory_entry &entry :
         std::filesystem::directory_iterator(m_folder / "journal", ignored)) {
        std::ifstream file(entry.path(), std::ios::binary);
        std::streamoff &known = m_read[entry.path()];
        file.seekg(known);
        for (std::string line; std::getline(file, line) && !file.eof(); known += std::ssize(line) + 1) {
            const auto parsed = line.empty() ? std::nullopt : parse(line);
            if (parsed && parsed->first < m_plan.count() && m_results.insert(*parsed).second && onResult)
                onResult(parsed->first, parsed->second);
        }
    }
}

void Journal::complete(Part part, int threads, const std::stop_token &cancel, const Listener &onResult)
{
    Appender file(m_folder / "journal"
                  / (std::to_string(part.index) + "-of-" + std::to_string(part.count) + ".jsonl"));
    std::mutex mutex;
    shareOut(m_plan, part.sizeIn(m_plan), threads, cancel, [&](Bench &bench, std::uint64_t index) {
        const std::uint64_t run = index * part.count + part.index;
        std::unique_lock lock(mutex);
        if (m_results.contains(run))
            return;
        lock.unlock();
        const std::optional<Result> result = bench.run(m_plan.caseOf(run), cancel);
        if (!result)
            return;
        const std::string line = lineOf(run, *result);
        lock.lock();
        file.append(line);
        m_results.emplace(run, *result);
        if (onResult)
            onResult(run, *result);
    });
    file.sync();
}

} // namespace twinlane::study

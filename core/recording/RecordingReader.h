#pragma once

#include "core/recording/BlockFile.h"
#include "core/recording/LaneCoding.h"
#include "core/recording/Sources.h"
#include "core/recording/TrafficCoding.h"

namespace twinlane {

namespace recording {
class ReadAhead;
}

/// Gives back the History in a .tlrec file, chunk by chunk. It trusts nothing in the file and opens no other.
///
/// The history has all that frames, names and events need, but cannot be simulated further: its roads have no
/// shape, its storyboard no triggers or actions, and its streets no conflicts or signals. Those are in
/// sources().
class RecordingReader
{
public:
    /// The path "-" is standard input. Throws Refusal unless it is a recording with at least one whole chunk.
    /// With a store, trails are read when they are first needed, or in the background after the last chunk,
    /// and kept there. Those that turn out to be damaged are left out, and `onDamage` hears of it on the
    /// thread that needed them.
    explicit RecordingReader(const Path &path, std::optional<Store> store = {},
                             std::function<void(const Problem &)> onDamage = {});

    /// What a History for the chunks is made with.
    [[nodiscard]] const RunInputs &inputs() const { return m_inputs; }
    [[nodiscard]] const Sources &sources() const { return m_sources; }

    /// Appends the next chunk. With the last one it finishes the history, and must not be called again.
    /// `complete` may add to the chunk first.
    void readChunk(History &history, const std::function<void(Chunk &)> &complete = {});
    /// All the chunks that are left.
    [[nodiscard]] History readAll();

    /// A warning, once the file has turned out to be cut short or damaged. The history then ends with the
    /// last whole chunk, and its outcome has the totals up to there but no true reason.
    [[nodiscard]] const std::optional<Problem> &loss() const { return m_loss; }

private:
    void advance();
    [[nodiscard]] bool accept(const recording::Block &block);
    void acceptStreets(recording::Decoder &decoder);
    [[nodiscard]] bool attachTrails(Chunk &chunk, bool areInNextBlock);
    void stopEarly(const char *damage);

    recording::BlockReader m_file;
    std::optional<Store> m_store;
    std::function<void(const Problem &)> m_onDamage;
    std::shared_ptr<recording::ReadAhead> m_readAhead;
    RunInputs m_inputs;
    Sources m_sources;
    recording::NamedLanes m_lanes;
    std::shared_ptr<const TrafficModel> m_model;
    std::shared_ptr<const recording::TrafficTables> m_tables; ///< From the setup on.
    std::optional<Chunk> m_ahead; ///< One chunk is read ahead, to know which is the last.
    Time m_next{};                ///< Where the chunk after that begins.
    Outcome m_outcome;
    std::optional<Problem> m_loss;
};

} // namespace twinlane

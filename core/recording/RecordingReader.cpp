#include "core/recording/RecordingReader.h"

#include "core/base/Text.h"
#include "core/recording/ChunkCoding.h"
#include "core/recording/OutcomeCoding.h"
#include "core/recording/ReadAhead.h"
#include "core/recording/SetupCoding.h"
#include "core/recording/StreetCoding.h"

namespace twinlane {

using namespace recording;

RecordingReader::RecordingReader(const Path &path, std::optional<Store> store,
                                 std::function<void(const Problem &)> onDamage)
    : m_file(path),
      m_store(std::move(store)),
      m_onDamage(std::move(onDamage)),
      m_readAhead(std::make_shared<ReadAhead>())
{
    advance();
}

void RecordingReader::readChunk(History &history, const std::function<void(Chunk &)> &complete)
{
    if (complete)
        complete(m_ahead.value());
    history.append(std::move(m_ahead.value()));
    advance();
    if (m_ahead)
        return;
    history.finish(m_outcome);
    if (m_store)
        m_readAhead->start(*m_store);
}

History RecordingReader::readAll()
{
    History history(m_inputs);
    while (m_ahead)
        readChunk(history);
    return history;
}

/// Reads on to the next chunk, or else to the end.
void RecordingReader::advance()
{
    m_ahead.reset();
    try {
        while (const std::optional<Block> block = m_file.next()) {
            if (accept(*block))
                return;
        }
        stopEarly(nullptr);
    } catch (const Malformed &malformed) {
        stopEarly(malformed.what());
    }
}

/// Whether it was a chunk or the outcome. Those change nothing unless they are sound to their last byte.
bool RecordingReader::accept(const Block &block)
{
    if (block.kind < BlockKind::Document || block.kind > BlockKind::Trails)
        return false;
    const bool followsChunk = m_next > Time();
    const bool isInPlace =
        block.kind == BlockKind::Chunk || (block.kind == BlockKind::Outcome) == followsChunk;
    require(isInPlace && block.kind != BlockKind::Trails
                && (block.kind == BlockKind::Setup) != (m_tables != nullptr),
            "a block is out of order");

    Decoder decoder(block.content);
    std::optional<Outcome> outcome;
    std::optional<Chunk> chunk;
    switch (block.kind) {
    case BlockKind::Setup:
        decodeSetup(decoder, m_inputs, m_sources);
        m_lanes = decodeLanes(decoder);
        m_inputs.network = m_lanes.network;
        m_tables = std::make_shared<TrafficTables>(m_inputs, nullptr);
        break;
    case BlockKind::Document:
        m_sources.files.push_back(decodeDocument(decoder));
        break;
    case BlockKind::Streets:
        acceptStreets(decoder);
        break;
    case BlockKind::Chunk:
        outcome = decodeTotals(decoder);
        chunk = decodeChunk(decoder, m_next, m_inputs, *m_tables);
        break;
    case BlockKind::Outcome:
        outcome = decodeOutcome(decoder);
        break;
    case BlockKind::Trails:
        break;
    }
    const bool trailsFollow = chunk && codeTrailsFollow(decoder, false);
    decoder.finish();

    if (chunk) {
        if (!attachTrails(*chunk, trailsFollow))
            return false;
        if (m_store)
            m_store->keep(chunk->samples);
        chunk->totals = outcome.value();
        chunk->trafficModel = m_model;
        m_next = chunk->last + m_inputs.step;
        m_ahead = std::move(chunk);
    }
    if (!outcome)
        return false;
    m_outcome = std::move(*outcome);
    return true;
}

/// Returns false if the file ends first.
bool RecordingReader::attachTrails(Chunk &chunk, bool areInNextBlock)
{
    if (!areInNextBlock) {
        TrailTable trails = *chunk.trails;
        if (m_store)
            trails.keepIn(*m_store);
        chunk.trails = LazyTrails(std::move(trails));
        return true;
    }
    const auto decode = [store = m_store, tables = m_tables,
                         begin = tickAt(chunk.begin)](const Block &block) {
        require(block.kind == BlockKind::Trails, "a block is out of order");
        Decoder decoder(block.content);
        TrailTable trails = decodeTrails(decoder, begin, *tables, store ? &*store : nullptr);
        decoder.finish();
        return trails;
    };
    if (!m_store || !m_file.canSkip()) {
        const std::optional<Block> block = m_file.next();
        chunk.trails = LazyTrails(block ? decode(*block) : TrailTable());
        return block.has_value();
    }
    const std::function<Block()> read = m_file.skip();
    if (!read)
        return false;
    const Problem hole{
        Severity::Warning,
        Message("recording.hole", "the recording is damaged, so the traffic from %1 to %2 s is missing"),
        {m_file.path().string()},
        {formatRounded(toSeconds(chunk.begin), 2), formatRounded(toSeconds(chunk.last), 2)}};
    const std::function<TrailTable()> unpack = m_readAhead->add([decode, read] { return decode(read()); });
    chunk.trails = LazyTrails([unpack, hole, onDamage = m_onDamage] {
        try {
            return unpack();
        } catch (const Malformed &) {
            if (onDamage)
                onDamage(hole);
            return TrailTable();
        }
    });
    return true;
}

void RecordingReader::acceptStreets(Decoder &decoder)
{
    TrafficModel model{std::make_shared<Streets>(decodeStreets(decoder, m_lanes.ids)), m_inputs.traffic};
    model.heat.assign(model.streets->corridors.size(), 1.0F);
    m_tables = std::make_shared<TrafficTables>(m_inputs, model.streets.get());
    m_model = std::make_shared<TrafficModel>(std::move(model));
}

/// `damage` is null if the file just ends.
void RecordingReader::stopEarly(const char *damage)
{
    const SourceLocation where{m_file.path().string()};
    if (m_next == Time() && damage)
        throw Refusal(
            Message("recording.ruined", "the recording is damaged before the end of its first chunk: %1"),
            where, {damage});
    if (m_next == Time())
        throw Refusal(
            Message("recording.no-chunk", "the recording is cut short before the end of its first chunk"),
            where);

    const std::string end = formatRounded(toSeconds(m_next - m_inputs.step), 6);
    if (damage)
        m_loss = {Severity::Warning,
                  Message("recording.damaged", "the recording is damaged, so it ends after %1 s: %2"),
                  where,
                  {end, damage}};
    else
        m_loss = {Severity::Warning,
                  Message("recording.cut-short", "the recording is cut short after %1 s"),
                  where,
                  {end}};
}

} // namespace twinlane

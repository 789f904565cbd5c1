#include "core/recording/RecordingReader.h"

#include "core/base/Text.h"
#include "core/recording/ChunkCoding.h"
#include "core/recording/OutcomeCoding.h"
#include "core/recording/SetupCoding.h"
#include "core/recording/StreetCoding.h"

namespace twinlane {

using namespace recording;

RecordingReader::RecordingReader(const Path &path) : m_file(path)
{
    advance();
}

void RecordingReader::readChunk(History &history)
{
    history.append(std::move(m_ahead.value()));
    advance();
    if (!m_ahead)
        history.finish(m_outcome);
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
    if (block.kind < BlockKind::Document || block.kind > BlockKind::Outcome)
        return false;
    const bool followsChunk = m_next > Time();
    const bool isInPlace =
        block.kind == BlockKind::Chunk || (block.kind == BlockKind::Outcome) == followsChunk;
    require(isInPlace && (block.kind == BlockKind::Setup) != m_tables.has_value(), "a block is out of order");

    Decoder decoder(block.content);
    std::optional<Outcome> outcome;
    std::optional<Chunk> chunk;
    switch (block.kind) {
    case BlockKind::Setup:
        decodeSetup(decoder, m_inputs, m_sources);
        m_lanes = decodeLanes(decoder);
        m_inputs.network = m_lanes.network;
        m_tables.emplace(m_inputs, nullptr);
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
    }
    decoder.finish();

    if (chunk) {
        chunk->trafficModel = m_model;
        m_next = chunk->last + m_inputs.step;
        m_ahead = std::move(chunk);
    }
    if (!outcome)
        return false;
    m_outcome = std::move(*outcome);
    return true;
}

void RecordingReader::acceptStreets(Decoder &decoder)
{
    TrafficModel model{std::make_shared<Streets>(decodeStreets(decoder, m_lanes.ids)), m_inputs.traffic};
    model.heat.assign(model.streets->corridors.size(), 1.0F);
    m_tables.emplace(m_inputs, model.streets.get());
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

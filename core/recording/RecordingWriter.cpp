#include "core/recording/RecordingWriter.h"

#include "core/base/Text.h"
#include "core/recording/ChunkCoding.h"
#include "core/recording/LaneCoding.h"
#include "core/recording/OutcomeCoding.h"
#include "core/recording/SetupCoding.h"
#include "core/recording/StreetCoding.h"

namespace twinlane {

using namespace recording;

RecordingWriter::RecordingWriter(const Path &path, RunInputs inputs, const Sources &sources)
    : m_file(path), m_inputs(std::move(inputs)), m_tables(m_inputs, nullptr)
{
    writeBlock(BlockKind::Setup, [&](Encoder &encoder) {
        encodeSetup(encoder, m_inputs, sources);
        encodeLanes(encoder, *m_inputs.network);
    });
    for (const SourceFile &file : sources.files)
        writeBlock(BlockKind::Document, [&](Encoder &encoder) { encodeDocument(encoder, file); });
}

void RecordingWriter::write(const Chunk &chunk)
{
    if (m_next == Time() && chunk.trafficModel) {
        const Streets &streets = *chunk.trafficModel->streets;
        writeBlock(BlockKind::Streets, [&](Encoder &encoder) {
            encodeStreets(encoder, streets, m_inputs.network->lanes().size());
        });
        m_tables = TrafficTables(m_inputs, &streets);
    }
    writeBlock(BlockKind::Chunk, [&](Encoder &encoder) {
        encodeTotals(encoder, chunk.totals);
        encodeChunk(encoder, chunk, m_next, m_inputs, m_tables);
        codeTrailsFollow(encoder, chunk.trafficModel != nullptr);
    });
    if (chunk.trafficModel)
        writeBlock(BlockKind::Trails,
                   [&](Encoder &encoder) { encodeTrails(encoder, *chunk.trails, tickAt(m_next), m_tables); });
    m_next = chunk.last + m_inputs.step;
}

void RecordingWriter::finish(const Outcome &outcome)
{
    writeBlock(BlockKind::Outcome, [&](Encoder &encoder) { encodeOutcome(encoder, outcome); });
    m_file.commit();
}

void RecordingWriter::writeBlock(BlockKind kind, const std::function<void(Encoder &)> &encode)
{
    try {
        Encoder encoder;
        encode(encoder);
        m_file.write(kind, encoder.takeParts());
    } catch (const Malformed &malformed) {
        throw Refusal(Message("recording.unfit", "the run does not fit the format of recordings: %1"),
                      {m_file.path().string()}, {malformed.what()});
    } catch (const Refusal &refusal) {
        if (m_next == Time())
            throw;
        throw Refusal(
            Message("recording.stopped", "the recording stops here, and is whole up to %1 s: %2"),
            refusal.problem().where,
            {formatRounded(toSeconds(m_next - m_inputs.step), 6), refusal.problem().arguments.front()});
    }
}

} // namespace twinlane

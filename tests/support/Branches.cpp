#include "tests/support/Branches.h"

#include "core/recording/ChunkCoding.h"
#include "core/recording/OutcomeCoding.h"
#include "tests/support/Samples.h"

namespace twinlane::test {

Project with(const Project &project, const std::string &elements)
{
    DocumentSet documents = project.documents;
    documents.put(
        {replaced(documents.find(project.mainFile)->bytes(), "</Twinlane>", elements + "</Twinlane>"),
         project.mainFile});
    return loadProject(project.mainFile, documents, {}, &project);
}

Project intervening(const Project &project, const std::string &interventions)
{
    return with(project, "<Interventions>" + interventions + "</Interventions>");
}

Run runOf(const RunInputs &inputs, const Run *parent, const Store &store)
{
    Runner runner(inputs, store, parent);
    while (!runner.isFinished())
        runner.advance();
    return runner.run();
}

Run runOf(const Project &project, double until, const Store &store)
{
    RunInputs inputs = project.runInputs({});
    inputs.until = fromSeconds(until);
    inputs.keepsSignals = true;
    return runOf(inputs, nullptr, store);
}

std::string bytesOf(const History &history, const Chunk &chunk)
{
    const recording::TrafficTables tables(history.inputs(),
                                          chunk.trafficModel ? chunk.trafficModel->streets.get() : nullptr);
    recording::Encoder encoder;
    recording::encodeTotals(encoder, chunk.totals);
    recording::encodeChunk(encoder, chunk, chunk.begin, history.inputs(), tables);
    recording::encodeTrails(encoder, *chunk.trails, tickAt(chunk.begin), tables);
    std::string bytes;
    for (const std::string &part : encoder.takeParts())
        bytes += part;
    return bytes;
}

double firstDifference(const History &a, const History &b, double from, double to)
{
    for (Time time = fromSeconds(from); time <= fromSeconds(to); time += fromSeconds(0.13)) {
        if (a.frameAt(time) != b.frameAt(time))
            return toSeconds(time);
    }
    return -1;
}

RunReview reviewOf(const History &history)
{
    RunReview review;
    review.follow(history);
    while (review.isBehind())
        review.advance();
    return review;
}

} // namespace twinlane::test

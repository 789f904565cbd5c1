#include "core/recording/SetupCoding.h"

#include "core/recording/Vocabulary.h"

namespace twinlane::recording {

namespace {

enum Columns : Column { Numbers, Reals, Texts };

constexpr Range stepMicroseconds{100, 10'000'000};
constexpr Range untilMicroseconds{0, 1'000'000'000'000'000'000};
constexpr Range entityCount{0, 4096};
constexpr Range elementCount{1, 100'000};
constexpr Range settingCount{0, 100'000};
constexpr Range anyInt{0, std::numeric_limits<int>::max()};

void codeDocument(auto &coder, auto &file)
{
    coder.text(Texts, file.path);
    coder.text(Texts, file.bytes);
}

void codeReal(auto &coder, auto &value, double most = maxMagnitude)
{
    Series alone;
    coder.real(Reals, value, alone, most);
}

void codeOrigin(auto &coder, auto &origin)
{
    coder.text(Texts, origin.element.file);
    coder.text(Texts, origin.element.path);
    coder.natural(Numbers, origin.line, anyInt);
}

void codeParameters(auto &coder, auto &parameters)
{
    coder.list(Numbers, parameters, settingCount, [&](auto &parameter, std::size_t) {
        coder.text(Texts, parameter.name);
        coder.text(Texts, parameter.value);
    });
}

void codeEntity(auto &coder, auto &entity)
{
    coder.text(Texts, entity.name);
    codeOrigin(coder, entity.origin);
    coder.choice(Numbers, entity.body.kind, agentKinds);
    auto &box = entity.body.box;
    for (auto *value : {&box.center.x, &box.center.y, &box.center.z, &box.length, &box.width, &box.height})
        codeReal(coder, *value);
    auto &limits = entity.body.performance;
    for (auto *value : {&limits.maxSpeed, &limits.maxAcceleration, &limits.maxDeceleration})
        codeReal(coder, *value, infinity);
}

/// The storyboard's outline, without its triggers and actions.
void codeScenario(auto &coder, auto &scenario)
{
    coder.text(Texts, scenario.description);
    codeParameters(coder, scenario.parameters);
    coder.list(Numbers, scenario.entities, entityCount,
               [&](auto &entity, std::size_t) { codeEntity(coder, entity); });
    coder.list(Numbers, scenario.elements, elementCount, [&](auto &element, std::size_t index) {
        coder.choice(Numbers, element.level, storyLevels);
        coder.text(Texts, element.name);
        codeOrigin(coder, element.origin);
        coder.optionalId(Numbers, element.parent, index); // Parents come first, so there can be no cycle.
        coder.choice(Numbers, element.isPrivate, flags);
        coder.list(Numbers, element.actors, anyLength, [&](auto &actor, std::size_t) {
            coder.id(Numbers, actor, below(scenario.entities.size()));
        });
    });
}

void linkElements(Scenario &scenario)
{
    for (std::size_t i = 0; i < scenario.elements.size(); ++i) {
        const StoryElement &element = scenario.elements[i];
        if (element.parent)
            scenario.elements[element.parent.index()].children.emplace_back(i);
        else if (element.level == StoryLevel::Action)
            scenario.init.emplace_back(i);
    }
}

void codeTraffic(auto &coder, auto &traffic)
{
    coder.natural(Numbers, traffic.vehicles, anyInt);
    coder.natural(Numbers, traffic.pedestrians, anyInt);
    codeOrigin(coder, traffic.origin);
    coder.list(Numbers, traffic.archetypes, {0, 256}, [&](auto &type, std::size_t) {
        coder.text(Texts, type.name);
        coder.choice(Numbers, type.kind, agentKinds);
        coder.choice(Numbers, type.personality, personalities);
        codeReal(coder, type.share);
        for (auto *value : {&type.length, &type.width, &type.height, &type.topSpeed, &type.acceleration}) {
            codeReal(coder, *value, 1000.0);
            require(*value >= 0.0);
        }
    });
}

void codeRun(auto &coder, auto &inputs, auto &sources)
{
    Time::rep step = inputs.step.count();
    Time::rep until = inputs.until.count();
    coder.natural(Numbers, step, stepMicroseconds);
    coder.natural(Numbers, until, untilMicroseconds);
    coder.implied(inputs.step, Time(step));
    coder.implied(inputs.until, Time(until));
    coder.bits(Numbers, inputs.seed);
    coder.text(Texts, sources.mainFile);
    codeParameters(coder, sources.parameters);
    coder.list(Numbers, sources.searchPaths, settingCount,
               [&](auto &path, std::size_t) { coder.text(Texts, path); });
}

} // namespace

void encodeDocument(Encoder &encoder, const SourceFile &file)
{
    codeDocument(encoder, file);
}

SourceFile decodeDocument(Decoder &decoder)
{
    SourceFile file;
    codeDocument(decoder, file);
    return file;
}

void encodeSetup(Encoder &encoder, const RunInputs &inputs, const Sources &sources)
{
    codeRun(encoder, inputs, sources);
    codeScenario(encoder, *inputs.scenario);
    codeTraffic(encoder, *inputs.traffic);
}

void decodeSetup(Decoder &decoder, RunInputs &inputs, Sources &sources)
{
    const auto scenario = std::make_shared<Scenario>();
    const auto traffic = std::make_shared<TrafficSettings>();
    codeRun(decoder, inputs, sources);
    codeScenario(decoder, *scenario);
    codeTraffic(decoder, *traffic);
    linkElements(*scenario);
    inputs.scenario = scenario;
    inputs.traffic = traffic;
}

} // namespace twinlane::recording

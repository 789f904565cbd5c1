#include "viewer/Subject.h"

namespace twinlane {

ElementRef subjectRef(Subject subject, const std::string &key)
{
    return {{}, static_cast<char>('0' + static_cast<int>(subject)) + key};
}

ElementRef subjectRef(Subject subject, std::size_t index)
{
    return subjectRef(subject, std::to_string(index));
}

Subject subjectOf(const ElementRef &ref)
{
    return ref.file.empty() && !ref.path.empty() ? static_cast<Subject>(ref.path.front() - '0')
                                                 : Subject::Element;
}

std::string keyOf(const ElementRef &ref)
{
    return ref.path.substr(1);
}

std::size_t indexOf(const ElementRef &ref)
{
    return std::stoul(keyOf(ref));
}

ElementRef agentRef(const Scenario &scenario, const std::string &name)
{
    const AgentId entity = scenario.findEntity(name);
    return entity ? scenario[entity].origin.element : subjectRef(Subject::Agent, name);
}

} // namespace twinlane

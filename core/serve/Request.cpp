#include "core/serve/Request.h"

#include "core/base/Text.h"

namespace twinlane::serve {

namespace {

constexpr int deepest = 16;

[[noreturn]] void refuseField(const char *name, const std::string &kind)
{
    refuse(Message("protocol.field", "'%1' must be %2"), {name, kind});
}

} // namespace

double Request::number(const char *name, double least, double most) const
{
    const auto found = m_object->find(name);
    if (found == m_object->end() || !found->is_number() || found->get<double>() < least
        || found->get<double>() > most)
        refuseField(name, "a number from " + formatNumber(least) + " to " + formatNumber(most));
    return found->get<double>();
}

bool Request::flagOr(bool fallback, const char *name) const
{
    if (has(name) && !m_object->at(name).is_boolean())
        refuseField(name, "true or false");
    return m_object->value(name, fallback);
}

std::string Request::text(const char *name) const
{
    if (!has(name) || !m_object->at(name).is_string())
        refuseField(name, "a string");
    return m_object->at(name).get<std::string>();
}

std::size_t Request::choice(const char *name, std::initializer_list<std::string_view> words) const
{
    const auto index = static_cast<std::size_t>(std::ranges::find(words, text(name)) - words.begin());
    if (index < words.size())
        return index;
    std::string list;
    for (const std::string_view word : words)
        list.append(list.empty() ? "one of " : ", ").append(word);
    refuseField(name, list);
}

Request Request::object(const char *name) const
{
    if (!has(name) || !m_object->at(name).is_object())
        refuseField(name, "an object");
    return Request(m_object->at(name));
}

std::vector<Request> Request::objects(const char *name) const
{
    std::vector<Request> all;
    if (!has(name))
        return all;
    const Json &list = m_object->at(name);
    // MATLAB's jsonencode() writes a list of one as the object alone.
    if (list.is_object())
        return {Request(list)};
    if (!list.is_array() || !std::ranges::all_of(list, &Json::is_object))
        refuseField(name, "a list of objects");
    all.reserve(list.size());
    for (const Json &item : list)
        all.emplace_back(item);
    return all;
}

Json parseLine(std::string_view line)
{
    const auto limitDepth = [](int depth, Json::parse_event_t, Json &) {
        if (depth > deepest)
            refuse(Message("protocol.too-large", "a line may have 1 MB, and nest 16 deep"));
        return true;
    };
    try {
        if (Json parsed = Json::parse(line, limitDepth); parsed.is_object())
            return parsed;
        refuse(Message("protocol.malformed", "the line is no JSON object: %1"),
               {std::string(line.substr(0, 40))});
    } catch (const Json::exception &error) {
        const std::string_view cause = error.what();
        refuse(Message("protocol.malformed", "the line is no JSON object: %1"),
               {std::string(cause.substr(cause.find(' ') + 1))});
    }
}

std::string lineOf(const Json &message)
{
    return message.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Json errorOf(const Problem &problem)
{
    return {{"type", "error"}, {"code", problem.code()}, {"message", problem.text()}};
}

void refuse(Message message, std::vector<std::string> arguments)
{
    throw Refusal(message, {}, std::move(arguments));
}

} // namespace twinlane::serve

#include "core/profiles/Settings.h"

#include "core/base/Text.h"

#include <ranges>
#include <utility>

namespace twinlane {

const Setting *Settings::find(std::string_view key) const
{
    const auto found = std::ranges::find(all, key, &Setting::key);
    return found == all.end() ? nullptr : &*found;
}

std::string Settings::text(std::string_view key, std::string_view fallback) const
{
    const Setting *setting = find(key);
    return std::string(setting ? trimmed(setting->text) : fallback);
}

double Settings::number(std::string_view key, double fallback) const
{
    return distribution(key, fallback).typical();
}

bool Settings::flag(std::string_view key) const
{
    const std::string word = asciiLowercase(text(key));
    return word == "true" || word == "1";
}

std::vector<std::string> Settings::words(std::string_view key) const
{
    std::vector<std::string> words;
    for (const std::string whole = text(key); const auto word : std::views::split(whole, ','))
        words.emplace_back(trimmed({word.begin(), word.end()}));
    return words;
}

std::vector<double> Settings::numbers(std::string_view key) const
{
    std::vector<double> numbers;
    for (const std::string &word : words(key)) {
        if (const std::optional<double> number = parseFinite(word))
            numbers.push_back(*number);
    }
    return numbers;
}

Distribution Settings::distribution(std::string_view key, double fallback) const
{
    const Setting *setting = find(key);
    if (!setting)
        return {.mean = fallback};
    return setting->distribution.value_or(
        Distribution{.mean = parseTypedNumber(setting->text).value_or(fallback)});
}

std::vector<Settings> Settings::list(std::string_view key) const
{
    const Setting *setting = find(key);
    return setting ? setting->items : std::vector<Settings>();
}

void Settings::put(Setting setting)
{
    std::erase_if(all, [&](const Setting &old) { return old.key == setting.key; });
    all.push_back(std::move(setting));
}

Settings Settings::drawn(Random &random) const
{
    Settings result = *this;
    const std::uint64_t seed = random.next();
    for (Setting &setting : result.all) {
        // Each has its own stream, so that changing one leaves the others' values alone.
        Random own(seed, streamOf(setting.key));
        if (const std::optional<Distribution> distribution = std::exchange(setting.distribution, {}))
            setting.text = formatNumber(distribution->draw(own));
    }
    return result;
}

} // namespace twinlane

#include "editor/weather/WeatherForm.h"

#include "core/authoring/Weather.h"
#include "core/base/Text.h"
#include "viewer/look/Words.h"

#include <QCoreApplication>
#include <QDateTime>

namespace twinlane {

namespace {

using authoring::StartWeather;
using Precipitation = Weather::Precipitation;

constexpr double usualRain = 8.0; ///< mm/h
constexpr double usualSnow = 2.0;

class WeatherFormBuilder
{
    Q_DECLARE_TR_FUNCTIONS(WeatherForm)

public:
    explicit WeatherFormBuilder(const Project &project) : m_start(authoring::startWeatherOf(project))
    {
        m_form = {.title = tr("Weather"),
                  .kind = tr("At the start"),
                  .note = tr("It shortens the sensors' range and lowers the grip. To change it later in the "
                             "run, right-click the Scenario track.")};
        if (const xml::Element environment = authoring::startEnvironmentOf(project)) {
            m_form.sources.insert(environment.location());
            for (const xml::Element &part : environment.descendants())
                m_form.sources.insert(part.location());
        }
    }

    Form build()
    {
        addPresets();
        addClock();
        addPrecipitation();
        const Weather &weather = m_start.weather;
        Weather thawed = weather;
        thawed.temperature.reset();
        const bool isIcedOver = weather.friction() < thawed.friction();
        addNumber(
            tr("Fog visibility"), {.quantity = xml::Quantity::Length, .min = 1, .max = 1e6},
            std::isinf(weather.visibility) ? std::nullopt : std::optional(weather.visibility),
            [](Weather &own, std::optional<double> metres) { own.visibility = metres.value_or(infinity); })
            .placeholder = tr("No fog");
        addNumber(tr("Road friction"), {.min = 0.01, .max = 2}, weather.frictionScale,
                  [](Weather &own, std::optional<double> scale) { own.frictionScale = scale; })
            .placeholder = (isIcedOver ? tr("%1, ice from frost") : tr("%1, by the weather"))
                               .arg(Words::fixed(weather.friction(), 2));
        return std::move(m_form);
    }

private:
    using Edit = std::function<void(StartWeather &, const std::string &text)>;

    FormRow &addRow(const QString &label, const QString &value, const Edit &edit)
    {
        FormRow row{.label = label, .field = {.required = false}, .value = value.toStdString()};
        row.writers = {[edit](const Project &project, const std::string &text, Writing) {
            StartWeather wanted = authoring::startWeatherOf(project);
            edit(wanted, text);
            return authoring::setStartWeather(project, wanted);
        }};
        return m_form.rows.emplace_back(std::move(row));
    }

    FormRow &addNumber(const QString &label, xml::Field field, std::optional<double> value,
                       const std::function<void(Weather &, std::optional<double>)> &set)
    {
        field.type = xml::FieldType::Number;
        field.required = false;
        FormRow &row = addRow(label, value ? toQt(formatRounded(*value, 4)) : QString(),
                              [field, set](StartWeather &start, const std::string &text) {
                                  if (const auto problem = text.empty() ? std::nullopt : field.check(text))
                                      throw Refusal(*problem);
                                  set(start.weather, parseFinite(text));
                              });
        row.field = field;
        return row;
    }

    void addPresets()
    {
        const std::vector<std::pair<QString, Weather>> presets{
            {tr("Clear"), {}},
            {tr("Rain"), {.precipitation = Precipitation::Rain, .intensity = usualRain}},
            {tr("Downpour"), {.precipitation = Precipitation::Rain, .intensity = 25}},
            {tr("Fog"), {.visibility = 80}},
            {tr("Snowfall"), {.precipitation = Precipitation::Snow, .intensity = usualSnow}},
            {tr("Blizzard"), {.visibility = 150, .precipitation = Precipitation::Snow, .intensity = 6}},
            {tr("Ice"), {.frictionScale = 0.043}}};
        const auto same = std::ranges::find_if(presets, [&own = m_start.weather](const auto &preset) {
            const Weather &other = preset.second;
            return own.visibility == other.visibility && own.rain() == other.rain()
                   && own.snow() == other.snow() && own.frictionScale == other.frictionScale;
        });
        FormRow &row = addRow(tr("Preset"), same == presets.end() ? tr("Custom") : same->first,
                              [presets](StartWeather &start, const std::string &text) {
                                  const std::optional<double> temperature = start.weather.temperature;
                                  for (const auto &[name, weather] : presets)
                                      start.weather = name == toQt(text) ? weather : start.weather;
                                  start.weather.temperature = temperature;
                              });
        for (const auto &[name, weather] : presets)
            row.options.append(name);
    }

    /// Setting either half of the clock gives the other a value: noon, or an equinox.
    void addClock()
    {
        const auto clockOf = [](const StartWeather &start) {
            return start.dateTime.size() < 19 ? QString("2025-03-20T12:00:00") : toQt(start.dateTime);
        };
        const QString written = toQt(m_start.dateTime);
        addRow(tr("Time of day"), written.mid(11, 5),
               [clockOf](StartWeather &start, const std::string &text) {
                   const QString typed = toQt(text).trimmed().replace('.', ':');
                   const QTime time = QTime::fromString(typed.contains(':') ? typed : typed + ":00", "H:mm");
                   if (!typed.isEmpty() && !time.isValid())
                       throw Refusal(Message("edit.time-of-day", "the time of day must look like 18:30"), {});
                   start.dateTime =
                       typed.isEmpty()
                           ? ""
                           : clockOf(start).replace(11, 8, time.toString("HH:mm:ss")).toStdString();
               })
            .placeholder = tr("Daylight");
        addRow(tr("Date"), written.left(10), [clockOf](StartWeather &start, const std::string &text) {
            const QDate date = QDate::fromString(toQt(text).trimmed(), Qt::ISODate);
            if (!date.isValid())
                throw Refusal(Message("edit.date", "the date must look like 2025-12-21"), {});
            start.dateTime = clockOf(start).replace(0, 10, date.toString(Qt::ISODate)).toStdString();
        });
    }

    void addPrecipitation()
    {
        const QStringList kinds{tr("None"), tr("Rain"), tr("Snow")}; // In the order of Precipitation.
        addRow(tr("Precipitation"), kinds.at(static_cast<int>(m_start.weather.precipitation)),
               [kinds](StartWeather &start, const std::string &text) {
                   Weather &weather = start.weather;
                   weather.precipitation =
                       static_cast<Precipitation>(std::max<qsizetype>(kinds.indexOf(toQt(text)), 0));
                   if (weather.precipitation == Precipitation::Dry)
                       weather.intensity = 0.0;
                   else if (weather.intensity == 0.0)
                       weather.intensity =
                           weather.precipitation == Precipitation::Snow ? usualSnow : usualRain;
               })
            .options = kinds;
        FormRow &intensity =
            addNumber(tr("Intensity"), {.quantity = xml::Quantity::Rainfall, .min = 0, .max = 200},
                      m_start.weather.intensity,
                      [](Weather &own, std::optional<double> rate) { own.intensity = rate.value_or(0.0); });
        if (m_start.weather.precipitation == Precipitation::Dry)
            intensity.writers.clear();
    }

    StartWeather m_start;
    Form m_form;
};

} // namespace

Form weatherFormFor(const Project &project)
{
    return WeatherFormBuilder(project).build();
}

} // namespace twinlane

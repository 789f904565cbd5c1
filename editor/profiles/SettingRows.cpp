#include "editor/profiles/SettingRows.h"

#include "core/authoring/ProfileParts.h"
#include "core/authoring/Profiles.h"
#include "core/authoring/Values.h"
#include "core/base/Text.h"
#include "core/openpass/OpenPassSchema.h"
#include "core/openpass/ReadCatalog.h"
#include "core/openpass/SettingFields.h"
#include "editor/inspector/Labels.h"
#include "editor/inspector/Units.h"
#include "editor/profiles/ProfileWords.h"
#include "editor/session/Questions.h"
#include "viewer/look/Words.h"

#include <numeric>

namespace twinlane {

using xml::Element;

namespace {

constexpr std::size_t maxRows = 200;

/// A field whose name may point into a document, kept for an edit that comes later.
class KeptField
{
public:
    explicit KeptField(const xml::Field &field) : m_name(field.name), m_field(field) {}

    [[nodiscard]] xml::Field get() const
    {
        xml::Field field = m_field;
        field.name = m_name;
        return field;
    }

private:
    std::string m_name;
    xml::Field m_field;
};

Distribution distributionOf(const Element &element)
{
    Problems ignored;
    return openpass::readDistribution(element, ignored);
}

/// Of the profiles among which a list chooses. Empty if it chooses among values.
std::string typeOfShares(const Element &list)
{
    const std::string_view name = list.name() == "List" ? list.value("Name") : list.name();
    if (name == "AgentProfiles" || name == "RegularLane" || name == "RightMostLane")
        return "Agent";
    return name == "TrafficGroups" ? "TrafficGroup" : "";
}

authoring::Change makeFixed(const Element &holder, const xml::Field &field)
{
    const double value = distributionOf(authoring::settingIn(holder, field.name)).typical();
    return authoring::setPlainSetting(holder, field,
                                      formatRounded(std::clamp(value, field.min, field.max), 6));
}

} // namespace

Offer SettingRows::offer(const QString &text, const Element &element, Edit edit)
{
    return {text, [text, target = authoring::refTo(element), edit = std::move(edit)](Session &session) {
                session.tryEdit(text, [&](const Project &project) {
                    return edit(project, authoring::find(project, target));
                });
            }};
}

Offer SettingRows::removal(const Element &element)
{
    return offer(tr("Remove"), element,
                 [](const Project &, const Element &part) { return authoring::removePart(part); });
}

FormRow &SettingRows::add(RowStyle style, const QString &label)
{
    return m_form.rows.emplace_back(FormRow{.section = m_section, .label = label, .style = style});
}

FormRow &SettingRows::addHeading(const QString &title)
{
    m_section = title;
    return add(RowStyle::Heading, title);
}

FormRow &SettingRows::addLink(const QString &label, const QString &summary, const Element &target)
{
    FormRow &row = add(RowStyle::Link, label);
    row.value = summary.toStdString();
    row.element = authoring::refTo(target);
    return row;
}

void SettingRows::addButton(const QString &label, Offers offers)
{
    if (!offers.empty())
        add(RowStyle::Adder, label).offers = std::move(offers);
}

FormRow &SettingRows::addValue(const QString &label, xml::Field field, std::string_view value,
                               const Element &element, Write write)
{
    FormRow &row = add(RowStyle::Value, label);
    if (field.type == xml::FieldType::Boolean)
        row.options = {"true", "false"};
    for (const xml::Choice &choice : field.choices)
        row.options.append(toQt(choice.name));
    row.field = std::move(field);
    row.field.name = {};
    row.value = value;
    row.writers = {[target = authoring::refTo(element),
                    write = std::move(write)](const Project &project, const std::string &text, Writing) {
        return write(project, authoring::find(project, target), text);
    }};
    m_form.sources.insert(element.location());
    return row;
}

FormRow &SettingRows::addSpot(const QString &label, const openpass::Spot &spot)
{
    return addSpot(label, spot,
                   spot.attribute.empty() ? openpass::textFieldOf(spot.element)
                                          : authoring::describe(spot.element, spot.attribute));
}

FormRow &SettingRows::addSpot(const QString &label, const openpass::Spot &spot, const xml::Field &field)
{
    const bool isUnset = !spot.attribute.empty() && !spot.element.attribute(spot.attribute);
    FormRow &row =
        addValue(label, field, isUnset ? std::string(field.fallback.value_or("")) : spot.text(), spot.element,
                 [kept = KeptField(field), attribute = std::string(spot.attribute)](
                     const Project &, const Element &element, const std::string &text) {
                     if (text.empty() && !attribute.empty() && kept.get().type != xml::FieldType::Text)
                         return authoring::setText(element, attribute, text);
                     authoring::requireAllowed(kept.get(), text, element);
                     return authoring::setSpot({element, attribute}, text);
                 });
    if (const std::optional<openpass::Mention> mention = openpass::mentionAt(spot.element);
        mention && mention->spot.attribute == spot.attribute) {
        for (const std::string &name : authoring::profileNamesOf(m_project, mention->type))
            row.options.append(toQt(name));
    }
    return row;
}

Offers SettingRows::shareOffers(const openpass::ShareList &list, const std::string &type) const
{
    if (type.empty()) {
        return {{tr("Add a value"), [target = authoring::refTo(list.element)](Session &session) {
                     askUntilTaken(tr("Add a value"), {}, [&](const QString &typed) {
                         const std::optional<double> number = parseTypedNumber(typed.toStdString());
                         session.edit(
                             tr("Add a value"),
                             authoring::addShare(authoring::find(session.project(), target),
                                                 number ? formatNumber(*number) : typed.toStdString()));
                     });
                 }}};
    }
    Offers offers;
    for (const std::string &name : authoring::profileNamesOf(m_project, type)) {
        if (std::ranges::none_of(list.items, [&name](const auto &item) { return item.name.text() == name; }))
            offers.push_back(offer(
                tr("Add %1").arg(toQt(name)), list.element,
                [name](const Project &, const Element &own) { return authoring::addShare(own, name); }));
    }
    return offers;
}

void SettingRows::addShares(const Element &list, const std::string &type)
{
    if (!list)
        return;
    const openpass::ShareList shares = openpass::sharesOf(list);
    const std::vector<double> weights = shares.weights();
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    addHeading(ProfileWords::list(list));
    m_form.sources.insert(list.location());
    for (const openpass::ShareList::Item &item : shares.items) {
        FormRow &row =
            addSpot(toQt(item.name.text()), item.weight, xml::fields::number("Probability").notNegative());
        row.slider = SliderLimits{0.0, std::max(std::ceil(std::ranges::max(weights)), 1.0)};
        row.isShare = true;
        if (const Element profile = authoring::findProfile(m_project, {type, item.name.text()}))
            row.offers.push_back(
                {tr("Go to %1").arg(row.label), [target = authoring::refTo(profile)](Session &session) {
                     session.selection().set({target});
                 }});
        row.offers.push_back(removal(item.element));
        m_form.sources.insert(item.name.element.location());
    }
    addButton(type.empty() ? tr("+ Value") : tr("+ %1").arg(ProfileWords::type(type)),
              shareOffers(shares, type));
    if (!weights.empty() && (std::abs(total - 1) > 1e-9 || std::ranges::min(weights) < 0.0))
        addButton(tr("Normalise: they add up to %1").arg(Words::number(total, 4)),
                  {offer(tr("Normalise"), list, [](const Project &, const Element &own) {
                      return authoring::normalise(openpass::sharesOf(own));
                  })});
}

/// By Distribution::Kind.
QStringList SettingRows::distributionNames()
{
    return {tr("Normal"), tr("Log-normal"), tr("Uniform"), tr("Exponential"), tr("Gamma")};
}

Offers SettingRows::settingOffers(const Element &holder, const xml::Field &field)
{
    Offers offers;
    if (field.type == xml::FieldType::Number && holder.name() != "ListItem") {
        Offer &scatter = offers.emplace_back(Offer{tr("Draw from a Distribution")});
        for (const QString &name : distributionNames())
            scatter.more.push_back(
                offer(name, holder,
                      [kept = KeptField(field), kind = static_cast<Distribution::Kind>(scatter.more.size())](
                          const Project &, const Element &own) {
                          return authoring::scatterSetting(own, kept.get(), kind);
                      }));
    }
    if (const Element setting = authoring::settingIn(holder, field.name))
        offers.push_back(removal(setting));
    return offers;
}

void SettingRows::addDistribution(const Element &element, const xml::Field &field)
{
    const Distribution distribution = distributionOf(element);
    const QStringList names = distributionNames();
    FormRow &kind = addValue(
        labelOf(field.name), {}, names[static_cast<int>(distribution.kind)].toStdString(), element.parent(),
        [kept = KeptField(field), names](const Project &, const Element &holder, const std::string &chosen) {
            const qsizetype index = names.indexOf(toQt(chosen));
            return index < 0 ? makeFixed(holder, kept.get())
                             : authoring::scatterSetting(holder, kept.get(),
                                                         static_cast<Distribution::Kind>(index));
        });
    kind.options = QStringList{tr("Fixed")} + names;

    FormRow &curve = add(RowStyle::Curve, tr("Curve of %1").arg(labelOf(field.name)));
    curve.curve = distribution;
    curve.field = field;
    curve.field.name = {};
    curve.element = authoring::refTo(element);

    for (const xml::Field &own : openpass::schema().kindOf(element)->fields) {
        const bool isBound = own.name == "Min" || own.name == "Max";
        if (own.name == "Key" || !(isBound || element.attribute(own.name)))
            continue;
        xml::Field measured = own;
        measured.quantity =
            isBound || own.name == "Mean" || own.name == "SD" ? field.quantity : xml::Quantity::None;
        measured.min = isBound || own.name == "Mean" || own.name == "Mu" ? measured.min : 0.0;
        addSpot("    " + labelOf(own.name), {element, own.name}, measured);
    }
}

void SettingRows::addSetting(const Element &holder, const xml::Field &field, bool isBrief)
{
    const Element setting = authoring::settingIn(holder, field.name);
    if (setting)
        m_form.sources.insert(setting.location());
    if (openpass::isDistribution(setting) && isBrief) {
        const Distribution distribution = distributionOf(setting);
        addLink(labelOf(field.name),
                tr("about %1 %2")
                    .arg(showQuantity(distribution.typical(), field.quantity), shownUnit(field.quantity)),
                holder);
    } else if (openpass::isDistribution(setting)) {
        addDistribution(setting, field);
    } else {
        addValue(labelOf(field.name), field, setting.attribute("Value").value_or(field.fallback.value_or("")),
                 holder,
                 [kept = KeptField(field)](const Project &, const Element &own, const std::string &text) {
                     return authoring::setPlainSetting(own, kept.get(), text);
                 })
            .offers = settingOffers(holder, field);
    }
}

void SettingRows::addList(const Element &list)
{
    if (const std::string type = typeOfShares(list); !type.empty()) {
        addShares(list, type);
        return;
    }
    const std::vector<Element> items = list.children("ListItem");
    for (std::size_t i = 0; i < items.size() && m_form.rows.size() < maxRows; ++i) {
        addHeading(tr("%1 %2").arg(labelOf(list.value("Name"))).arg(i + 1)).offers = {removal(items[i])};
        addSettings(items[i]);
    }
    if (!items.empty())
        addButton(tr("+ %1").arg(labelOf(list.value("Name"))),
                  {offer(tr("Add an item"), items.back(),
                         [](const Project &, const Element &last) { return authoring::repeatPart(last); })});
}

void SettingRows::addSettings(const Element &holder)
{
    const std::vector<xml::Field> known = openpass::settingFieldsOf(holder);
    for (const xml::Field &field : known)
        addSetting(holder, field);
    for (const Element &child : holder.children()) {
        if (child.name() == "Reference")
            addSpot(ProfileWords::type(std::string(child.value("Type"))), {child, "Name"});
        else if (child.attribute("Key") && m_form.rows.size() < maxRows
                 && std::ranges::count(known, child.value("Key"), &xml::Field::name) == 0)
            addSetting(holder, openpass::describeSetting(child));
    }
    for (const Element &list : holder.children("List"))
        addList(list);
}

void SettingRows::addTree(const Element &element)
{
    m_form.sources.insert(element.location());
    if (!openpass::sharesOf(element).items.empty() || !typeOfShares(element).empty()) {
        addShares(element, typeOfShares(element));
        return;
    }
    const bool isText = !element.firstChild() && !openpass::textIn(element).empty();
    const bool isSetting = element.attribute("Key") && element.attribute("Value");
    const QString section =
        labelOf((isText || isSetting) && element.parent() ? element.parent().name() : element.name());
    if (section != m_section && (isText || !element.attributes().empty()))
        addHeading(section);
    if (isSetting) {
        addSpot(labelOf(element.value("Key")), {element, "Value"}, openpass::describeSetting(element));
        return;
    }
    if (isText)
        addSpot(labelOf(element.name()), {element});
    for (const auto &[name, value] : element.attributes())
        addSpot(labelOf(name), {element, name});
    for (const Element &child : element.children()) {
        if (m_form.rows.size() < maxRows)
            addTree(child);
        else if (m_form.rows.size() < 2 * maxRows)
            addLink(labelOf(child.name()), tr("line %1").arg(child.line()), child);
    }
}

} // namespace twinlane
